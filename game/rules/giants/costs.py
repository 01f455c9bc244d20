"""How many points a giant takes from a kingdom."""

from collections.abc import Sequence

from game.rules.kingdom import Kingdom
from game.rules.moves import Square
from game.rules.quests import Quest
from game.rules.scoring import points_now


def giant_costs(kingdom: Kingdom, quests: Sequence[Quest]) -> dict[Square, int]:
    """What a giant would take on each square that has a free crown. With Bleak King that can be less than nothing."""
    now = points_now(kingdom, quests)
    return {square: now - points_now(kingdom.with_giant(square), quests) for square in kingdom.free_crowns}
