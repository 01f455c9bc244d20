"""The ratings of the `greedy` baseline, as `game.ai.greedy` defines them."""

from collections.abc import Sequence

import cython
from cython.cimports.intrinsics import Bits

from game.ai.greedy import TIDY
from game.ai.kernel.bits import around
from game.ai.kernel.board import (
    SPOTS,
    Board,
    centred_gaps,
    is_near_castle,
    lay,
    list_spots,
    move_of,
    read_board,
    region_points,
)
from game.rules import Kingdom, Move, Pick


@cython.cfunc
def greedy_rating(board: cython.pointer[Board]) -> object:
    gaps: Bits = centred_gaps(board)
    return region_points(board) + (TIDY if is_near_castle(board) and not gaps & ~around(gaps) else 0)


@cython.cfunc
def best_rating(board: cython.pointer[Board], numbers: Sequence[int]) -> tuple[int, int]:
    """The best rating after any one of these dominoes, and the number of placements that reach it."""
    spots = cython.declare(cython.int[SPOTS])
    marks = [] if numbers else [greedy_rating(board)]
    for number in numbers:
        for index in range(list_spots(board, number, spots)):
            after: Board = board[0]
            lay(cython.address(after), number, spots[index])
            marks.append(greedy_rating(cython.address(after)))
    return max(marks), marks.count(max(marks))


def greedy_ratings(kingdom: Kingdom, in_hand: cython.int, free: Sequence[int]) -> dict[Move, tuple[int, int]]:
    """`in_hand` is 0 when the move is a pick."""
    board = cython.declare(Board)
    spots = cython.declare(cython.int[SPOTS])
    read_board(kingdom, 0, cython.address(board))
    found: dict[Move, tuple[int, int]] = {}
    if not in_hand:
        for number in free:
            found[Pick(number)] = best_rating(cython.address(board), [number])
        return found
    for index in range(list_spots(cython.address(board), in_hand, spots)):
        after: Board = board
        lay(cython.address(after), in_hand, spots[index])
        found[move_of(cython.address(board), spots[index])] = best_rating(cython.address(after), free)
    return found
