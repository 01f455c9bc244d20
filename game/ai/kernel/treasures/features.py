"""The neural network's inputs for treasures: where a kingdom could find them, its skulls, and its way to five gems.

Most are told apart by the kingdom's *stage*: the number of different gems that it holds, or HOPELESS if the gems that
are left cannot make five.
"""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import CASTLE, around, first_patch
from game.ai.kernel.board import Board
from game.ai.kernel.dominoes import GEM_KINDS, PAIRS_IN_DECK, TERRAINS, WINNING_KINDS
from game.ai.kernel.growing_regions import OpenRegions
from game.ai.kernel.treasures.blocks import OpenBlocks, blocks_with, find_open_blocks, squares_of_blocks
from game.ai.kernel.treasures.pool import GemPool, gems_left, kinds_on_offer
from game.ai.kernel.treasures.worth import chest_points
from game.ai.kernel.value_features import (
    BLOCK_COUNTS,
    CHESTS,
    FINDERS,
    FINDING_PAIRS,
    GEM_POINTS,
    MOST_BLOCKS,
    NEW_IN_PILE,
    OFF_CENTRE_BLOCKS,
    OPEN_BLOCKS,
    PAIR,
    READY_BLOCKS,
    REGION_AT_BLOCK,
    SKULL_DOORS,
    TRIPLE,
    ActiveFeatures,
    activate,
)

HOPELESS: Final = WINNING_KINDS


@cython.cfunc
@cython.nogil
def stage_of(kinds: cython.int, pool: cython.pointer[GemPool]) -> cython.int:
    possible: cython.int = kinds | kinds_on_offer(pool)
    for gem in range(GEM_KINDS):
        possible |= (pool.unseen[gem] > 0) << gem
    return min(count(kinds), HOPELESS) if count(possible) >= WINNING_KINDS else HOPELESS


@cython.cfunc
@cython.nogil
def new_in_pile(kinds: cython.int, pool: cython.pointer[GemPool]) -> cython.int:
    """Returns the share of the face-down gems that are not among `kinds`, in 256ths."""
    new: cython.int = 0
    for gem in range(GEM_KINDS):
        new += pool.unseen[gem] * (~kinds >> gem & 1)
    return 256 * new // max(pool.face_down, 1)


@cython.cfunc
@cython.nogil
def add_finder_features(
    board: cython.pointer[Board], blocks: cython.pointer[OpenBlocks], features: cython.pointer[ActiveFeatures]
) -> cython.int:
    """Adds the inputs that say which pairs of terrains would find a treasure as the next domino.

    Returns how many dominoes of the base deck have such a pair.
    """
    welcome = cython.declare(Bits[TERRAINS])  # Where a half of each terrain would connect to the kingdom.
    finishes = cython.declare(Bits[TERRAINS])  # Where it would be a block's fourth terrain.
    suits = cython.declare(Bits[TERRAINS])  # The blocks with two squares that do not have it yet.
    beside = cython.declare(Bits[TERRAINS])  # Where a half would connect through another half of this terrain.
    for terrain in range(TERRAINS):
        lacking: Bits = ~blocks_with(board.land[terrain])
        welcome[terrain] = around(board.land[terrain] | CASTLE) & features.live
        finishes[terrain] = squares_of_blocks(blocks.triples & lacking) & features.live
        suits[terrain], beside[terrain] = blocks.pairs & lacking, around(welcome[terrain])
    dominoes: cython.int = 0
    found: cython.int = 0
    for one in range(TERRAINS):
        for other in range(one, TERRAINS):
            if PAIRS_IN_DECK[TERRAINS * one + other]:
                ways: Bits = finishes[one] & (welcome[one] | beside[other])
                ways |= finishes[other] & (welcome[other] | beside[one])
                ways |= (one != other) * (suits[one] & suits[other] & blocks_with(welcome[one] | welcome[other]))
                found = 2 * found + (ways != 0)
                dominoes += (ways != 0) * PAIRS_IN_DECK[TERRAINS * one + other]
    # The base deck has 15 pairs, of which the first six have wheat.
    activate(features, FINDING_PAIRS + (found >> 9))
    activate(features, FINDING_PAIRS + 64 + (found >> 4 & 31))
    activate(features, FINDING_PAIRS + 96 + (found & 15))
    return dominoes


