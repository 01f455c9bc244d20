"""Stores each profile's progress with the puzzles."""

import datetime
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from game.coach.puzzles.endgame_puzzles import EndgamePuzzle
from game.coach.puzzles.puzzle import Puzzle
from game.coach.puzzles.puzzle_progress import INTERVALS, Practice, PuzzleProgress
from game.progress.profiles.profile_store import ProfileStore
from game.rules import Player
from game.storage.fact_store import FactStore

ENDING, PRACTICE = "ending", "practice"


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
        solved = frozenset(fact.key for fact in self._facts.read(ENDING) if household.current(fact.profile) == id)
        # Version 2.0 stored no owner. A mistake is only ever offered to whoever made it, so its schedule is theirs.
        practice = {
            fact.key: Practice(stored.streak, stored.due)
            for fact, stored in self._facts.read_as(PRACTICE, StoredPractice)
            if household.current(fact.profile) in (id, "")
        }
        return PuzzleProgress(solved, practice)

    def note(self, player: Player, puzzle: Puzzle, today: datetime.date, *, right: bool) -> None:
        """Stores a player's answer to a puzzle. It returns at once, and the answer is written in the background."""

        def store(id: str) -> None:
            if isinstance(puzzle, EndgamePuzzle):
                self._facts.add([self._facts.new_fact(ENDING, id, puzzle.key, True)] if right else [])
            elif (practice := self.load(player).of(puzzle)).is_due(today):
                streak, due = practice.after(today, right=right)
                self._facts.add([self._facts.new_fact(PRACTICE, id, puzzle.key, {"streak": streak, "due": str(due)})])

        if puzzle.key:
            self._facts.later(partial(store, self._profiles.id_for(player)))
