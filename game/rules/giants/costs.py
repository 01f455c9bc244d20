"""Works out how many points a kingdom loses when a giant covers one of its crowns."""

from collections.abc import Sequence

from game.rules.kingdom import Kingdom
from game.rules.moves import Square
from game.rules.quests import Quest
from game.rules.scoring import points_now


def giant_costs(kingdom: Kingdom, quests: Sequence[Quest]) -> dict[Square, int]:
    """Returns, for each square with an uncovered crown, the points lost if a giant (which cancels a crown) goes there.

    The loss can be negative with Bleak King, an optional goal that rewards regions without crowns.
    """
    now = points_now(kingdom, quests)
    return {square: now - points_now(kingdom.with_giant(square), quests) for square in kingdom.free_crowns}
