"""The *learned value*: a neural network that estimates the points that a kingdom will still gain.

It has two parts. A small network turns a seat's *context* (the rules, the turns left, the unseen dominoes and what the
rivals collect) into a *head*, once. A head is the biases and output weights of the main network, which then costs only
a sum of a few dozen rows for each placement.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import count
from cython.cimports.libc.string import memset

from game.ai.kernel.bitboards import around
from game.ai.kernel.board import Board, crowns_in, free_squares, giant_count
from game.ai.kernel.dominoes import FOOTPRINTS, GIANT, ROW, TERRAINS, TILES, WINNING_KINDS, Options
from game.ai.kernel.growing_regions import Survey, take_survey
from game.ai.kernel.treasures.blocks import find_open_blocks
from game.ai.kernel.treasures.features import new_in_pile, stage_of
from game.ai.kernel.treasures.pool import GemPool, gems_left, kinds_on_offer
from game.ai.kernel.treasures.worth import POINTS_A_TURN
from game.ai.kernel.value_features import FEATURES, FEATURES_WITHOUT_TREASURES, ActiveFeatures

POINT: Final = 256
MOST_TURNS: Final = 24
UNITS: Final = 128
CONTEXT_UNITS: Final = 64

# Where each group of inputs starts in a context. The inputs count in 256ths.
TURNS_LEFT: Final = 0
SET_UP: Final = TURNS_LEFT + MOST_TURNS + 1
SUPPLY: Final = SET_UP + 7
RIVALS: Final = SUPPLY + 4 * TERRAINS
RIVALS_REGIONS: Final = RIVALS + 2 * TERRAINS
GIANTS: Final = RIVALS_REGIONS + 2 * TERRAINS
QUESTS: Final = GIANTS + 7
TREASURES: Final = QUESTS + 2 * TERRAINS + 5
CONTEXT: Final = TREASURES + 23

HEAD: Final = 2 * UNITS + 1 + ROW

Weights: Any = cython.struct(
    rows=cython.short[FEATURES * UNITS],  # In 1024ths.
    context=cython.short[CONTEXT_UNITS * CONTEXT],  # In 1024ths.
    head=cython.short[HEAD * CONTEXT_UNITS],  # In 2048ths.
    head_bias=cython.short[HEAD],  # In 2048ths.
)

Head: Any = cython.struct(
    bias=cython.short[UNITS],
    worth=cython.short[UNITS],
    base=cython.int,
    order=cython.int[ROW],  # What it is worth to have a king on each slot.
)

TerrainCounts: Any = cython.struct(
    squares=cython.int[TERRAINS],
    crowns=cython.int[TERRAINS],
    dominoes=cython.int,
    marks=cython.int[FOOTPRINTS + 1],  # Dominoes with each mark. For a kingdom, marks[GIANT] is its giants.
    open_squares=cython.int[TERRAINS],  # In a kingdom: the most in one region that can still grow.
    open_crowns=cython.int[TERRAINS],
    pace=cython.int,  # A kingdom's points, less what its turns so far usually bring.
    gem_kinds=cython.int,
    triples=cython.int,  # Its blocks that lack one square for a treasure.
    pairs=cython.int,  # Those that lack two.
)

LAYERS = {
    "rows": (FEATURES, UNITS),
    "context": (CONTEXT_UNITS, CONTEXT),
    "head": (HEAD, CONTEXT_UNITS),
    "head_bias": (HEAD,),
}
# An expansion's inputs come after all earlier ones, so the files of earlier networks just lack them.
SMALLER_LAYERS = LAYERS | {"rows": (FEATURES_WITHOUT_TREASURES, UNITS), "context": (CONTEXT_UNITS, TREASURES)}
SHAPES = {"base": SMALLER_LAYERS, "giants": SMALLER_LAYERS, "treasures": LAYERS}


@cython.cfunc
@cython.nogil
def tally_domino(tally: cython.pointer[TerrainCounts], number: cython.int, times: cython.int) -> cython.void:
    tally.dominoes += times
    tally.marks[TILES[number].mark] += times
    for half in range(2):
        tally.squares[TILES[number].terrain[half]] += times
        tally.crowns[TILES[number].terrain[half]] += times * TILES[number].crowns[half]


@cython.cfunc
@cython.nogil
def tally_dominoes(tally: cython.pointer[TerrainCounts], numbers: cython.p_int, length: cython.int) -> cython.void:
    memset(tally, 0, cython.sizeof(TerrainCounts))
    for index in range(length):
        tally_domino(tally, numbers[index], 1)


@cython.cfunc
@cython.nogil
def tally_board(tally: cython.pointer[TerrainCounts], board: cython.pointer[Board]) -> cython.void:
    survey = cython.declare(Survey)
    take_survey(board, cython.address(survey))
    memset(tally, 0, cython.sizeof(TerrainCounts))
    tally.dominoes, tally.marks[GIANT] = board.turns, giant_count(board)
    for terrain in range(TERRAINS):
        for index in range(survey.by_terrain[terrain].length):
            region = survey.by_terrain[terrain].regions + index
            tally.open_squares[terrain] = max(tally.open_squares[terrain], region.size)
            tally.open_crowns[terrain] = max(tally.open_crowns[terrain], region.crowns)
        tally.squares[terrain] = count(board.land[terrain])
        tally.crowns[terrain] = crowns_in(board, board.land[terrain])
    tally.pace, tally.gem_kinds = survey.points - POINTS_A_TURN * board.turns, board.gem_kinds
    if board.digs:
        free = free_squares(board, 1)
        blocks = find_open_blocks(board, free & around(free))
        tally.triples, tally.pairs = count(blocks.triples), count(blocks.pairs)


@cython.cfunc
@cython.nogil
def describe_context(
    options: cython.pointer[Options],
    unseen: cython.pointer[TerrainCounts],
    held: cython.pointer[TerrainCounts],
    pool: cython.pointer[GemPool],
    seat: cython.int,
    left: cython.int,
    context: cython.p_short,
) -> cython.void:
    """Fills `context` with the neural network's inputs for the rules, turns left, unseen dominoes and rivals.

    `held` counts each seat's squares and crowns by terrain. `left` is the number of dominoes that `seat` will still
    get, which is at least one.
    """
    memset(context, 0, CONTEXT * cython.sizeof(cython.short))
    context[TURNS_LEFT] = 256 * left // options.turns
    context[TURNS_LEFT + left] = 256
    context[SET_UP + min(options.players, 4) - 2] = 256
    context[SET_UP + 3] = 256 * (options.row - options.kings)
    context[SET_UP + 4] = 256 * options.middle_kingdom
    context[SET_UP + 5] = 256 * options.harmony
    context[SET_UP + 6] = 256 * options.sudden_end
    for terrain in range(TERRAINS):
        supply = context + SUPPLY + 4 * terrain
        supply[0] = 512 * unseen.squares[terrain] // max(unseen.dominoes, 1)
        supply[1] = 1024 * unseen.crowns[terrain] // max(unseen.dominoes, 1)
        supply[2] = 2 * supply[0] * left // options.turns
        supply[3] = 2 * supply[1] * left // options.turns
        appetite = context + RIVALS + 2 * terrain
        regions = context + RIVALS_REGIONS + 2 * terrain
        for rival in range(options.players):
            if rival != seat:
                appetite[0] = max(appetite[0], 512 * held[rival].squares[terrain] // options.turns)
                appetite[1] = max(appetite[1], 1024 * held[rival].crowns[terrain] // options.turns)
                regions[0] = max(regions[0], 512 * held[rival].open_squares[terrain] // options.turns)
                regions[1] = max(regions[1], 1024 * held[rival].open_crowns[terrain] // options.turns)
    if options.giants:
        describe_giants(options, unseen, held, seat, left, context + GIANTS)
    if options.quests:
        describe_quests(options, context + SUPPLY, context + QUESTS)
    if options.treasures:
        describe_treasures(options, held, pool, seat, context + TREASURES)


@cython.cfunc
@cython.nogil
def describe_treasures(
    options: cython.pointer[Options],
    held: cython.pointer[TerrainCounts],
    pool: cython.pointer[GemPool],
    seat: cython.int,
    inputs: cython.p_short,
) -> cython.void:
    """Fills `inputs` with the gems that are left, the best rival's points, and how near the rivals are to five gems."""
    inputs[0], inputs[1], inputs[2] = 256, 16 * gems_left(pool), 64 * max(0, 4 - gems_left(pool))
    inputs[3] = -1024
    for rival in range(options.players):
        if rival != seat:
            inputs[3] = max(inputs[3], min(8 * held[rival].pace, 1024))
            ready: cython.int = min(2 * held[rival].triples + held[rival].pairs, 12)
            inputs[4] += 32 * ready // (options.players - 1)
            stage = stage_of(held[rival].gem_kinds, pool)
            if stage == 1:
                inputs[5] = 256
            elif 1 < stage < WINNING_KINDS:
                own = inputs + 6 + 5 * (stage - 2)
                on_offer: cython.int = count(kinds_on_offer(pool) & ~held[rival].gem_kinds)
                own[0], own[1], own[2] = 256, max(own[1], 128 * on_offer), max(own[2], 48 * ready)
                own[3] = max(own[3], 48 * ready * (on_offer > 0))
                own[4] = max(own[4], 2 * new_in_pile(held[rival].gem_kinds, pool))
            inputs[21] += 64 * count(held[rival].gem_kinds) // (options.players - 1)
            inputs[22] = max(inputs[22], 256 * (stage == WINNING_KINDS))


