"""A closer look at one quest: by pointing at its tile, or by a key that goes through them."""

from collections.abc import Sequence

from pygame import FRect

from game.shell.intents import Action, Intent, Point, Press, Spot
from game.table.goals import Goal


class QuestStudy:
    def __init__(self, goals: Sequence[Goal]) -> None:
        self.goals = goals
        self._chosen: Goal | None = None

    def handle(self, intent: Intent) -> bool:
        """Whether it took the input. Enter and Esc only close the card, since it hides what they would act on."""
        if intent is Action.QUESTS:
            order = [None, *self.goals]
            self._chosen = order[(order.index(self._chosen) + 1) % len(order)]
            return True
        was_open = self._chosen is not None
        if isinstance(intent, Action | Point | Press):
            self._chosen = None
        return was_open and intent in (Action.CONFIRM, Action.BACK)

    def goal(self, tiles: Sequence[FRect], pointer: Spot | None) -> Goal | None:
        under = (goal for goal, tile in zip(self.goals, tiles, strict=True) if pointer and tile.collidepoint(pointer))
        return self._chosen or next(under, None)
