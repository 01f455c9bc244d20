"""Stores each profile's place in the tutorial, and which first-time tips and pictured lessons they have seen."""

from collections.abc import Iterable

from game.coach.rule_lessons import RuleLesson
from game.progress.profiles.profile_store import ProfileStore
from game.rules import Player
from game.storage.fact_store import Fact, FactStore

TUTORIAL, TIP = "tutorial", "tip"


class LessonStore:
    """Reads and stores what each player has been taught. No method waits, so read the profiles before using it."""

    def __init__(self, facts: FactStore, profiles: ProfileStore) -> None:
        self._facts, self._profiles = facts, profiles

    def tutorial_moves(self, player: Player) -> str:
        """Returns the moves of a player's unfinished tutorial, with ";" between them."""
        return next((str(fact.value) for fact in reversed(self._own(TUTORIAL, player))), "")

    def note_tutorial(self, player: Player, moves: str) -> None:
        if moves != self.tutorial_moves(player):
            self._facts.add_later([self._facts.new_fact(TUTORIAL, self._profiles.id_for(player), "", moves)])

    def tips_seen(self, player: Player) -> set[str]:
        return {fact.key for fact in self._own(TIP, player)}

    def note_tip(self, player: Player, tip: str) -> None:
        self._facts.add_later([Fact(TIP, self._profiles.id_for(player), tip, True)])

    def has_seen(self, player: Player, lesson: RuleLesson) -> bool:
        return lesson.value in self.tips_seen(player)

    def note_seen(self, player: Player, lessons: Iterable[RuleLesson]) -> None:
        for lesson in lessons:
            self.note_tip(player, lesson.value)

    def _own(self, kind: str, player: Player) -> list[Fact]:
        household = self._profiles.known
        id = household.profile_of(player).id
        return [fact for fact in self._facts.peek(kind) if household.current(fact.profile) == id]
