"""The dominoes, the gems and the rule options, copied from `game.rules` into C structs.

Here the dominoes are numbered from 1 to 60, in the order in which they lie in a row, so the expansion's lettered
dominoes come first.
"""

from typing import Any, Final

import cython

from game.rules import ALL_DOMINOES, DOMINOES, Gem, Mark, Rules, Terrain
from game.rules.options import QUESTS_DRAWN
from game.rules.quests import BLEAK_KING, FOUR_CORNERS, GRANDEUR, LOCAL_BUSINESS, LOST_CORNER

TERRAINS: Final = 6
DECK: Final = 60
KINDS: Final = 44  # Dominoes with the same two faces and the same mark are one kind.
SEATS: Final = 5
ROW: Final = 5
NOBODY: Final = -1
GIANT: Final = 1
FOOTPRINTS: Final = 2
GEM: Final = 3
GEM_KINDS: Final = 6
WINNING_KINDS: Final = 5
SKULL_CORNER: Final = -1

PackedDomino: Any = cython.struct(
    terrain=cython.int[2], crowns=cython.int[2], kind=cython.int, twin=cython.bint, mark=cython.int
)

Options: Any = cython.struct(
    players=cython.int,
    size=cython.int,
    drawn=cython.int,  # The dominoes drawn for each row.
    row=cython.int,  # Those of them that can be picked.
    slot_of=cython.int[ROW],  # The slot for each drawn domino, in numerical order. Those set aside go last.
    kings=cython.int,
    turns=cython.int,  # The dominoes that fill one kingdom.
    first_domino=cython.int,
    dominoes=cython.int,
    middle_kingdom=cython.bint,
    harmony=cython.bint,
    sudden_end=cython.bint,
    giants=cython.bint,
    quests=cython.bint,
    local_business=cython.int,  # One bit for each terrain.
    four_corners=cython.int,
    lost_corner=cython.bint,
    grandeur=cython.bint,
    bleak_king=cython.bint,
    treasures=cython.bint,
    has_expansion=cython.bint,
)

TILES = cython.declare(PackedDomino[DECK + 1])
SQUARES_IN_DECK = cython.declare(cython.int[TERRAINS])
CROWNS_IN_DECK = cython.declare(cython.int[TERRAINS])
PAIRS_IN_DECK = cython.declare(cython.int[TERRAINS * TERRAINS])  # By the lower terrain, and then the higher.
GEM_CORNERS = cython.declare(cython.int[4 * GEM_KINDS])  # The crowns on each, or SKULL_CORNER.
GEMS_IN_ORDER = tuple(Gem)
GEM_INDEX = {gem: index for index, gem in enumerate(Gem)}
TERRAIN_INDEX = {terrain: index for index, terrain in enumerate(Terrain)}
PACKED = {number: packed for packed, number in enumerate(sorted(ALL_DOMINOES), 1)}
UNPACKED = {packed: number for number, packed in PACKED.items()}


@cython.cfunc
def read_dominoes() -> object:
    kinds: dict[object, int] = {}
    for domino in ALL_DOMINOES.values():
        tile: cython.pointer[PackedDomino] = TILES + cython.cast(cython.int, PACKED[domino.number])
        tile.kind = kinds.setdefault((domino.a, domino.b, domino.mark), len(kinds))
        tile.twin = domino.a == domino.b
        tile.mark = {None: 0, Mark.GIANT: GIANT, Mark.FOOTPRINTS: FOOTPRINTS}[domino.mark]
        for half, face in enumerate((domino.a, domino.b)):
            tile.terrain[half] = TERRAIN_INDEX[face.terrain]
            tile.crowns[half] = face.crowns
            if domino.number in DOMINOES:
                SQUARES_IN_DECK[tile.terrain[half]] += 1
                CROWNS_IN_DECK[tile.terrain[half]] += face.crowns
        lower, higher = sorted((tile.terrain[0], tile.terrain[1]))
        PAIRS_IN_DECK[TERRAINS * lower + higher] += domino.number in DOMINOES
    for index, corner in enumerate([corner for gem in Gem for corner in gem.corners()]):
        GEM_CORNERS[index] = SKULL_CORNER if corner.skull else corner.crowns
    if len(kinds) != KINDS or len(PACKED) != DECK:
        raise ImportError("the kernel was compiled for other dominoes")
    return None


read_dominoes()


def supports(rules: Rules) -> bool:
    """Whether the compiled kernel can play by these rules.

    Its arrays have fixed sizes and no bounds checks, and it knows only some bonuses, quests and expansions.
    """
    fits = rules.players <= SEATS and max(rules.row, rules.kings) <= ROW and rules.size in (5, 7)
    quests = {*LOCAL_BUSINESS.values(), *FOUR_CORNERS.values(), LOST_CORNER, GRANDEUR, BLEAK_KING}
    known = {bonus.key for bonus in rules.bonuses} <= {"middle_kingdom", "harmony"} and quests >= {
        *rules.quests_in_play
    }
    known = known and {each.key for each in rules.expansions} <= {"giants", "treasures"}
    return fits and known and len(rules.quests) <= QUESTS_DRAWN and rules.dominoes in (DOMINOES, ALL_DOMINOES)


@cython.cfunc
def read_options(rules: Rules, options: cython.pointer[Options]) -> object:
    if not supports(rules):
        raise ValueError(f"the kernel does not support {rules}")
    options.players, options.size, options.kings = rules.players, rules.size, rules.kings
    options.drawn, options.row, options.turns = rules.row, rules.slots, rules.rounds * rules.kings_each
    for slot, rank in enumerate(sorted(range(rules.row), key=rules.set_aside.__contains__)):
        options.slot_of[rank] = slot
    options.first_domino, options.dominoes = PACKED[min(rules.dominoes)], len(rules.dominoes)
    options.middle_kingdom, options.harmony, options.sudden_end = rules.middle_kingdom, rules.harmony, rules.sudden_end
    quests = rules.quests_in_play
    options.giants, options.quests = rules.giants, bool(quests)
    options.treasures, options.has_expansion = rules.treasures, rules.has_expansion
    options.local_business = options.four_corners = 0
    for terrain, index in TERRAIN_INDEX.items():
        options.local_business |= (LOCAL_BUSINESS[terrain] in quests) << index
        options.four_corners |= (FOUR_CORNERS[terrain] in quests) << index
    options.lost_corner, options.grandeur = LOST_CORNER in quests, GRANDEUR in quests
    options.bleak_king = BLEAK_KING in quests
    return None


@cython.cfunc
@cython.nogil
def fill_deck(options: cython.pointer[Options], deck: cython.p_int) -> cython.void:
    first, length = options.first_domino, options.dominoes
    for index in range(length):
        deck[index] = first + index


@cython.cfunc
@cython.nogil
def show_row(options: cython.pointer[Options], drawn: cython.p_int, row: cython.p_int) -> cython.void:
    """Lays out the newly `drawn` dominoes in `row`, in numerical order.

    Under some rules a drawn domino is removed before anyone picks. Any such dominoes go at the end of `row`.
    """
    length = options.drawn
    for index in range(length):
        rank: cython.int = 0
        for other in range(length):
            rank += drawn[other] < drawn[index]
        row[options.slot_of[rank]] = drawn[index]
