"""Finds and scores a kingdom's regions, which are groups of connected squares with the same terrain."""

from dataclasses import dataclass
from functools import lru_cache

from game.rules.dominoes import Terrain
from game.rules.kingdom import Kingdom
from game.rules.moves import Square


@dataclass(frozen=True, slots=True)
class Region:
    """A group of connected squares with the same terrain. It scores its size times its crowns."""

    terrain: Terrain
    squares: frozenset[Square]
    crowns: int  # Crowns that a giant covers are not counted.

    @property
    def points(self) -> int:
        return len(self.squares) * self.crowns


@lru_cache(maxsize=256)
def regions(kingdom: Kingdom) -> tuple[Region, ...]:
    """Returns every region of a kingdom, the most valuable first."""
    waiting, crowns, found = dict(kingdom.faces), kingdom.free_crowns, []
    while waiting:
        start, (terrain, _) = waiting.popitem()
        squares = [start]
        for square in squares:
            for other in square.neighbours():
                if other in waiting and waiting[other].terrain is terrain:
                    del waiting[other]
                    squares.append(other)
        found.append(Region(terrain, frozenset(squares), sum(crowns.get(square, 0) for square in squares)))
    return tuple(sorted(found, key=lambda region: (-region.points, min(region.squares))))


def region_at(kingdom: Kingdom, square: Square) -> Region | None:
    return next((region for region in regions(kingdom) if square in region.squares), None)


def region_points(kingdom: Kingdom) -> int:
    return sum(region.points for region in regions(kingdom))
