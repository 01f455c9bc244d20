"""Lists the regions of a kingdom that can still grow, so that a placement is scored without a new flood fill.

The list is called a *survey*. One survey serves every placement of a domino.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import around, first_patch
from game.ai.kernel.board import Board, crowns_in, free_squares
from game.ai.kernel.dominoes import TERRAINS

MOST_REGIONS: Final = 26  # Of one terrain; a chequered 7 by 7 has 24.
RUINED: Final = -1024  # Added to the crowns of a region with a skull, so that they stay negative whatever it joins.

Region: Any = cython.struct(edge=Bits, size=cython.int, crowns=cython.int)  # The edge may hold covered squares.
OpenRegions: Any = cython.struct(length=cython.int, regions=Region[MOST_REGIONS])  # One terrain's open regions.
Survey: Any = cython.struct(points=cython.int, by_terrain=OpenRegions[TERRAINS])


@cython.cfunc
@cython.nogil
def take_survey(board: cython.pointer[Board], survey: cython.pointer[Survey]) -> cython.void:
    """Fills `survey` with the points of the board's regions, and with those regions that can still grow."""
    free: Bits = free_squares(board, 1)
    survey.points = 0
    for terrain in range(TERRAINS):
        open_regions = cython.address(survey.by_terrain[terrain])
        open_regions.length = 0
        rest: Bits = board.land[terrain]
        while rest:
            squares = first_patch(rest, rest)
            rest &= ~squares
            region = open_regions.regions + open_regions.length
            region.edge, region.size, region.crowns = around(squares) & free, count(squares), crowns_in(board, squares)
            if squares & board.skulls:
                region.crowns += RUINED
            else:
                survey.points += region.size * region.crowns
            open_regions.length += region.edge != 0


@cython.cfunc
@cython.inline
@cython.nogil
def add_square(
    before: cython.pointer[OpenRegions], square: Bits, crowns: cython.int, after: cython.pointer[OpenRegions]
) -> cython.int:
    """Adds a square with `crowns` to one terrain's list of regions, and returns the points that this gains.

    Regions that touch the square are merged. The list is read from `before` and written to `after`, which may be the
    same list.
    """
    joined = cython.declare(Region)
    joined.edge, joined.size, joined.crowns = around(square), 1, crowns
    lost: cython.int = 0
    length: cython.int = 0
    for index in range(before.length):
        region: Region = before.regions[index]
        touches: cython.int = region.edge & square != 0
        joined.edge |= region.edge * touches
        joined.size += region.size * touches
        joined.crowns += region.crowns * touches
        lost += region.size * max(region.crowns, 0) * touches
        after.regions[length] = region
        length += 1 - touches
    after.regions[length] = joined
    after.length = length + 1
    return joined.size * max(joined.crowns, 0) - lost


@cython.cfunc
@cython.nogil
def drop_ruined(
    by_terrain: cython.pointer[cython.pointer[OpenRegions]], room: cython.pointer[OpenRegions]
) -> cython.void:
    """Points `by_terrain` at lists without the regions that have a skull. The new lists go in `room`."""
    for terrain in range(TERRAINS):
        before, after = by_terrain[terrain], room + terrain
        after.length = 0
        for index in range(before.length):
            after.regions[after.length] = before.regions[index]
            after.length += before.regions[index].crowns >= 0
        by_terrain[terrain] = after