@cython.cfunc
@cython.nogil
def add_block_features(
    board: cython.pointer[Board], blocks: Bits, first: cython.int, features: cython.pointer[ActiveFeatures]
) -> cython.void:
    """Adds an input for the terrains in each of `blocks`, and for whether a domino has more than one way into it."""
    for _ in range(min(count(blocks), MOST_BLOCKS)):
        squares = squares_of_blocks(blocks & ~(blocks - 1))
        blocks &= blocks - 1
        terrains: cython.int = 0
        for terrain in range(TERRAINS):
            terrains |= (squares & board.land[terrain] != 0) << terrain
        is_roomy: cython.int = count(around(squares & features.live) & features.live & ~squares) > 1
        activate(features, first + 2 * terrains + is_roomy)


@cython.cfunc
@cython.nogil
def largest_beside(by_terrain: cython.pointer[cython.pointer[OpenRegions]], squares: Bits) -> cython.int:
    """Returns the size of the largest region that touches `squares`, which is where a gem's crowns would go."""
    largest: cython.int = 0
    for terrain in range(TERRAINS):
        for index in range(by_terrain[terrain].length):
            region = by_terrain[terrain].regions + index
            largest = max(largest, region.size * (region.edge & squares != 0))
    return largest


@cython.cfunc
@cython.nogil
def add_skull_features(board: cython.pointer[Board], features: cython.pointer[ActiveFeatures]) -> cython.void:
    """Adds an input for each terrain with a skull: how far its region can grow, and whether it could ruin another."""
    for terrain in range(TERRAINS):
        if board.skulls & board.land[terrain]:
            ruined = first_patch(board.skulls & board.land[terrain], board.land[terrain])
            doors: Bits = around(ruined) & features.live
            is_shared: cython.int = doors & around(board.land[terrain] & ~ruined) != 0
            activate(features, SKULL_DOORS + 8 * terrain + 2 * min(count(doors), 3) + is_shared)


@cython.cfunc
@cython.nogil
def add_treasure_features(
    board: cython.pointer[Board],
    by_terrain: cython.pointer[cython.pointer[OpenRegions]],
    pool: cython.pointer[GemPool],
    points: cython.int,
    features: cython.pointer[ActiveFeatures],
) -> cython.int:
    """Adds the inputs for treasures to `features`, and returns roughly what the board's chests will score.

    `points` is the kingdom's score so far. It matters because five gems win whatever the points.
    """
    stage = stage_of(board.gem_kinds, pool)
    on_offer: cython.int = count(kinds_on_offer(pool) & ~board.gem_kinds)
    chests: cython.int = min(count(board.chests), gems_left(pool))
    activate(features, CHESTS + 12 * stage + 3 * min(chests, 3) + on_offer)
    activate(features, NEW_IN_PILE + 11 * stage + (10 * new_in_pile(board.gem_kinds, pool) + 128) // 256)
    activate(features, GEM_POINTS + 16 * stage + min(points // (2 * board.size - 3), 15))
    if board.skulls:
        add_skull_features(board, features)
    if gems_left(pool) > chests:
        blocks = find_open_blocks(board, features.live)
        triples, pairs = count(blocks.triples), count(blocks.pairs)
        finders = add_finder_features(board, cython.address(blocks), features)
        activate(features, FINDERS + 39 * stage + 3 * ((finders + 3) >> 2) + on_offer)
        activate(features, BLOCK_COUNTS + 8 * min(triples, 4) + min(pairs, 7))
        activate(features, READY_BLOCKS + 12 * stage + min(2 * triples + pairs, 11))
        activate(features, OPEN_BLOCKS + 16 * stage + min(count(blocks.every) >> (board.size > 5), 15))
        outside = blocks_with(features.live & ~features.wanted)
        off_centre: cython.int = 4 * min(count(blocks.triples & outside), 2) + min(count(blocks.pairs & outside), 3)
        activate(features, OFF_CENTRE_BLOCKS + off_centre)
        add_block_features(board, blocks.triples, TRIPLE, features)
        add_block_features(board, blocks.pairs, PAIR, features)
        for kind in range(2):
            squares: Bits = squares_of_blocks(blocks.pairs if kind else blocks.triples) & features.live
            activate(features, REGION_AT_BLOCK + 12 * kind + min(largest_beside(by_terrain, squares), 11))
    return chest_points(board, pool) if chests else 0
