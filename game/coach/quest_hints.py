"""The reasons that quests bring, for any move that changes a kingdom."""

from collections.abc import Iterator, Sequence

from game.coach.reasons import Reason, Why
from game.rules import Kingdom, Quest
from game.rules.quests import LOST_CORNER, lasting


def quests_met(quests: Sequence[Quest], before: Kingdom, after: Kingdom, *, is_last: bool = False) -> Iterator[Reason]:
    for quest in quests if is_last else lasting(quests, after):
        if (won := quest.points_in(after) - quest.points_in(before)) > 0:
            yield Reason(Why.MEETS_QUEST, won, quest=quest)


def quests_spared(
    quests: Sequence[Quest], before: Kingdom, after: Kingdom, instead: Sequence[Kingdom]
) -> Iterator[Reason]:
    """Those whose points this move keeps, and one of the others would lose."""
    for quest in lasting(quests, after):
        held = quest.points_in(before)
        if quest.points_in(after) >= held > min(map(quest.points_in, instead), default=held):
            yield Reason(Why.KEEPS_CORNER) if quest is LOST_CORNER else Reason(Why.KEEPS_QUEST, quest=quest)
