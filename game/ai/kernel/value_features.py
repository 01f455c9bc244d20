"""Computes the neural network's inputs for a kingdom: a few dozen features, each selecting one row of weights.

Each constant below is the first row of one kind of feature. A region's *doors* are the empty squares into which it can
grow. After any change here, the network must be trained again.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import CASTLE, around, box, first_patch, shifted
from game.ai.kernel.board import Board, centred_gaps, free_squares, is_near_castle
from game.ai.kernel.bonuses import is_cornered
from game.ai.kernel.dominoes import CROWNS_IN_DECK, SQUARES_IN_DECK, TERRAINS, Options
from game.ai.kernel.growing_regions import OpenRegions, Region

# For each terrain. Its main region is the open one with the most to gain.
MAIN_SIZE: Final = 0
MAIN_CROWNS: Final = MAIN_SIZE + 18 * 6
MAIN_ROOM: Final = MAIN_CROWNS + 10 * 6
SECOND_REGION: Final = MAIN_ROOM + 9 * 3
BRIDGE: Final = SECOND_REGION + 4 * 4 * 2
EXPOSURE: Final = BRIDGE + 12 * 2
PER_TERRAIN: Final = EXPOSURE + 6 * 3

# For the whole kingdom.
EXTENT: Final = TERRAINS * PER_TERRAIN
WASTE: Final = EXTENT + 2 * 7 * 7
GAP: Final = WASTE + 3 * 4 * 7
DEAD_ENDS: Final = GAP + 12 * 4
CASTLE_SIDES: Final = DEAD_ENDS + 2 * 8
WELCOMED: Final = CASTLE_SIDES + 5 * 5
WHEAT_FITS: Final = WELCOMED + 64
OTHER_FITS: Final = WHEAT_FITS + 32
FRONTIER: Final = OTHER_FITS + 32
SLACK: Final = FRONTIER + 24
OUTSIDE: Final = SLACK + 3 * 16
GAP_SHORE: Final = OUTSIDE + 6
DEAD_END_SHORE: Final = GAP_SHORE + 3 * 64

# For each terrain again, or each pair of them.
MAIN_RANGE: Final = DEAD_END_SHORE + 64
OTHER_REGIONS: Final = MAIN_RANGE + TERRAINS * 9 * 4 * 3
LINK: Final = OTHER_REGIONS + TERRAINS * 8 * 6
SHARED_DOORS: Final = LINK + TERRAINS * 12 * 4

# For the quests and the giants, in `expansion_features.py`.
RING_ROOM: Final = SHARED_DOORS + 15 * 3 * 3
RING_DOORS: Final = RING_ROOM + TERRAINS * 9
CORNERS: Final = RING_DOORS + TERRAINS * 5 * 2
CORNER_DOORS: Final = CORNERS + TERRAINS * 5 * 5
CORNERED: Final = CORNER_DOORS + TERRAINS * 3 * 3 * 2
LINE_ENDS: Final = CORNERED + 6
LINE_STARTS: Final = LINE_ENDS + 8
CROWNED: Final = LINE_STARTS + 12
BARE_REGION: Final = CROWNED + 14
NEARLY_BARE: Final = BARE_REGION + 4 * 6 * 4
GIANTS_HELD: Final = NEARLY_BARE + 3 * 3
CHEAP_CROWNS: Final = GIANTS_HELD + 5 * 10
COVERED_REGION: Final = CHEAP_CROWNS + 8 * 8
FEATURES_WITHOUT_TREASURES: Final = COVERED_REGION + TERRAINS * 8 * 2

# For treasures, in `treasures/features.py`.
STAGES: Final = 6
CHESTS: Final = FEATURES_WITHOUT_TREASURES
NEW_IN_PILE: Final = CHESTS + STAGES * 4 * 3
GEM_POINTS: Final = NEW_IN_PILE + STAGES * 11
SKULL_DOORS: Final = GEM_POINTS + STAGES * 16
FINDING_PAIRS: Final = SKULL_DOORS + TERRAINS * 4 * 2
FINDERS: Final = FINDING_PAIRS + 64 + 32 + 16
BLOCK_COUNTS: Final = FINDERS + STAGES * 13 * 3
READY_BLOCKS: Final = BLOCK_COUNTS + 5 * 8
OPEN_BLOCKS: Final = READY_BLOCKS + STAGES * 12
OFF_CENTRE_BLOCKS: Final = OPEN_BLOCKS + STAGES * 16
TRIPLE: Final = OFF_CENTRE_BLOCKS + 3 * 4
PAIR: Final = TRIPLE + 64 * 2
REGION_AT_BLOCK: Final = PAIR + 64 * 2
FEATURES: Final = REGION_AT_BLOCK + 2 * 12

MOST_GAPS: Final = 6
MOST_DEAD_ENDS: Final = 3
MOST_BLOCKS: Final = 5
MOST_FOR_GIANTS: Final = 5 + 3 + 2 + TERRAINS  # The two quests that need most, and the giants.
MOST_FOR_TREASURES: Final = 13 + 3 + 2 * MOST_BLOCKS  # With three skulls.
MOST_ACTIVE: Final = 9 * TERRAINS + 15 + 10 + 2 * MOST_GAPS + MOST_DEAD_ENDS + MOST_FOR_GIANTS + MOST_FOR_TREASURES

ActiveFeatures: Any = cython.struct(
    length=cython.int,
    rows=cython.int[MOST_ACTIVE + 1],  # Ended by FEATURES.
    live=Bits,  # The free squares that a domino could cover.
    wanted=Bits,  # Those of them that keep Middle Kingdom or Lost Corner, while it is possible.
    tight=Bits,  # Those wanted squares that a domino can cover in only one position.
)


@cython.cfunc
@cython.inline
@cython.nogil
def activate(features: cython.pointer[ActiveFeatures], row: cython.int) -> cython.void:
    features.rows[features.length] = row
    features.length += 1


@cython.cfunc
@cython.inline
@cython.nogil
def shore_of(board: cython.pointer[Board], squares: Bits) -> cython.int:
    """Returns a bit mask of the terrains that could legally connect to the kingdom on at least one of `squares`.

    Those are the terrains that border `squares`, or every terrain if the castle does.
    """
    beside: Bits = around(squares)
    terrains: cython.int = 63 * (beside & CASTLE)
    for terrain in range(TERRAINS):
        terrains |= (beside & board.land[terrain] != 0) << terrain
    return terrains


@cython.cfunc
@cython.inline
@cython.nogil
def add_shape_features(
    board: cython.pointer[Board], options: cython.pointer[Options], features: cython.pointer[ActiveFeatures]
) -> cython.void:
    """Adds the neural network's inputs about the kingdom's shape to `features`.

    They say how well dominoes can fill the empty squares, and whether bonuses such as a central castle are in reach.
    """
    cornered: cython.bint = options.lost_corner and is_cornered(board)
    centred: cython.int = options.middle_kingdom and is_near_castle(board) and not cornered
    width: cython.int = board.right - board.left
    height: cython.int = board.bottom - board.top
    half: cython.int = board.size >> 1
    framed: cython.int = centred or width + height == 4 * half  # The final grid is known.
    free: Bits = free_squares(board, 2 if board.size == 5 else 1)
    goal: Bits = centred_gaps(board) if centred else free
    free |= goal
    if cornered:
        span: cython.int = board.size - 1
        goal &= (
            box(-span * (board.left < 0), -span * (board.top < 0), span * (board.left == 0), span * (board.top == 0))
            if width and height
            else free
        )
    features.live, features.wanted = free & around(free), goal & around(goal)

    chequer: Bits = 0xAA55AA55AA55AA55
    chequer = shifted(chequer, -9 * half if centred else board.left + 8 * board.top)
    waste: cython.int = count(goal & ~features.wanted)
    rest: Bits = features.wanted
    for _ in range(MOST_GAPS):
        if not rest:
            break
        gap = first_patch(rest, rest)
        rest &= ~gap
        uneven: cython.int = framed * abs(2 * count(gap & chequer) - count(gap))
        waste += uneven
        activate(features, GAP + 4 * (min(count(gap), 13) - 2) + (min(uneven, 2) if framed else 3))
        if count(gap) < 7:
            activate(features, GAP_SHORE + 64 * ((count(gap) - 1) >> 1) + shore_of(board, gap))

    east, west, south, north = shifted(goal, 1), shifted(goal, -1), shifted(goal, 8), shifted(goal, -8)
    crossings: Bits = (east & west) | (south & north) | ((east | west) & (south | north))
    border: Bits = around(board.used)
    features.tight = rest = features.wanted & ~crossings
    for _ in range(min(count(rest), MOST_DEAD_ENDS)):
        end: Bits = rest & ~(rest - 1)
        rest ^= end
        activate(features, DEAD_END_SHORE + shore_of(board, end | (around(end) & goal)))
    unreached: cython.int = (
        (board.left > -half) + (board.top > -half) + (board.right < half) + (board.bottom < half) if centred else 0
    )
    slack: cython.int = count(features.wanted) - 2 * (options.turns - board.turns)
    activate(features, EXTENT + 49 * centred + 7 * max(width, height) + min(width, height))
    activate(features, WASTE + 28 * (centred + framed) + 7 * min(board.discards, 3) + min(waste, 6))
    activate(features, DEAD_ENDS + 8 * framed + min(count(features.tight), 7))
    activate(features, CASTLE_SIDES + 5 * unreached + count(around(CASTLE) & features.wanted))
    activate(features, FRONTIER + min(count(border & features.wanted), 23))
    activate(features, SLACK + 16 * (centred + framed) + max(0, min(slack + 6, 15)))
    activate(features, OUTSIDE + min(count(border & features.live & ~goal), 5))


@cython.cfunc
@cython.inline
@cython.nogil
def add_terrain_features(
    terrain: cython.int, open_regions: cython.pointer[OpenRegions], features: cython.pointer[ActiveFeatures]
) -> Bits:
    """Adds the neural network's inputs for `open_regions`, the regions of `terrain` that can still grow, to `features`.

    Returns a bit mask of the empty squares into which the most promising of those regions can grow.
    """
    top: cython.int = 0  # A region's promise, with its index in the low bits.
    runner_up: cython.int = 0
    regions: cython.int = 0
    exposed: Bits = 0
    squares: cython.int = 0
    crowns: cython.int = 0
    for index in range(open_regions.length):
        region = open_regions.regions + index
        is_open: cython.int = region.edge & features.live != 0
        promise: cython.int = region.crowns * SQUARES_IN_DECK[terrain] + region.size * CROWNS_IN_DECK[terrain]
        promise = is_open * ((4 * promise + min(count(region.edge & features.wanted), 3)) << 5 | index)
        runner_up = max(runner_up, min(top, promise))
        top = max(top, promise)
        regions += is_open
        squares += is_open * region.size
        crowns += is_open * region.crowns
        exposed |= region.edge
    if not regions:
        return 0
    first: cython.int = terrain * PER_TERRAIN
    main: cython.pointer[Region] = open_regions.regions + (top & 31)
    doors: Bits = main.edge & features.wanted
    access: cython.int = min(count(doors), 4)
    access += (access > 1) | ((access == 1) & (main.edge & features.live != doors))
    activate(features, first + MAIN_SIZE + 6 * (min(main.size, 18) - 1) + access)
    activate(features, first + MAIN_CROWNS + 6 * min(main.crowns, 9) + access)
    activate(features, first + EXPOSURE + 3 * min(count(exposed & features.wanted), 5) + min(regions, 3) - 1)
    if regions > 1:
        second = open_regions.regions + (runner_up & 31)
        roomy: cython.int = count(second.edge & features.wanted) > 1
        activate(features, first + SECOND_REGION + 8 * (min(second.size, 4) - 1) + 2 * min(second.crowns, 3) + roomy)
        squares, crowns = min(squares - main.size, 8), min(crowns - main.crowns, 5)
        activate(features, OTHER_REGIONS + 48 * terrain + 6 * (squares - 1) + crowns)
        add_bridge_features(terrain, open_regions, main, features)
    return doors


@cython.cfunc
@cython.inline
@cython.nogil
def add_bridge_features(
    terrain: cython.int,
    open_regions: cython.pointer[OpenRegions],
    main: cython.pointer[Region],
    features: cython.pointer[ActiveFeatures],
) -> cython.void:
    """Adds the neural network's inputs for the best way to join two regions of `terrain` across one or two squares.

    One is `main`, the terrain's most promising region. The other is any of `open_regions`, those that can still grow.
    """
    doors: Bits = main.edge & features.live
    beyond: Bits = (doors | around(doors)) & features.live
    best: cython.int = 0
    for index in range(open_regions.length):
        other = open_regions.regions + index
        gain: cython.int = main.size * other.crowns + other.size * main.crowns + 1
        direct: cython.int = other.edge & doors != 0
        best = max(best, (other != main) * (other.edge & beyond != 0) * (gain << 6 + direct | direct << 5 | index))
    if best:
        direct = best >> 5 & 1
        gain = (best >> 6 + direct) - 1
        activate(features, terrain * PER_TERRAIN + BRIDGE + 2 * min(gain, 3 + (gain >> 2), 11) + direct)
        is_wide: cython.int = count(open_regions.regions[best & 31].edge & (doors if direct else beyond)) > 1
        step: cython.int = min(gain, 4) + (gain > 6) + (gain > 9) + (gain > 14) + min(max(gain - 9, 0) // 12, 4)
        activate(features, LINK + 48 * terrain + 4 * step + 2 * direct + is_wide)


@cython.cfunc
@cython.inline
@cython.nogil
def add_rivalry_features(doors: cython.pointer[Bits], features: cython.pointer[ActiveFeatures]) -> cython.void:
    """Adds a neural network input for each pair of terrains whose best regions could grow into the same empty square.

    `doors` holds, for each terrain, the squares into which its best region can grow. The input says how many of those
    squares each of the two regions does not share with the other.
    """
    first: cython.int = SHARED_DOORS
    for one in range(TERRAINS):
        for other in range(one):
            ways: cython.int = 3 * min(count(doors[one] & ~doors[other]), 2) + min(count(doors[other] & ~doors[one]), 2)
            features.rows[features.length] = first + ways
            features.length += doors[one] & doors[other] != 0
            first += 9


@cython.cfunc
@cython.inline
@cython.nogil
def find_features(
    board: cython.pointer[Board],
    by_terrain: cython.pointer[cython.pointer[OpenRegions]],
    options: cython.pointer[Options],
    features: cython.pointer[ActiveFeatures],
) -> cython.void:
    """Fills `features` with the neural network's inputs for a kingdom, apart from those for the game's expansion.

    `by_terrain` lists, for each terrain, the kingdom's regions that can still grow.
    """
    doors = cython.declare(Bits[TERRAINS])
    beyond = cython.declare(Bits[TERRAINS])
    features.length = 0
    add_shape_features(board, options, features)
    claimed: Bits = 0
    contested: Bits = 0
    welcomed: cython.int = 0
    for terrain in range(TERRAINS):
        doors[terrain] = add_terrain_features(terrain, by_terrain[terrain], features)
        beyond[terrain] = around(doors[terrain]) & features.wanted
        contested |= claimed & doors[terrain]
        claimed |= doors[terrain]
        welcomed |= (around(board.land[terrain]) & features.wanted != 0) << terrain
    for terrain in range(TERRAINS):
        room: cython.int = min(count(doors[terrain] | beyond[terrain]), 9) - 1
        own: cython.int = min(count(doors[terrain] & ~contested), 2)
        features.rows[features.length] = terrain * PER_TERRAIN + MAIN_ROOM + 3 * room + own
        near: Bits = doors[terrain] | beyond[terrain]
        reach: cython.int = min(count(near | (around(near) & features.wanted)) >> 1, 8)
        roomy: cython.int = min(count(doors[terrain] & ~features.tight), 3)
        own = min(count(beyond[terrain] & ~claimed), 2)
        features.rows[features.length + 1] = MAIN_RANGE + 108 * terrain + 12 * reach + 3 * roomy + own
        features.length += 2 * (doors[terrain] != 0)
    add_rivalry_features(doors, features)
    activate(features, WELCOMED + welcomed)

    # Whether one domino could extend two main regions, for each of the ten pairs of terrains that the deck holds.
    with_wheat: cython.int = 0
    for terrain in range(1, TERRAINS):
        with_wheat = 2 * with_wheat + (beyond[0] & doors[terrain] != 0)
    others: cython.int = beyond[1] & doors[3] != 0
    for terrain in range(1, TERRAINS - 1):
        others = 2 * others + (beyond[terrain] & doors[terrain + 1] != 0)
    activate(features, WHEAT_FITS + with_wheat)
    activate(features, OTHER_FITS + others)
    features.rows[features.length] = FEATURES
