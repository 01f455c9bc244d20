"""Scores a kingdom's optional extras: Middle Kingdom (a central castle), Harmony (no gaps) and the quests.

A quest is a goal from the expansion that earns extra points.
"""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import CASTLE, box, first_patch, shifted
from game.ai.kernel.board import Board, crowned_squares
from game.ai.kernel.dominoes import TERRAINS, Options

MIDDLE_KINGDOM_PAYS: Final = 10
HARMONY_PAYS: Final = 5
SQUARE_PAYS: Final = 5  # For each square of a quest's terrain round the castle, or in a corner.
LOST_CORNER_PAYS: Final = 20
GRANDEUR_PAYS: Final = 10
BLEAK_KING_PAYS: Final = 10
BLEAK_TERRAINS: Final = 4  # Only the first four terrains count for Bleak King.
BLEAK_SIZE: Final = 5


@cython.cfunc
@cython.inline
@cython.nogil
def corners_of(left: cython.int, top: cython.int, right: cython.int, bottom: cython.int) -> Bits:
    ends: Bits = shifted(CASTLE, left) | shifted(CASTLE, right)
    return shifted(ends, 8 * top) | shifted(ends, 8 * bottom)


@cython.cfunc
@cython.inline
@cython.nogil
def is_cornered(board: cython.pointer[Board]) -> cython.bint:
    return not (board.left and board.right) and not (board.top and board.bottom)


@cython.cfunc
@cython.inline
@cython.nogil
def line_step(direction: cython.int) -> cython.int:
    """Returns the shift that moves a bit mask of squares one step in `direction`.

    Direction 0 is right, 1 is down-left, 2 is down and 3 is down-right.
    """
    return 6 + direction if direction else 1


@cython.cfunc
@cython.nogil
def crowned_lines(crowned: Bits) -> cython.int:
    """Counts the straight or diagonal lines of three squares in `crowned`, a bit mask of the squares with crowns.

    The optional Grandeur quest gives points for each line. Two lines may share at most one square.
    """
    lines: cython.int = 0
    for direction in range(4):
        step = line_step(direction)
        threes: Bits = crowned & shifted(crowned, -step) & shifted(crowned, -2 * step)
        starts: Bits = threes & ~shifted(crowned, step)
        while starts:
            lines += count(starts)
            starts = threes & shifted(starts, 2 * step)
    return lines


@cython.cfunc
@cython.nogil
def bleak_regions(board: cython.pointer[Board]) -> cython.int:
    """Counts the regions that earn points in the optional Bleak King quest: five or more squares, with no crown.

    Only the first BLEAK_TERRAINS terrains count.
    """
    found: cython.int = 0
    for terrain in range(BLEAK_TERRAINS):
        rest: Bits = board.land[terrain]
        while count(rest) >= BLEAK_SIZE:
            region = first_patch(rest, rest)
            rest &= ~region
            found += count(region) >= BLEAK_SIZE and not region & crowned_squares(board)
    return found


@cython.cfunc
@cython.nogil
def quest_points(board: cython.pointer[Board], options: cython.pointer[Options]) -> cython.int:
    if not options.quests:
        return 0
    corners = corners_of(board.left, board.top, board.right, board.bottom)
    points: cython.int = LOST_CORNER_PAYS * (options.lost_corner and is_cornered(board))
    for terrain in range(TERRAINS):
        if options.local_business >> terrain & 1:
            points += SQUARE_PAYS * count(board.land[terrain] & box(-1, -1, 1, 1))
        if options.four_corners >> terrain & 1:
            points += SQUARE_PAYS * count(board.land[terrain] & corners)
    if options.grandeur:
        points += GRANDEUR_PAYS * crowned_lines(crowned_squares(board))
    if options.bleak_king:
        points += BLEAK_KING_PAYS * bleak_regions(board)
    return points


@cython.cfunc
@cython.inline
@cython.nogil
def bonus_points(board: cython.pointer[Board], options: cython.pointer[Options]) -> cython.int:
    centred: cython.bint = options.middle_kingdom and board.left == -board.right and board.top == -board.bottom
    complete: cython.bint = options.harmony and count(board.used) == board.size * board.size
    return (
        MIDDLE_KINGDOM_PAYS * centred
        + HARMONY_PAYS * complete
        + (quest_points(board, options) if options.quests else 0)
    )
