"""Stores each profile's progress with the puzzles."""

import datetime
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from game.coach.puzzles.endgame_puzzles import EndgamePuzzle
from game.coach.puzzles.puzzle import Puzzle
from game.coach.puzzles.puzzle_progress import INTERVALS, EndingStanding, Practice, PuzzleProgress
from game.progress.profiles.profile_store import ProfileStore
from game.rules import Player
from game.storage.fact_store import FactStore

ENDING, PRACTICE = "ending", "practice"  # An ending's fact is its star, as it was when any try could earn one.
MISSED, SOLVED_LATER = "ending-missed", "ending-solved-later"


class StoredPractice(Struct, frozen=True):
    """When one mistake is next practised, as it is stored."""

    streak: Annotated[int, Meta(ge=0, lt=len(INTERVALS))]
    due: datetime.date


class PuzzleStore:
    """Reads and stores the answers to puzzles."""

    def __init__(self, facts: FactStore, profiles: ProfileStore) -> None:
        self._facts, self._profiles = facts, profiles

    def load(self, player: Player) -> PuzzleProgress:
        """Returns a player's progress, with that of the profiles merged into theirs. It waits for the disk."""
        household = self._profiles.stored()
        id = household.profile_of(player).id
        starred, solved_later, missed = (
            frozenset(fact.key for fact in self._facts.read(kind) if household.current(fact.profile) == id)
            for kind in (ENDING, SOLVED_LATER, MISSED)
        )
        # Version 2.0 stored no owner. A mistake is only ever offered to whoever made it, so its schedule is theirs.
        practice = {
            fact.key: Practice(stored.streak, stored.due)
            for fact, stored in self._facts.read_as(PRACTICE, StoredPractice)
            if household.current(fact.profile) in (id, "")
        }
        return PuzzleProgress(starred, starred | solved_later, missed, practice)

    def note(self, player: Player, puzzle: Puzzle, today: datetime.date, *, right: bool) -> None:
        """Stores a player's answer to one of their mistakes. It returns at once, and writes in the background."""

        def store(id: str) -> None:
            if (practice := self.load(player).of(puzzle)).is_due(today):
                streak, due = practice.after(today, right=right)
                self._facts.add([self._facts.new_fact(PRACTICE, id, puzzle.key, {"streak": streak, "due": str(due)})])

        if puzzle.key:
            self._facts.later(partial(store, self._profiles.id_for(player)))

    def note_ending(self, player: Player, puzzle: EndgamePuzzle, *, solved: bool) -> None:
        """Stores how a try at an ending went. Only a first try earns the star. It returns at once, like `note`."""

        def store(id: str) -> None:
            standing = self.load(player).standing(puzzle.key)
            if standing is EndingStanding.UNTRIED:
                self._facts.add([self._facts.new_fact(ENDING if solved else MISSED, id, puzzle.key, True)])
            elif standing is EndingStanding.MISSED and solved:
                self._facts.add([self._facts.new_fact(SOLVED_LATER, id, puzzle.key, True)])

        self._facts.later(partial(store, self._profiles.id_for(player)))
