"""Arranges the crowns and skulls on a square that a gem lies on, so that nothing hides anything else.

A gem lies on the point where four squares meet, which is where one of them has its printed crowns. So each such square
is divided into a grid, and its badges go in the cells that no gem reaches. All lengths are fractions of a square.
"""

import math
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from pygame import FRect

from game.rules import Gem, Kingdom, Square
from game.rules.gems import Corner
from game.system.input_intents import Spot
from game.ui.geometry import centred

GEM_SIZE = 0.52
_MARGIN = 0.03


class GemCorner(NamedTuple):
    """The corner of a gem that lies on a square, and the point of that square at which the gem's centre is."""

    gem: Gem
    corner: Corner
    centre: Spot


class GemBadge(NamedTuple):
    """One crown or skull from a gem's corner, and its place on the square."""

    source: GemCorner
    rect: FRect


class Badges(NamedTuple):
    """The places of a square's printed crowns, in order, and of the crowns and skulls that gems add."""

    printed: list[FRect]
    added: list[GemBadge]


def gem_corners(kingdom: Kingdom) -> dict[Square, list[GemCorner]]:
    """Returns the gems' corners on each square that has any."""
    found: dict[Square, list[GemCorner]] = {}
    for move in kingdom.gems:
        for square, corner in move.corners.items():
            centre = move.block.x + 1 - square.x, move.block.y + 1 - square.y
            found.setdefault(square, []).append(GemCorner(move.gem, corner, centre))
    return found


def arrange_badges(printed: int, corners: Sequence[GemCorner], size: float) -> Badges:
    """Returns the places for a square's `printed` crowns and for what its gems' `corners` show.

    The badges are `size` wide, or smaller if they would not all fit. Each added one is as near its gem as it can be.
    """
    sources = [each for each in corners for _badge in range(each.corner.crowns + each.corner.skull)]
    grids = (_free_cells(across, size, corners) for across in count(int(1 / size)))
    cells = next(grid for grid in grids if len(grid) >= printed + len(sources))
    free, added = cells[printed:], []
    for source in sources:
        distances = [round(math.dist(cell.center, source.centre), 1) for cell in free]
        added.append(GemBadge(source, free.pop(distances.index(min(distances)))))
    return Badges(cells[:printed], added)


def _free_cells(across: int, size: float, corners: Sequence[GemCorner]) -> list[FRect]:
    pitch, gems = (1 - 2 * _MARGIN) / across, [centred(each.centre, GEM_SIZE) for each in corners]
    middles = [_MARGIN + (index + 0.5) * pitch for index in range(across)]
    cells = (centred((x, y), min(size, pitch)) for y in middles for x in middles)
    return [cell for cell in cells if cell.collidelist(gems) < 0]
