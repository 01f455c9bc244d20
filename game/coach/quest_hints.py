"""The reasons that quests bring, for any move that changes a kingdom."""

from collections.abc import Iterator, Sequence

from game.coach.reasons import Reason, Why
from game.rules import Kingdom, Quest
from game.rules.quests import FOUR_CORNERS, LOST_CORNER


def _lasting(quests: Sequence[Quest], kingdom: Kingdom, is_last: bool) -> Iterator[Quest]:
    """Four Corners is worth a word only once the kingdom can no longer grow past its corners."""
    corners_stay = is_last or kingdom.bounds == kingdom.reach
    return (quest for quest in quests if corners_stay or quest not in FOUR_CORNERS.values())


def quests_met(quests: Sequence[Quest], before: Kingdom, after: Kingdom, *, is_last: bool = False) -> Iterator[Reason]:
    for quest in _lasting(quests, after, is_last):
        if (won := quest.points_in(after) - quest.points_in(before)) > 0:
            yield Reason(Why.MEETS_QUEST, won, quest=quest)


def quests_spared(
    quests: Sequence[Quest], before: Kingdom, after: Kingdom, instead: Sequence[Kingdom]
) -> Iterator[Reason]:
    """Those whose points this move keeps, and one of the others would lose."""
    for quest in _lasting(quests, after, is_last=False):
        held = quest.points_in(before)
        if quest.points_in(after) >= held > min(map(quest.points_in, instead), default=held):
            yield Reason(Why.KEEPS_CORNER) if quest is LOST_CORNER else Reason(Why.KEEPS_QUEST, quest=quest)
