"""The learned value: the points that a kingdom will still gain.

It has two parts. A small network turns a seat's *scene* (the rules, the turns left, the unseen dominoes and what
the rivals collect) into a *stance*, once. A stance is the biases and output weights of the main network, which
then costs only a sum of a few dozen rows for each placement.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import count
from cython.cimports.libc.string import memset

from game.ai.kernel.board import Board, crowns_in
from game.ai.kernel.dominoes import ROW, TERRAINS, TILES, Options
from game.ai.kernel.features import FEATURES, Facts

POINT: Final = 256
MOST_TURNS: Final = 24
UNITS: Final = 96
SCENE_UNITS: Final = 48

# A scene's inputs, each in 256ths.
TURNS_LEFT: Final = 0
SET_UP: Final = TURNS_LEFT + MOST_TURNS + 1
SUPPLY: Final = SET_UP + 7
RIVALS: Final = SUPPLY + 4 * TERRAINS
SCENE: Final = RIVALS + 2 * TERRAINS

STANCE: Final = 2 * UNITS + 1 + ROW

Weights: Any = cython.struct(
    rows=cython.short[FEATURES * UNITS],  # In 1024ths.
    scene=cython.short[SCENE_UNITS * SCENE],  # In 1024ths.
    stance=cython.short[STANCE * SCENE_UNITS],  # In 2048ths.
    stance_bias=cython.short[STANCE],  # In 2048ths.
)

Stance: Any = cython.struct(
    bias=cython.short[UNITS],
    worth=cython.short[UNITS],
    base=cython.int,
    order=cython.int[ROW],  # What it is worth to have a king on each slot.
)

Tally: Any = cython.struct(squares=cython.int[TERRAINS], crowns=cython.int[TERRAINS], dominoes=cython.int)

SHAPES = {
    "rows": (FEATURES, UNITS),
    "scene": (SCENE_UNITS, SCENE),
    "stance": (STANCE, SCENE_UNITS),
    "stance_bias": (STANCE,),
}


@cython.cfunc
@cython.nogil
def tally_domino(tally: cython.pointer[Tally], number: cython.int) -> cython.void:
    tally.dominoes += 1
    for half in range(2):
        tally.squares[TILES[number].terrain[half]] += 1
        tally.crowns[TILES[number].terrain[half]] += TILES[number].crowns[half]


@cython.cfunc
@cython.nogil
def tally_dominoes(tally: cython.pointer[Tally], numbers: cython.p_int, length: cython.int) -> cython.void:
    memset(tally, 0, cython.sizeof(Tally))
    for index in range(length):
        tally_domino(tally, numbers[index])


@cython.cfunc
@cython.nogil
def tally_board(tally: cython.pointer[Tally], board: cython.pointer[Board]) -> cython.void:
    tally.dominoes = board.turns
    for terrain in range(TERRAINS):
        tally.squares[terrain] = count(board.land[terrain])
        tally.crowns[terrain] = crowns_in(board, board.land[terrain])


@cython.cfunc
@cython.nogil
def describe_scene(
    options: cython.pointer[Options],
    unseen: cython.pointer[Tally],
    held: cython.pointer[Tally],
    seat: cython.int,
    left: cython.int,
    scene: cython.p_short,
) -> cython.void:
    """`held` has a tally for each seat, and `left` is the number of dominoes still to come, at least one."""
    memset(scene, 0, SCENE * cython.sizeof(cython.short))
    scene[TURNS_LEFT] = 256 * left // options.turns
    scene[TURNS_LEFT + left] = 256
    scene[SET_UP + options.players - 2] = 256
    scene[SET_UP + 3] = 256 * (options.row - options.kings)
    scene[SET_UP + 4] = 256 * options.middle_kingdom
    scene[SET_UP + 5] = 256 * options.harmony
    scene[SET_UP + 6] = 256 * options.sudden_end
    for terrain in range(TERRAINS):
        supply = scene + SUPPLY + 4 * terrain
        supply[0] = 512 * unseen.squares[terrain] // max(unseen.dominoes, 1)
        supply[1] = 1024 * unseen.crowns[terrain] // max(unseen.dominoes, 1)
        supply[2] = 2 * supply[0] * left // options.turns
        supply[3] = 2 * supply[1] * left // options.turns
        appetite = scene + RIVALS + 2 * terrain
        for rival in range(options.players):
            if rival != seat:
                appetite[0] = max(appetite[0], 512 * held[rival].squares[terrain] // options.turns)
                appetite[1] = max(appetite[1], 1024 * held[rival].crowns[terrain] // options.turns)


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
def take_stance(weights: cython.pointer[Weights], scene: cython.p_short, stance: cython.pointer[Stance]) -> cython.void:
    hidden = cython.declare(cython.short[SCENE_UNITS])
    sums = cython.declare(cython.int[STANCE])
    for unit in range(SCENE_UNITS):
        hidden[unit] = max(0, min(dot(weights.scene + unit * SCENE, scene, SCENE) >> 8, 6 * 1024))
    for output in range(STANCE):
        sums[output] = dot(weights.stance + output * SCENE_UNITS, hidden, SCENE_UNITS)
        sums[output] += 1024 * weights.stance_bias[output] + 512
    # A sum counts in 2**21ths. One of worth or order stands for 8 points, and one of base for 32.
    for unit in range(UNITS):
        stance.bias[unit] = sums[unit] >> 11
        stance.worth[unit] = sums[UNITS + unit] >> 10
    stance.base = sums[2 * UNITS] >> 8
    for slot in range(ROW):
        stance.order[slot] = sums[2 * UNITS + 1 + slot] >> 10


@cython.cfunc
@cython.inline
@cython.nogil
def points_to_come(
    weights: cython.pointer[Weights], stance: cython.pointer[Stance], facts: cython.pointer[Facts]
) -> cython.int:
    """Plain loops over 16-bit numbers, which compilers turn into SSE2 or NEON."""
    units = cython.declare(cython.short[UNITS])
    unit: cython.int
    for unit in range(UNITS):
        units[unit] = stance.bias[unit]
    fact: cython.p_int = facts.rows
    while fact[0] != FEATURES:  # Given a counted loop here, GCC fuses its turns and stops vectorising.
        row: cython.p_short = weights.rows + fact[0] * UNITS
        for unit in range(UNITS):
            units[unit] += row[unit]
        fact += 1
    floor: cython.short = 0
    ceiling: cython.short = 1024
    for unit in range(UNITS):
        level: cython.short = min(max(units[unit], floor), ceiling)
        level <<= 3
        units[unit] = level * level >> 16
    return stance.base + (dot(units, stance.worth, UNITS) >> 10)
