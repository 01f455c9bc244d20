"""The neural network's inputs for the expansion's quests (goals for extra points) and giants (which cancel crowns).

Each quest's function also returns the points that the kingdom has earned from that quest so far, so that the network
has to learn only what may change.
"""

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import CASTLE, around, box, first_patch, shifted
from game.ai.kernel.board import (
    Board,
    coverable_squares,
    crowned_squares,
    crowns_in,
    giant_count,
    giant_squares,
    is_near_castle,
    printed_crowns_in,
)
from game.ai.kernel.bonuses import (
    BLEAK_KING_PAYS,
    BLEAK_SIZE,
    BLEAK_TERRAINS,
    GRANDEUR_PAYS,
    LOST_CORNER_PAYS,
    SQUARE_PAYS,
    corners_of,
    crowned_lines,
    is_cornered,
    line_step,
)
from game.ai.kernel.dominoes import TERRAINS, Options
from game.ai.kernel.growing_regions import OpenRegions
from game.ai.kernel.treasures.features import add_treasure_features
from game.ai.kernel.treasures.pool import GemPool
from game.ai.kernel.value_features import (
    BARE_REGION,
    CHEAP_CROWNS,
    CORNER_DOORS,
    CORNERED,
    CORNERS,
    COVERED_REGION,
    CROWNED,
    FEATURES,
    GIANTS_HELD,
    LINE_ENDS,
    LINE_STARTS,
    NEARLY_BARE,
    RING_DOORS,
    RING_ROOM,
    ActiveFeatures,
    activate,
)


@cython.cfunc
@cython.nogil
def add_ring_features(
    board: cython.pointer[Board], terrain: cython.int, features: cython.pointer[ActiveFeatures]
) -> cython.int:
    """Adds the neural network's inputs for the Local Business quest to `features`, and returns its points so far.

    That optional goal gives points for each square of `terrain` among the eight around the castle.
    """
    ring = box(-1, -1, 1, 1)
    room: Bits = ring & features.wanted
    doors: Bits = room & around(board.land[terrain] | CASTLE)
    activate(features, RING_ROOM + 9 * terrain + count(room))
    activate(features, RING_DOORS + 10 * terrain + 2 * min(count(doors), 4) + (around(doors) & room != 0))
    return SQUARE_PAYS * count(ring & board.land[terrain])


@cython.cfunc
@cython.nogil
def add_corner_features(
    board: cython.pointer[Board],
    options: cython.pointer[Options],
    terrain: cython.int,
    features: cython.pointer[ActiveFeatures],
) -> cython.int:
    """Adds the neural network's inputs for the Four Corners quest to `features`, and returns its points so far.

    That optional goal gives points for each corner of the kingdom that is of `terrain`. While the final corners are
    undecided, the most promising of the possible ones are used.
    """
    span: cython.int = board.size - 1
    first_x: cython.int = board.right - span
    first_y: cython.int = board.bottom - span
    last_x: cython.int = board.left
    last_y: cython.int = board.top
    cornered: cython.bint = options.lost_corner and is_cornered(board)
    if options.middle_kingdom and is_near_castle(board) and not cornered:
        first_x = first_y = last_x = last_y = -(span >> 1)
    beside: Bits = around(board.land[terrain]) & features.live
    dead: Bits = box(board.left, board.top, board.right, board.bottom) & ~features.live
    best: Bits = 0
    top: cython.int = -1
    for x in range(first_x, last_x + 1):
        for y in range(first_y, last_y + 1):
            corners = corners_of(x, y, x + span, y + span)
            promise: cython.int = (
                8 * count(corners & board.land[terrain]) + 2 * count(corners & ~dead) + count(corners & beside)
            )
            promise += 64 * (cornered and corners & CASTLE != 0)
            if promise > top:
                best, top = corners, promise
    held: cython.int = count(best & board.land[terrain])
    best &= ~dead
    near: cython.int = min(count(best & around(beside) & ~beside), 2)
    is_fixed: cython.int = first_x == last_x and first_y == last_y
    activate(features, CORNERS + 25 * terrain + 5 * held + count(best))
    activate(features, CORNER_DOORS + 18 * terrain + 6 * min(count(best & beside), 2) + 2 * near + is_fixed)
    return SQUARE_PAYS * held