@cython.cfunc
@cython.nogil
def describe_giants(
    options: cython.pointer[Options],
    unseen: cython.pointer[TerrainCounts],
    held: cython.pointer[TerrainCounts],
    seat: cython.int,
    left: cython.int,
    inputs: cython.p_short,
) -> cython.void:
    inputs[0], inputs[1] = 256, 256 * (options.players == 5)
    for mark in range(GIANT, FOOTPRINTS + 1):
        inputs[2 * mark] = 1024 * unseen.marks[mark] // max(unseen.dominoes, 4)
        inputs[2 * mark + 1] = 2 * inputs[2 * mark] * left // options.turns
    for rival in range(options.players):
        inputs[6] += (rival != seat) * 128 * held[rival].marks[GIANT] // (options.players - 1)


@cython.cfunc
@cython.nogil
def describe_quests(options: cython.pointer[Options], supply: cython.p_short, inputs: cython.p_short) -> cython.void:
    """Fills `inputs` with numbers that tell the neural network which quests (goals for extra points) are in play.

    The last two estimate how many squares of the terrains that the quests reward are still to come. They are taken from
    `supply`, which describes the unseen dominoes.
    """
    inputs[2 * TERRAINS] = 256 * options.lost_corner
    inputs[2 * TERRAINS + 1] = 256 * options.grandeur
    inputs[2 * TERRAINS + 2] = 256 * options.bleak_king
    for terrain in range(TERRAINS):
        for kind in range(2):
            if (options.four_corners if kind else options.local_business) >> terrain & 1:
                inputs[2 * terrain + kind] = 256
                inputs[2 * TERRAINS + 3 + kind] += supply[4 * terrain + 2]


