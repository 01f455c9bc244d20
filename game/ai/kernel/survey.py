"""The regions of a kingdom that can still grow. One survey serves every placement of a domino."""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bits import around, first_patch
from game.ai.kernel.board import Board, crowns_in, free_squares
from game.ai.kernel.dominoes import TERRAINS

MOST_REGIONS: Final = 26  # Of one terrain; a chequered 7 by 7 has 24.

Region: Any = cython.struct(edge=Bits, size=cython.int, crowns=cython.int)  # The edge may hold covered squares.
Holding: Any = cython.struct(length=cython.int, regions=Region[MOST_REGIONS])  # One terrain's open regions.
Survey: Any = cython.struct(points=cython.int, holdings=Holding[TERRAINS])


@cython.cfunc
@cython.nogil
def take_survey(board: cython.pointer[Board], survey: cython.pointer[Survey]) -> cython.void:
    free: Bits = free_squares(board, 1)
    survey.points = 0
    for terrain in range(TERRAINS):
        holding = cython.address(survey.holdings[terrain])
        holding.length = 0
        rest: Bits = board.land[terrain]
        while rest:
            squares = first_patch(rest, rest)
            rest &= ~squares
            region = holding.regions + holding.length
            region.edge, region.size, region.crowns = around(squares) & free, count(squares), crowns_in(board, squares)
            survey.points += region.size * region.crowns
            holding.length += region.edge != 0


@cython.cfunc
@cython.inline
@cython.nogil
def annex(
    before: cython.pointer[Holding], square: Bits, crowns: cython.int, after: cython.pointer[Holding]
) -> cython.int:
    """Adds one square to a holding, and returns the points that this gains. `after` may be `before`."""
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
        lost += region.size * region.crowns * touches
        after.regions[length] = region
        length += 1 - touches
    after.regions[length] = joined
    after.length = length + 1
    return joined.size * joined.crowns - lost