@cython.cfunc
@cython.nogil
def add_line_features(board: cython.pointer[Board], features: cython.pointer[ActiveFeatures]) -> cython.int:
    """Adds the neural network's inputs for the Grandeur quest to `features`, and returns its points so far.

    That optional goal gives points for each line of three crowned squares. The inputs count the free squares where a
    crown would finish a line, and the lines that lack two crowns.
    """
    crowned, free = crowned_squares(board), features.wanted
    ends: cython.int = 0
    starts: cython.int = 0
    for direction in range(4):
        step = line_step(direction)
        before, after = shifted(crowned, step), shifted(crowned, -step)
        finishing: Bits = before & shifted(crowned, 2 * step) & ~shifted(crowned, 3 * step)
        finishing |= after & shifted(crowned, -2 * step) & ~shifted(crowned, -3 * step)
        ends += count(free & (finishing | (before & after)))
        starts += count(free & ((before & shifted(free, -step)) | (after & shifted(free, step))))
        starts += count(crowned & shifted(free, step) & shifted(free, -step))
    activate(features, LINE_ENDS + min(ends, 7))
    activate(features, LINE_STARTS + min(starts, 11))
    activate(features, CROWNED + min(count(crowned), 13))
    return GRANDEUR_PAYS * crowned_lines(crowned)


@cython.cfunc
@cython.nogil
def add_bleak_features(board: cython.pointer[Board], features: cython.pointer[ActiveFeatures]) -> cython.int:
    """Adds the neural network's inputs for the Bleak King quest to `features`, and returns its points so far.

    That optional goal gives points for large regions with no crown. The inputs describe each terrain's best crownless
    region that has yet to score, and the regions that would qualify if their only crown were cancelled.
    """
    paid: cython.int = 0
    large: cython.int = 0
    middling: cython.int = 0
    for terrain in range(BLEAK_TERRAINS):
        best: cython.int = 0
        rest: Bits = board.land[terrain]
        while rest:
            region = first_patch(rest, rest)
            rest &= ~region
            size, crowns = count(region), crowns_in(board, region)
            doors: cython.int = min(count(around(region) & features.wanted), 3)
            if crowns == 1:
                large += size >= BLEAK_SIZE
                middling += BLEAK_SIZE - 2 <= size < BLEAK_SIZE and doors > 0
            elif not crowns and size >= BLEAK_SIZE:
                paid += 1
                best = best or 4 * BLEAK_SIZE + doors
            elif not crowns and doors:
                best = max(best if best < 4 * BLEAK_SIZE else 0, 4 * size + doors)
        activate(features, BARE_REGION + 24 * terrain + best)
    activate(features, NEARLY_BARE + 3 * min(large, 2) + min(middling, 2))
    return BLEAK_KING_PAYS * paid


@cython.cfunc
@cython.nogil
def add_giant_features(board: cython.pointer[Board], features: cython.pointer[ActiveFeatures]) -> cython.void:
    """Adds the neural network's inputs about giants, the expansion's pieces that each cancel a crown, to `features`.

    They say what two more giants would cost the kingdom, and what it would gain by sending one away.
    """
    cheapest: cython.int = 64
    next_cheapest: cython.int = 64
    relief: cython.int = 0
    for terrain in range(TERRAINS):
        covered: cython.int = 0
        seeds: Bits = board.land[terrain] & (coverable_squares(board) | giant_squares(board))
        while seeds:
            region = first_patch(seeds, board.land[terrain])
            seeds &= ~region
            size = count(region)
            for _ in range(min(printed_crowns_in(board, region), 2)):
                cheapest, next_cheapest = min(cheapest, size), min(next_cheapest, max(cheapest, size))
            if region & giant_squares(board):
                relief = max(relief, size)
                covered = max(covered, 2 * min(size, 8) + (around(region) & features.wanted != 0))
        if covered:
            activate(features, COVERED_REGION + 16 * terrain + covered - 2)
    activate(features, GIANTS_HELD + 10 * min(giant_count(board), 4) + min(relief, 9))
    activate(features, CHEAP_CROWNS + 8 * min(cheapest & 63, 7) + min(next_cheapest & 63, 7))


@cython.cfunc
@cython.nogil
def add_expansion_features(
    board: cython.pointer[Board],
    by_terrain: cython.pointer[cython.pointer[OpenRegions]],
    options: cython.pointer[Options],
    pool: cython.pointer[GemPool],
    points: cython.int,
    features: cython.pointer[ActiveFeatures],
) -> cython.int:
    """Appends the neural network's inputs for every expansion in play to `features`. Call `find_features` first.

    Returns `points`, which are those of the regions, with what the quests and the chests add so far.
    """
    for terrain in range(TERRAINS):
        if options.local_business >> terrain & 1:
            points += add_ring_features(board, terrain, features)
        if options.four_corners >> terrain & 1:
            points += add_corner_features(board, options, terrain, features)
    if options.lost_corner:
        points += LOST_CORNER_PAYS * is_cornered(board)
        activate(features, CORNERED + is_cornered(board) * (1 + count(around(CASTLE) & features.wanted)))
    if options.grandeur:
        points += add_line_features(board, features)
    if options.bleak_king:
        points += add_bleak_features(board, features)
    if options.giants:
        add_giant_features(board, features)
    if options.treasures:
        points += add_treasure_features(board, by_terrain, pool, points, features)
    features.rows[features.length] = FEATURES
    return points
