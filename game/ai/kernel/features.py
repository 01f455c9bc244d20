"""What the learned value sees of a kingdom: a few dozen facts, each of which selects one row of weights.

Each constant below is the first row of one kind of fact. A change here needs the value to be trained again.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bits import CASTLE, around, first_patch, shifted
from game.ai.kernel.board import Board, centred_gaps, free_squares, is_near_castle
from game.ai.kernel.dominoes import CROWNS_IN_DECK, SQUARES_IN_DECK, TERRAINS, Options
from game.ai.kernel.survey import Holding, Region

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
FEATURES: Final = OUTSIDE + 6

MOST_GAPS: Final = 6
MOST_FACTS: Final = 6 * TERRAINS + 10 + MOST_GAPS

Facts: Any = cython.struct(
    length=cython.int,
    rows=cython.int[MOST_FACTS + 1],  # Ended by FEATURES.
    live=Bits,  # The free squares that a domino could cover.
    wanted=Bits,  # Those of them that keep Middle Kingdom, while it is possible.
)


@cython.cfunc
@cython.inline
@cython.nogil
def note(facts: cython.pointer[Facts], row: cython.int) -> cython.void:
    facts.rows[facts.length] = row
    facts.length += 1


@cython.cfunc
@cython.inline
@cython.nogil
def note_shape(
    board: cython.pointer[Board], options: cython.pointer[Options], facts: cython.pointer[Facts]
) -> cython.void:
    """The empty squares: how well dominoes can fill them, and how the bonuses stand."""
    centred: cython.int = options.middle_kingdom and is_near_castle(board)
    width: cython.int = board.right - board.left
    height: cython.int = board.bottom - board.top
    half: cython.int = board.size >> 1
    framed: cython.int = centred or width + height == 4 * half  # The final grid is known.
    free: Bits = free_squares(board, 2 if board.size == 5 else 1)
    goal: Bits = centred_gaps(board) if centred else free
    free |= goal
    facts.live, facts.wanted = free & around(free), goal & around(goal)

    chequer: Bits = 0xAA55AA55AA55AA55
    chequer = shifted(chequer, -9 * half if centred else board.left + 8 * board.top)
    waste: cython.int = count(goal & ~facts.wanted)
    rest: Bits = facts.wanted
    for _ in range(MOST_GAPS):
        if not rest:
            break
        gap = first_patch(rest, rest)
        rest &= ~gap
        uneven: cython.int = framed * abs(2 * count(gap & chequer) - count(gap))
        waste += uneven
        note(facts, GAP + 4 * (min(count(gap), 13) - 2) + (min(uneven, 2) if framed else 3))

    east, west, south, north = shifted(goal, 1), shifted(goal, -1), shifted(goal, 8), shifted(goal, -8)
    crossings: Bits = (east & west) | (south & north) | ((east | west) & (south | north))
    border: Bits = around(board.used)
    unreached: cython.int = (
        (board.left > -half) + (board.top > -half) + (board.right < half) + (board.bottom < half) if centred else 0
    )
    slack: cython.int = count(facts.wanted) - 2 * (options.turns - board.turns)
    note(facts, EXTENT + 49 * centred + 7 * max(width, height) + min(width, height))
    note(facts, WASTE + 28 * (centred + framed) + 7 * min(board.discards, 3) + min(waste, 6))
    note(facts, DEAD_ENDS + 8 * framed + min(count(facts.wanted & ~crossings), 7))
    note(facts, CASTLE_SIDES + 5 * unreached + count(around(CASTLE) & facts.wanted))
    note(facts, FRONTIER + min(count(border & facts.wanted), 23))
    note(facts, SLACK + 16 * (centred + framed) + max(0, min(slack + 6, 15)))
    note(facts, OUTSIDE + min(count(border & facts.live & ~goal), 5))


@cython.cfunc
@cython.inline
@cython.nogil
def note_terrain(terrain: cython.int, holding: cython.pointer[Holding], facts: cython.pointer[Facts]) -> Bits:
    """Returns the squares by which the main region can grow."""
    top: cython.int = 0  # A region's promise, with its index in the low bits.
    runner_up: cython.int = 0
    regions: cython.int = 0
    exposed: Bits = 0
    for index in range(holding.length):
        region = holding.regions + index
        is_open: cython.int = region.edge & facts.live != 0
        promise: cython.int = region.crowns * SQUARES_IN_DECK[terrain] + region.size * CROWNS_IN_DECK[terrain]
        promise = is_open * ((4 * promise + min(count(region.edge & facts.wanted), 3)) << 5 | index)
        runner_up = max(runner_up, min(top, promise))
        top = max(top, promise)
        regions += is_open
        exposed |= region.edge
    if not regions:
        return 0
    first: cython.int = terrain * PER_TERRAIN
    main: cython.pointer[Region] = holding.regions + (top & 31)
    doors: Bits = main.edge & facts.wanted
    access: cython.int = min(count(doors), 4)
    access += (access > 1) | ((access == 1) & (main.edge & facts.live != doors))
    note(facts, first + MAIN_SIZE + 6 * (min(main.size, 18) - 1) + access)
    note(facts, first + MAIN_CROWNS + 6 * min(main.crowns, 9) + access)
    note(facts, first + EXPOSURE + 3 * min(count(exposed & facts.wanted), 5) + min(regions, 3) - 1)
    if regions > 1:
        second = holding.regions + (runner_up & 31)
        roomy: cython.int = count(second.edge & facts.wanted) > 1
        note(facts, first + SECOND_REGION + 8 * (min(second.size, 4) - 1) + 2 * min(second.crowns, 3) + roomy)
        note_bridge(first, holding, main, facts)
    return doors


@cython.cfunc
@cython.inline
@cython.nogil
def note_bridge(
    first: cython.int, holding: cython.pointer[Holding], main: cython.pointer[Region], facts: cython.pointer[Facts]
) -> cython.void:
    """The best join of the main region with another, across one square or two."""
    doors: Bits = main.edge & facts.live
    beyond: Bits = (doors | around(doors)) & facts.live
    best: cython.int = 0
    for index in range(holding.length):
        other = holding.regions + index
        gain: cython.int = main.size * other.crowns + other.size * main.crowns + 1
        direct: cython.int = other.edge & doors != 0
        best = max(best, (other != main) * (other.edge & beyond != 0) * (2 * (gain << direct) + direct))
    if best:
        gain = (best >> 1 >> (best & 1)) - 1
        note(facts, first + BRIDGE + 2 * min(gain, 3 + (gain >> 2), 11) + (best & 1))


@cython.cfunc
@cython.inline
@cython.nogil
def gather_facts(
    board: cython.pointer[Board],
    holdings: cython.pointer[cython.pointer[Holding]],
    options: cython.pointer[Options],
    facts: cython.pointer[Facts],
) -> cython.void:
    doors = cython.declare(Bits[TERRAINS])
    beyond = cython.declare(Bits[TERRAINS])
    facts.length = 0
    note_shape(board, options, facts)
    claimed: Bits = 0
    contested: Bits = 0
    welcomed: cython.int = 0
    for terrain in range(TERRAINS):
        doors[terrain] = note_terrain(terrain, holdings[terrain], facts)
        beyond[terrain] = around(doors[terrain]) & facts.wanted
        contested |= claimed & doors[terrain]
        claimed |= doors[terrain]
        welcomed |= (around(board.land[terrain]) & facts.wanted != 0) << terrain
    for terrain in range(TERRAINS):
        room: cython.int = min(count(doors[terrain] | beyond[terrain]), 9) - 1
        own: cython.int = min(count(doors[terrain] & ~contested), 2)
        facts.rows[facts.length] = terrain * PER_TERRAIN + MAIN_ROOM + 3 * room + own
        facts.length += doors[terrain] != 0
    note(facts, WELCOMED + welcomed)

    # Where one domino could feed two main regions, for the ten pairs of terrains that the deck holds.
    with_wheat: cython.int = 0
    for terrain in range(1, TERRAINS):
        with_wheat = 2 * with_wheat + (beyond[0] & doors[terrain] != 0)
    others: cython.int = beyond[1] & doors[3] != 0
    for terrain in range(1, TERRAINS - 1):
        others = 2 * others + (beyond[terrain] & doors[terrain + 1] != 0)
    note(facts, WHEAT_FITS + with_wheat)
    note(facts, OTHER_FITS + others)
    facts.rows[facts.length] = FEATURES
