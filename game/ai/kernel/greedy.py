"""Rates moves for `greedy`, the simple opponent that plans only as far as placing its next domino.

It is a compiled, faster version of the ratings in `game.ai.greedy`.
"""

from collections.abc import Sequence

import cython
from cython.cimports.intrinsics import Bits

from game.ai.greedy import TIDY
from game.ai.kernel.bitboards import around, box
from game.ai.kernel.board import (
    SPOTS,
    Board,
    centred_gaps,
    free_squares,
    is_near_castle,
    lay,
    list_spots,
    move_of,
    read_board,
    region_points,
)
from game.ai.kernel.bonuses import quest_points
from game.ai.kernel.dominoes import PACKED, Options, read_options
from game.rules import Kingdom, Move, Pick, Rules


@cython.cfunc
def greedy_rating(board: cython.pointer[Board], options: cython.pointer[Options]) -> object:
    gaps: Bits = centred_gaps(board)
    is_tidy: cython.bint = is_near_castle(board) and not gaps & ~around(gaps)
    if options.quests and not options.middle_kingdom:
        gaps = free_squares(board, 1)
        is_tidy = not gaps & ~around(gaps) & box(board.left, board.top, board.right, board.bottom)
    return region_points(board) + quest_points(board, options) + (TIDY if is_tidy else 0)


@cython.cfunc
def best_rating(
    board: cython.pointer[Board], options: cython.pointer[Options], numbers: Sequence[int]
) -> tuple[int, int]:
    """Returns the best rating of `board` after placing any one domino in `numbers`, and how many placements achieve it.

    The rating is the simple `greedy` opponent's: the kingdom's points, plus a large reward for a tidy shape.
    """
    spots = cython.declare(cython.int[SPOTS])
    marks = [] if numbers else [greedy_rating(board, options)]
    for number in map(PACKED.get, numbers):
        for index in range(list_spots(board, number, spots)):
            after: Board = board[0]
            lay(cython.address(after), number, spots[index])
            marks.append(greedy_rating(cython.address(after), options))
    return max(marks), marks.count(max(marks))


def greedy_ratings(rules: Rules, kingdom: Kingdom, in_hand: int, free: Sequence[int]) -> dict[Move, tuple[int, int]]:
    """Rates each legal move for the simple `greedy` opponent, by the best kingdom once the next domino is placed.

    Each move maps to its rating and the number of placements of that next domino that achieve it. `in_hand` is the
    domino to place now, or 0 when the move is a pick. `free` lists the dominoes that can be picked.
    """
    board = cython.declare(Board)
    spots = cython.declare(cython.int[SPOTS])
    options = cython.declare(Options)
    read_options(rules, cython.address(options))
    read_board(kingdom, 0, cython.address(board))
    found: dict[Move, tuple[int, int]] = {}
    if not in_hand:
        for number in free:
            found[Pick(number)] = best_rating(cython.address(board), cython.address(options), [number])
        return found
    for index in range(list_spots(cython.address(board), PACKED[in_hand], spots)):
        after: Board = board
        lay(cython.address(after), PACKED[in_hand], spots[index])
        found[move_of(cython.address(board), spots[index])] = best_rating(
            cython.address(after), cython.address(options), free
        )
    return found
