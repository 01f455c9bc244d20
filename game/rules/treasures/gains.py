"""Works out what setting a gem is worth at once: the points that its crowns add, and those that its skull takes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.gems import kinds_missing
from game.rules.kingdom import Kingdom
from game.rules.moves import SetGem, Square
from game.rules.quests import Quest
from game.rules.regions import Region, region_at
from game.rules.scoring import points_gained


class GemEffect(NamedTuple):
    """What one way of setting a gem does to a kingdom."""

    gain: int  # The change in the kingdom's points, with the skull's cost already taken off. It can be negative.
    skull_cost: int  # The points that the region under the skull had.
    skull_region: Region | None  # The region under the skull, as it was before, or None if the gem has no skull.
    wins: bool  # It is the fifth different gem.


def gem_effect(kingdom: Kingdom, move: SetGem, quests: Sequence[Quest] = ()) -> GemEffect:
    after = kingdom.with_gem(move)
    region = next((region_at(kingdom, square) for square, corner in move.corners.items() if corner.skull), None)
    cost = region.points if region else 0
    return GemEffect(points_gained(kingdom, after, quests), cost, region, not kinds_missing(after.gem_kinds))


def richest_gem_move(kingdom: Kingdom, moves: Iterable[SetGem], quests: Sequence[Quest] = ()) -> SetGem:
    """Returns the first of `moves` that wins the game, or else the first that gains the most points at once."""

    def worth(move: SetGem) -> tuple[bool, int]:
        effect = gem_effect(kingdom, move, quests)
        return effect.wins, effect.gain

    return max(moves, key=worth)


def squares_under_skulls(kingdom: Kingdom) -> frozenset[Square]:
    """Returns the squares of every region that a skull stops from scoring."""
    found = (region_at(kingdom, square) for square in kingdom.skulls)
    return frozenset(square for region in found if region for square in region.squares)
