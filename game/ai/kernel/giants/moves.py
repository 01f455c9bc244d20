"""Lists and plays the moves for giants, the expansion's pieces that each cover and cancel one crown.

Placing a domino marked with a giant makes its owner cover a crown. Placing one marked with footprints lets its owner
send a giant to a rival. A move's *code* is its square's number (0 to 63), plus 64 times the seat of any receiver.
"""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits, lowest

from game.ai.kernel.bitboards import CASTLE, shifted
from game.ai.kernel.board import Board, add_giant, coverable_squares, giant_squares, remove_giant, square_at
from game.ai.kernel.dominoes import GIANT, SEATS
from game.rules import Cover, Keep, Move, Send

KEEP: Final = 64 * SEATS


@cython.cfunc
@cython.nogil
def list_giant_moves(
    boards: cython.pointer[Board], players: cython.int, seat: cython.int, due: cython.int, codes: cython.p_int
) -> cython.int:
    """Writes the seat's legal moves with a giant (a piece that cancels a crown) to `codes`, and returns their number.

    If `due` is GIANT, the seat must cover one of its crowns. If it is FOOTPRINTS, the seat may send a giant to a rival
    or keep it. There are no moves if the seat has no crown to cover, or no giant that it could send.
    """
    length: cython.int = 0
    squares: Bits = coverable_squares(boards + seat) if due == GIANT else giant_squares(boards + seat)
    while squares:
        for rival in range(1 if due == GIANT else players):
            codes[length] = lowest(squares) + 64 * rival
            length += due == GIANT or (rival != seat and coverable_squares(boards + rival) != 0)
        squares &= squares - 1
    codes[length] = KEEP
    return length + (due != GIANT and length > 0)


@cython.cfunc
@cython.nogil
def move_giant(board: cython.pointer[Board], due: cython.int, code: cython.int) -> cython.void:
    """Plays the encoded move `code` on the mover's `board`, adding or removing a giant (a piece that cancels a crown).

    If `due` is GIANT, a giant is added. Otherwise one is sent away, unless `code` is KEEP. No rival's board is changed.
    """
    if due == GIANT:
        add_giant(board, shifted(CASTLE, code))
    elif code != KEEP:
        remove_giant(board, shifted(CASTLE, code))


@cython.cfunc
def giant_move_of(board: cython.pointer[Board], due: cython.int, code: cython.int) -> Move:
    if code == KEEP:
        return Keep()
    square = square_at(board, code)
    return Cover(square) if due == GIANT else Send(square, code >> 6)
