"""Lists a game's goals that earn extra points, and each player's progress on them.

The goals are the Age of Giants expansion's quests, and bonuses such as the one for a centred castle.
"""

from functools import lru_cache
from typing import NamedTuple

from game.rules import CASTLE, Kingdom, Position, Quest, Rules
from game.rules.bonuses import MIDDLE_KINGDOM, Bonus, BonusState
from game.rules.quests import Feat

Goal = Quest | Bonus


class QuestStatus(NamedTuple):
    """One player's current points for an extra-points goal: a quest tile, or a bonus such as for a centred castle.

    A quest counts as if the game ended now. A bonus counts only once it can no longer be lost.
    """

    goal: Goal
    points: int
    state: BonusState | None = None  # None for a quest.


def goals_of(rules: Rules) -> tuple[Goal, ...]:
    return (*rules.quests_in_play, *rules.bonuses) if rules.quests else ()


def picture_of(goal: Goal) -> str:
    return f"quest-{goal.key.replace(':', '-')}"


@lru_cache(maxsize=256)
def _feats(quest: Quest, kingdom: Kingdom) -> tuple[Feat, ...]:
    """Returns each group of squares in the kingdom that meets `quest`, a goal that earns extra points.

    The result is cached because the players' score displays ask for it every frame.
    """
    return quest.feats(kingdom)


def standing_of(goal: Goal, position: Position, seat: int) -> QuestStatus:
    if isinstance(goal, Quest):
        return QuestStatus(goal, goal.points * len(_feats(goal, position.kingdoms[seat])))
    state = position.bonus_state(goal, seat)
    return QuestStatus(goal, goal.points * (state is BonusState.WON), state)


def scoring_squares_of(goal: Goal, position: Position, seat: int) -> tuple[Feat, ...]:
    """Returns the groups of squares in player `seat`'s kingdom that earn the extra points of `goal`."""
    kingdom = position.kingdoms[seat]
    if isinstance(goal, Quest):
        return _feats(goal, kingdom)
    squares = frozenset((CASTLE,) if goal is MIDDLE_KINGDOM else (CASTLE, *kingdom.faces))
    return (squares,) if standing_of(goal, position, seat).points else ()
