"""What the search counts for a chest that has no gem yet, and for a win by five gems."""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import first_patch
from game.ai.kernel.board import Board
from game.ai.kernel.dominoes import TERRAINS, WINNING_KINDS
from game.ai.kernel.treasures.blocks import squares_of_blocks
from game.ai.kernel.treasures.pool import GemPool, gems_left, kinds_on_offer

# When five gems end a game early, everyone is credited with this for each turn that was left. Scores then stay
# comparable with those of games that go on.
POINTS_A_TURN: Final = 7


@cython.cfunc
@cython.inline
@cython.nogil
def winning_lead(size: cython.int) -> cython.int:
    """Returns the least lead, in points, that five gems are worth. It is a lead that is seldom lost."""
    return 30 if size == 5 else 50


@cython.cfunc
@cython.nogil
def chest_points(board: cython.pointer[Board], pool: cython.pointer[GemPool]) -> cython.int:
    """Returns about what gems on the board's chests would score: two crowns on the largest region, one on the next."""
    points: cython.int = 0
    chests: Bits = board.chests
    for _ in range(min(count(chests), gems_left(pool))):
        block = squares_of_blocks(chests & ~(chests - 1))
        chests &= chests - 1
        largest: cython.int = 0
        second: cython.int = 0
        for terrain in range(TERRAINS):
            region = first_patch(block & board.land[terrain], board.land[terrain])
            size: cython.int = 0 if region & board.skulls else count(region)
            largest, second = max(largest, size), max(second, min(largest, size))
        points += 2 * largest + second
    return points


@cython.cfunc
@cython.nogil
def closing_points(board: cython.pointer[Board], pool: cython.pointer[GemPool], left: cython.int) -> cython.int:
    """Returns what to add to the score of a kingdom that lays no more dominoes, for its chests or its five gems.

    It only puts one kingdom's alternatives in order. `left` is the number of turns that the kingdom did not use.
    """
    lead = winning_lead(board.size)
    if board.has_won:
        return 3 * lead + POINTS_A_TURN * left
    missing: cython.int = WINNING_KINDS - count(board.gem_kinds)
    points = chest_points(board, pool)
    if missing <= min(count(board.chests), gems_left(pool)):
        points += lead if count(kinds_on_offer(pool) & ~board.gem_kinds) >= missing else lead // 4
    return points
