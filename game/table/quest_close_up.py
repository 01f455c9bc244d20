"""Tracks which quest (a goal that earns extra points) has its explanation open, by hovering, tapping or a key."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.play.quest_status import Goal
from game.system.input_intents import Action, Intent, Point, Press, Spot


class QuestCloseUp:
    """Tracks which quest (a goal that earns extra points) has its pop-up explanation open, from the player's input."""

    def __init__(self, goals: Sequence[Goal], tiles: Callable[[], Sequence[FRect]]) -> None:
        self.goals, self._tiles = goals, tiles
        self._chosen: Goal | None = None
        self._was_tapped = False  # A finger moves the pointer just before it lands, which must not close the card.

    def handle(self, intent: Intent) -> bool:
        """Opens or closes the pop-up that explains an extra-points goal, and returns whether the input was consumed.

        While the pop-up is open, a tap, Enter or Esc only closes it, because it hides what they would act on.
        """
        before = self._chosen
        match intent:
            case Action.QUESTS:
                order = [None, *self.goals]
                self._chosen, self._was_tapped = order[(order.index(before) + 1) % len(order)], False
                return True
            case Press(at, by_touch=True):
                tapped = self._goal_at(at)
                self._chosen, self._was_tapped = None if tapped is before else tapped, True
                return bool(before or tapped)
            case Point() if self._was_tapped:
                return False
            case Action() | Point() | Press():
                self._chosen = None
            case _:
                pass
        return before is not None and (isinstance(intent, Press) or intent in (Action.CONFIRM, Action.BACK))

    def goal(self, mouse: Spot | None) -> Goal | None:
        return self._chosen or (self._goal_at(mouse) if mouse and self.goals else None)

    def _goal_at(self, at: Spot) -> Goal | None:
        return next((goal for goal, tile in zip(self.goals, self._tiles(), strict=True) if tile.collidepoint(at)), None)
