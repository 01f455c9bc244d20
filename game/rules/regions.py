"""Finds and scores a kingdom's regions, which are groups of connected squares with the same terrain."""

from dataclasses import dataclass
from functools import lru_cache

from game.rules.dominoes import Terrain
from game.rules.kingdom import Kingdom
from game.rules.moves import Square


@dataclass(frozen=True, slots=True)
class Region:
    """A group of connected squares with the same terrain. It scores its size times its crowns, or 0 with a skull."""

    terrain: Terrain
    squares: frozenset[Square]
    crowns: int  # With the crowns of gems, and without those that a giant covers.
    has_skull: bool = False

    @property
    def points(self) -> int:
        return 0 if self.has_skull else len(self.squares) * self.crowns


@lru_cache(maxsize=256)
def regions(kingdom: Kingdom) -> tuple[Region, ...]:
    """Returns every region of a kingdom, the most valuable first."""
    waiting, crowns, found = dict(kingdom.faces), kingdom.crowns_by_square, []
    while waiting:
        start, (terrain, _) = waiting.popitem()
        squares = [start]
        for square in squares:
            for other in square.neighbours():
                if other in waiting and waiting[other].terrain is terrain:
                    del waiting[other]
                    squares.append(other)
        own = sum(crowns.get(square, 0) for square in squares)
        found.append(Region(terrain, frozenset(squares), own, not kingdom.skulls.isdisjoint(squares)))
    return tuple(sorted(found, key=lambda region: (-region.points, min(region.squares))))


def region_at(kingdom: Kingdom, square: Square) -> Region | None:
    return next((region for region in regions(kingdom) if square in region.squares), None)


def region_points(kingdom: Kingdom) -> int:
    return sum(region.points for region in regions(kingdom))
