"""Finds the best final score that a kingdom can reach with a known list of dominoes, by trying every placement.

A *hand* is up to ten dominoes in one word, six bits each, with the next to be placed in the lowest bits.
"""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits

from game.ai.kernel.board import DISCARD, SPOTS, Board, lay, list_spots, square_of, tie_break
from game.ai.kernel.bonuses import bonus_points
from game.ai.kernel.dominoes import TERRAINS, TILES, Options
from game.ai.kernel.growing_regions import OpenRegions, Survey, add_square, take_survey

TIE_BREAKS: Final = 4096  # A merit is the score times this, plus the tie-break.


@cython.cfunc
@cython.inline
@cython.nogil
def with_domino(hand: Bits, number: cython.int) -> Bits:
    shift: cython.int = 0
    while hand >> shift:
        shift += 6
    return hand | cython.cast(Bits, number) << shift


@cython.cfunc
@cython.nogil
def best_from(
    board: cython.pointer[Board],
    by_terrain: cython.pointer[cython.pointer[OpenRegions]],
    points: cython.int,
    hand: Bits,
    options: cython.pointer[Options],
    breaks_ties: cython.bint,
    tried: cython.p_longlong,
) -> cython.int:
    """Tries every placement of the dominoes in `hand`, recursively, and returns the best final score times TIE_BREAKS.

    `points` is the score of the board's regions so far, and `by_terrain` lists those that can still grow. If
    `breaks_ties` is set, a smaller number that ranks equal scores is added. `tried` counts the placements.
    """
    spots = cython.declare(cython.int[SPOTS])
    changed = cython.declare(OpenRegions[2])
    number: cython.int = hand & 63
    tile = cython.address(TILES[number])
    first, second = by_terrain[tile.terrain[0]], by_terrain[tile.terrain[1]]
    best: cython.int = 0
    half: cython.int
    length = list_spots(board, number, spots)
    tried[0] += length
    for index in range(length):
        after: Board = board[0]
        lay(cython.address(after), number, spots[index])
        merit: cython.int = points
        for half in range(0 if spots[index] == DISCARD else 2):
            terrain = tile.terrain[half]
            merit += add_square(by_terrain[terrain], square_of(spots[index], half), tile.crowns[half], changed + half)
            by_terrain[terrain] = changed + half
        if hand >> 6:
            merit = best_from(cython.address(after), by_terrain, merit, hand >> 6, options, breaks_ties, tried)
        else:
            merit = TIE_BREAKS * (merit + bonus_points(cython.address(after), options))
            if breaks_ties and merit + TIE_BREAKS > best:
                merit += tie_break(cython.address(after))
        best = max(best, merit)
        by_terrain[tile.terrain[0]], by_terrain[tile.terrain[1]] = first, second
    return best


@cython.cfunc
@cython.nogil
def best_finish(
    board: cython.pointer[Board],
    hand: Bits,
    options: cython.pointer[Options],
    breaks_ties: cython.bint,
    tried: cython.p_longlong,
) -> cython.int:
    """Returns the best final score that `board` can reach by placing the dominoes in `hand`, times TIE_BREAKS.

    `hand` packs the dominoes' numbers into six bits each. If `breaks_ties` is set, a smaller number that ranks equal
    scores is added, which is slow to compute. `tried` counts the placements.
    """
    survey = cython.declare(Survey)
    by_terrain = cython.declare(cython.pointer[OpenRegions][TERRAINS])
    take_survey(board, cython.address(survey))
    if not hand:
        return TIE_BREAKS * (survey.points + bonus_points(board, options)) + breaks_ties * tie_break(board)
    for terrain in range(TERRAINS):
        by_terrain[terrain] = survey.by_terrain + terrain
    return best_from(board, by_terrain, survey.points, hand, options, breaks_ties, tried)
