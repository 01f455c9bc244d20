"""Lists, plays and decodes the moves that expansions put between laying a domino and picking the next.

A *step* is GEM, GIANT or FOOTPRINTS. Each has its own codes for its moves, all below STEP_CODES.
"""

from typing import Final

import cython

from game.ai.kernel.bitboards import CASTLE, shifted
from game.ai.kernel.board import Board
from game.ai.kernel.dominoes import FOOTPRINTS, GEM, GIANT, PACKED, TILES
from game.ai.kernel.giants.moves import KEEP, giant_move_of, list_giant_moves, move_giant
from game.ai.kernel.treasures.moves import GEM_CODES, gem_move_of, list_gem_moves, set_gem
from game.ai.kernel.treasures.pool import GemPool
from game.rules import Move, Phase, Position

MOST_STEP_MOVES: Final = 64
STEP_CODES: Final = max(KEEP + 1, GEM_CODES)

STEPS_BY_PHASE = {Phase.GEM: GEM, Phase.GIANT: GIANT, Phase.SEND: FOOTPRINTS}


@cython.cfunc
def read_chests(position: Position, board: cython.pointer[Board]) -> object:
    """Marks the treasures that the mover has just found on their board, and any giant's move that waits for them."""
    for x, y in position.treasures_found:
        board.chests |= shifted(CASTLE, x + 8 * y)
        board.due = TILES[PACKED[position.this_row[position.turn].domino.number]].mark
    return None


@cython.cfunc
@cython.nogil
def list_step_moves(
    boards: cython.pointer[Board],
    pool: cython.pointer[GemPool],
    players: cython.int,
    seat: cython.int,
    step: cython.int,
    codes: cython.p_int,
) -> cython.int:
    """Writes the codes of the seat's legal moves to `codes`, and returns their number. With none, it is skipped."""
    if step == GEM:
        return list_gem_moves(boards + seat, pool, codes)
    return list_giant_moves(boards, players, seat, step, codes)


@cython.cfunc
@cython.nogil
def make_step_move(board: cython.pointer[Board], step: cython.int, code: cython.int) -> cython.void:
    """Plays an encoded move on the mover's board. It changes nothing that is shared, and no rival's board."""
    if step == GEM:
        set_gem(board, code)
    else:
        move_giant(board, step, code)


@cython.cfunc
def step_move_of(board: cython.pointer[Board], step: cython.int, code: cython.int) -> Move:
    return gem_move_of(board, code) if step == GEM else giant_move_of(board, step, code)
