"""The dominoes and the rule options, copied from the rules core into C."""

from typing import Any, Final

import cython

from game.rules import DOMINOES, Rules, Terrain

TERRAINS: Final = 6
DECK: Final = 48
KINDS: Final = 33  # Dominoes with the same two faces are one kind.
SEATS: Final = 4
ROW: Final = 4
NOBODY: Final = -1

PackedDomino: Any = cython.struct(terrain=cython.int[2], crowns=cython.int[2], kind=cython.int, twin=cython.bint)

Options: Any = cython.struct(
    players=cython.int,
    size=cython.int,
    row=cython.int,
    kings=cython.int,
    turns=cython.int,  # The dominoes that fill one kingdom.
    middle_kingdom=cython.bint,
    harmony=cython.bint,
    sudden_end=cython.bint,
)

TILES = cython.declare(PackedDomino[DECK + 1])  # By number.
SQUARES_IN_DECK = cython.declare(cython.int[TERRAINS])
CROWNS_IN_DECK = cython.declare(cython.int[TERRAINS])
TERRAIN_INDEX = {terrain: index for index, terrain in enumerate(Terrain)}


@cython.cfunc
def read_dominoes() -> object:
    kinds: dict[object, int] = {}
    for number, a, b in DOMINOES.values():
        tile: cython.pointer[PackedDomino] = TILES + cython.cast(cython.int, number)
        tile.kind = kinds.setdefault((a, b), len(kinds))
        tile.twin = a == b
        for half, face in enumerate((a, b)):
            tile.terrain[half] = TERRAIN_INDEX[face.terrain]
            tile.crowns[half] = face.crowns
            SQUARES_IN_DECK[tile.terrain[half]] += 1
            CROWNS_IN_DECK[tile.terrain[half]] += face.crowns
    if len(kinds) != KINDS:
        raise ImportError("the kernel was compiled for other dominoes")
    return None


read_dominoes()


def supports(rules: Rules) -> bool:
    """The kernel's arrays are fixed and unchecked, and it scores only what it knows."""
    fits = rules.players <= SEATS and max(rules.row, rules.kings) <= ROW and rules.size in (5, 7)
    known = {bonus.key for bonus in rules.bonuses} <= {"middle_kingdom", "harmony"}
    return fits and known and rules.dominoes == DOMINOES


@cython.cfunc
def read_options(rules: Rules, options: cython.pointer[Options]) -> object:
    if not supports(rules):
        raise ValueError(f"the kernel does not support {rules}")
    options.players, options.size, options.row, options.kings = rules.players, rules.size, rules.row, rules.kings
    options.turns = rules.rounds * rules.kings_each
    options.middle_kingdom, options.harmony, options.sudden_end = rules.middle_kingdom, rules.harmony, rules.sudden_end
    return None


@cython.cfunc
@cython.nogil
def show_row(drawn: cython.p_int, length: cython.int, row: cython.p_int) -> cython.void:
    for index in range(length):
        rank: cython.int = 0
        for other in range(length):
            rank += drawn[other] < drawn[index]
        row[rank] = drawn[index]