@cython.cfunc
@cython.inline
@cython.nogil
def dot(first: cython.p_short, second: cython.p_short, length: cython.int) -> cython.int:
    total: cython.int = 0
    index: cython.int
    for index in range(length):
        total += first[index] * second[index]
    return total


@cython.cfunc
@cython.nogil
def compute_head(
    weights: cython.pointer[Weights],
    options: cython.pointer[Options],
    context: cython.p_short,
    head: cython.pointer[Head],
) -> cython.void:
    """Computes the biases and output weights of the neural network that evaluates kingdoms, and writes them to `head`.

    A second, smaller network derives them from `context`: the rules, the turns left, the unseen dominoes and the
    rivals' terrains.
    """
    hidden = cython.declare(cython.short[CONTEXT_UNITS])
    sums = cython.declare(cython.int[HEAD])
    for unit in range(CONTEXT_UNITS):
        row: cython.p_short = weights.context + unit * CONTEXT
        total = dot(row, context, CONTEXT) if options.treasures else dot(row, context, TREASURES)
        hidden[unit] = max(0, min(total >> 8, 6 * 1024))
    for output in range(HEAD):
        sums[output] = dot(weights.head + output * CONTEXT_UNITS, hidden, CONTEXT_UNITS)
        sums[output] += 1024 * weights.head_bias[output] + 512
    # The sums are fixed-point, with 21 fractional bits. 1.0 means 8 points in `worth` and `order`, and 32 in `base`.
    for unit in range(UNITS):
        head.bias[unit] = sums[unit] >> 11
        head.worth[unit] = sums[UNITS + unit] >> 10
    head.base = sums[2 * UNITS] >> 8
    for slot in range(ROW):
        head.order[slot] = sums[2 * UNITS + 1 + slot] >> 10


@cython.cfunc
@cython.inline
@cython.nogil
def points_to_come(
    weights: cython.pointer[Weights], head: cython.pointer[Head], features: cython.pointer[ActiveFeatures]
) -> cython.int:
    """Runs the neural network on a kingdom's `features`, and returns its expected further gain in 256ths of a point.

    `head` holds the network's biases and output weights. The code is plain loops over 16-bit numbers, which compilers
    turn into fast vector instructions.
    """
    units = cython.declare(cython.short[UNITS])
    unit: cython.int
    for unit in range(UNITS):
        units[unit] = head.bias[unit]
    feature: cython.p_int = features.rows
    while feature[0] != FEATURES:  # With a counted loop here, GCC fuses iterations and stops vectorising.
        row: cython.p_short = weights.rows + feature[0] * UNITS
        for unit in range(UNITS):
            units[unit] += row[unit]
        feature += 1
    floor: cython.short = 0
    ceiling: cython.short = 1024
    for unit in range(UNITS):
        level: cython.short = min(max(units[unit], floor), ceiling)
        level <<= 3
        units[unit] = level * level >> 16
    return head.base + (dot(units, head.worth, UNITS) >> 10)
