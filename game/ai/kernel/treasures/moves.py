"""Lists and plays the ways to set a gem.

A move's *code* is its block's square (0 to 63), plus 64 times its quarter turns, plus 256 times its kind of gem.
"""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits, count, lowest

from game.ai.kernel.bitboards import CASTLE, shifted
from game.ai.kernel.board import Board, add_gem_crowns, square_at
from game.ai.kernel.dominoes import GEM_CORNERS, GEM_KINDS, GEMS_IN_ORDER, SKULL_CORNER, WINNING_KINDS
from game.ai.kernel.treasures.pool import GemPool, different_offers
from game.rules import Move, SetGem

GEM_CODES: Final = 256 * GEM_KINDS


@cython.cfunc
@cython.nogil
def list_gem_moves(board: cython.pointer[Board], pool: cython.pointer[GemPool], codes: cython.p_int) -> cython.int:
    """Writes the codes of the legal ways to set a gem to `codes`, and returns their number, which is at most 48."""
    length: cython.int = 0
    chests: Bits = board.chests
    while chests:
        for index in range(different_offers(pool)):
            for turns in range(4):
                codes[length] = lowest(chests) + 64 * turns + 256 * pool.offer[index]
                length += 1
        chests &= chests - 1
    return length


@cython.cfunc
@cython.inline
@cython.nogil
def corner_square(code: cython.int, corner: cython.int) -> Bits:
    """Returns the square on which a gem's corner lies. The corners count clockwise from its unturned top left."""
    place: cython.int = (corner + (code >> 6)) & 3
    return shifted(CASTLE, code + (place == 1 or place == 2) + 8 * (place >> 1))


@cython.cfunc
@cython.nogil
def set_gem(board: cython.pointer[Board], code: cython.int) -> cython.void:
    """Plays the encoded move on the board. The caller takes the gem from the offer."""
    gem: cython.int = code >> 8
    for corner in range(4):
        crowns = GEM_CORNERS[4 * gem + corner]
        if crowns == SKULL_CORNER:
            board.skulls |= corner_square(code, corner)
        elif crowns:
            add_gem_crowns(board, corner_square(code, corner), crowns)
    board.chests &= ~shifted(CASTLE, code)
    board.earlier_chests -= board.earlier_chests > 0
    board.gem_kinds |= 1 << gem
    board.has_won = count(board.gem_kinds) >= WINNING_KINDS


@cython.cfunc
def gem_move_of(board: cython.pointer[Board], code: cython.int) -> Move:
    return SetGem(GEMS_IN_ORDER[code >> 8], square_at(board, code), code >> 6 & 3)
