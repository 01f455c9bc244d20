"""Finds a kingdom's 2×2 blocks that have four terrains, and those that may yet get them."""

from typing import Any

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import CASTLE, shifted
from game.ai.kernel.board import DISCARD, Board, square_of
from game.ai.kernel.dominoes import TERRAINS

# The unfinished blocks that can still get four terrains.
OpenBlocks: Any = cython.struct(
    every=Bits,
    triples=Bits,  # Those that lack one square.
    pairs=Bits,  # Those that lack two squares side by side.
)


@cython.cfunc
@cython.inline
@cython.nogil
def blocks_with(squares: Bits) -> Bits:
    """Returns the blocks that include at least one of `squares`."""
    across: Bits = squares | shifted(squares, -1)
    return across | shifted(across, -8)


@cython.cfunc
@cython.inline
@cython.nogil
def blocks_within(squares: Bits) -> Bits:
    """Returns the blocks whose four squares are all among `squares`."""
    across: Bits = squares & shifted(squares, -1)
    return across & shifted(across, -8)


@cython.cfunc
@cython.inline
@cython.nogil
def squares_of_blocks(blocks: Bits) -> Bits:
    across: Bits = blocks | shifted(blocks, 1)
    return across | shifted(across, 8)


@cython.cfunc
@cython.nogil
def spoilt_blocks(board: cython.pointer[Board]) -> Bits:
    """Returns the blocks that hold the castle, or two squares of one terrain."""
    spoilt: Bits = blocks_with(CASTLE)
    for terrain in range(TERRAINS):
        land: Bits = board.land[terrain]
        right: Bits = shifted(land, -1)
        both: Bits = land & right
        either: Bits = land | right
        spoilt |= both | shifted(both, -8) | (either & shifted(either, -8))
    return spoilt


@cython.cfunc
@cython.nogil
def mark_chests(board: cython.pointer[Board], spot: cython.int) -> cython.void:
    """Adds the treasures found by the domino that has just been laid at `spot` to the board's chests."""
    board.earlier_chests = count(board.chests)
    if spot != DISCARD:
        completed: Bits = blocks_with(square_of(spot, 0) | square_of(spot, 1)) & blocks_within(board.used)
        if completed:
            board.chests |= completed & ~spoilt_blocks(board)


@cython.cfunc
@cython.nogil
def find_open_blocks(board: cython.pointer[Board], free: Bits) -> OpenBlocks:
    """Returns the blocks that can still get four terrains, if only the squares in `free` can be covered."""
    found = cython.declare(OpenBlocks)
    found.every = blocks_within(board.used | free) & blocks_with(free) & ~spoilt_blocks(board)
    one, two, three, four = board.used, shifted(board.used, -1), shifted(board.used, -9), shifted(board.used, -8)
    odd: Bits = one ^ two ^ three ^ four
    side_by_side: Bits = found.every & (one | three) & (two | four)
    found.triples, found.pairs = side_by_side & odd, side_by_side & ~odd
    return found
