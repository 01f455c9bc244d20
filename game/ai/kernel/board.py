"""One kingdom, held as 64-bit masks with a bit for each square: where a domino may go, and what the kingdom scores.

A *spot* is a placement encoded in one byte: the number (0 to 63) of the domino's upper or left square, plus UPRIGHT if
the domino is vertical, plus TURNED if its second half is on that square.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count, lowest
from cython.cimports.libc.string import memset

from game.ai.kernel.bitboards import CASTLE, around, below, box, first_patch, nth_bit, shifted
from game.ai.kernel.dominoes import GEM_INDEX, TERRAIN_INDEX, TERRAINS, TILES
from game.rules import Discard, Kingdom, Move, Place, Square

UPRIGHT: Final = 64
TURNED: Final = 128  # The domino's half b is on the upper or left square.
SPOTS: Final = 256
DISCARD: Final = 256
GEM_PLANES: Final = 4
LARGEST_REGION: Final = 128  # In a tie-break, one square of the largest region outweighs this many crowns.

Board: Any = cython.struct(
    land=Bits[TERRAINS],
    used=Bits,  # The land and the castle.
    crown_ones=Bits,  # A square's uncovered printed crowns, in binary.
    crown_twos=Bits,
    giant_ones=Bits,
    giant_twos=Bits,
    left=cython.schar,
    top=cython.schar,
    right=cython.schar,
    bottom=cython.schar,
    size=cython.schar,
    turns=cython.schar,  # Dominoes placed or discarded.
    discards=cython.schar,
    due=cython.schar,  # In a search: the last domino's GIANT or FOOTPRINTS mark, until its move has been made.
    digs=cython.schar,  # Its placements can find treasures.
    gem_kinds=cython.schar,  # One bit for each kind that it holds.
    has_won=cython.schar,
    earlier_chests=cython.schar,  # How many of the chests were found before its last domino.
    chests=Bits,  # The top left squares of the blocks that wait for a gem.
    skulls=Bits,
    gem_crowns=Bits[GEM_PLANES],  # A square's crowns from gems, in binary.
)


@cython.cfunc
@cython.nogil
def clear_board(board: cython.pointer[Board], size: cython.int) -> cython.void:
    memset(board, 0, cython.sizeof(Board))
    board.used, board.size = CASTLE, size


@cython.cfunc
@cython.inline
@cython.nogil
def cover(board: cython.pointer[Board], square: Bits, terrain: cython.int, crowns: cython.int) -> cython.void:
    board.land[terrain] |= square
    board.used |= square
    board.crown_ones |= square * (crowns & 1)
    board.crown_twos |= square * (crowns >> 1)


@cython.cfunc
@cython.nogil
def add_giant(board: cython.pointer[Board], square: Bits) -> cython.void:
    board.crown_twos ^= square & ~board.crown_ones
    board.crown_ones ^= square
    board.giant_twos ^= square & board.giant_ones
    board.giant_ones ^= square


@cython.cfunc
@cython.nogil
def remove_giant(board: cython.pointer[Board], square: Bits) -> cython.void:
    board.crown_twos ^= square & board.crown_ones
    board.crown_ones ^= square
    board.giant_twos ^= square & ~board.giant_ones
    board.giant_ones ^= square


@cython.cfunc
@cython.nogil
def add_gem_crowns(board: cython.pointer[Board], square: Bits, crowns: cython.int) -> cython.void:
    for _ in range(crowns):
        carry: Bits = square
        for plane in range(GEM_PLANES):
            board.gem_crowns[plane] ^= carry
            carry &= ~board.gem_crowns[plane]


@cython.cfunc
@cython.inline
@cython.nogil
def coverable_squares(board: cython.pointer[Board]) -> Bits:
    """Returns the squares with an uncovered printed crown, which are those that a giant can go on."""
    return board.crown_ones | board.crown_twos


@cython.cfunc
@cython.inline
@cython.nogil
def crowned_squares(board: cython.pointer[Board]) -> Bits:
    crowned = coverable_squares(board)
    for plane in range(GEM_PLANES if board.gem_kinds else 0):
        crowned |= board.gem_crowns[plane]
    return crowned


@cython.cfunc
@cython.inline
@cython.nogil
def giant_squares(board: cython.pointer[Board]) -> Bits:
    return board.giant_ones | board.giant_twos


@cython.cfunc
@cython.inline
@cython.nogil
def giant_count(board: cython.pointer[Board]) -> cython.int:
    return count(board.giant_ones) + 2 * count(board.giant_twos)


@cython.cfunc
def read_board(kingdom: Kingdom, discards: cython.int, board: cython.pointer[Board]) -> object:
    clear_board(board, kingdom.size)
    for (x, y), face in kingdom.land:
        cover(board, shifted(CASTLE, x + 8 * y), TERRAIN_INDEX[face.terrain], face.crowns)
    for x, y in kingdom.giants:
        add_giant(board, shifted(CASTLE, x + 8 * y))
    for move in kingdom.gems:
        board.gem_kinds |= 1 << GEM_INDEX[move.gem]
        for (x, y), corner in move.corners.items():
            add_gem_crowns(board, shifted(CASTLE, x + 8 * y), corner.crowns)
    for x, y in kingdom.skulls:
        board.skulls |= shifted(CASTLE, x + 8 * y)
    board.left, board.top, board.right, board.bottom = kingdom.bounds
    board.turns, board.discards = len(kingdom.land) // 2 + discards, discards
    return None


@cython.cfunc
@cython.inline
@cython.nogil
def first_column(board: cython.pointer[Board], margin: cython.int) -> cython.int:
    """Returns the x of the leftmost column that the kingdom can use without exceeding its maximum width.

    It looks at most `margin` columns to the left of the squares already filled.
    """
    return max(board.left - margin, board.right - board.size + 1)


@cython.cfunc
@cython.inline
@cython.nogil
def first_row(board: cython.pointer[Board], margin: cython.int) -> cython.int:
    return max(board.top - margin, board.bottom - board.size + 1)


@cython.cfunc
@cython.inline
@cython.nogil
def free_squares(board: cython.pointer[Board], margin: cython.int) -> Bits:
    """Returns a bit mask of the empty squares that the kingdom can use without exceeding its maximum size.

    It looks at most `margin` squares beyond the rectangle that the kingdom now spans.
    """
    right: cython.int = min(board.right + margin, board.left + board.size - 1)
    bottom: cython.int = min(board.bottom + margin, board.top + board.size - 1)
    return box(first_column(board, margin), first_row(board, margin), right, bottom) & ~board.used


@cython.cfunc
@cython.inline
@cython.nogil
def find_spots(board: cython.pointer[Board], number: cython.int, found: cython.pointer[Bits]) -> cython.void:
    """Finds the legal placements of domino `number`, and writes them to `found` as one bit mask per orientation.

    Each set bit is a placement's upper or left square. A domino with identical halves uses only two of the four masks.
    """
    tile = cython.address(TILES[number])
    near_a: Bits = around(board.land[tile.terrain[0]] | CASTLE)
    near_b: Bits = around(board.land[tile.terrain[1]] | CASTLE)
    for upright in range(2):
        flat: cython.int = 1 - upright
        step: cython.int = 8 if upright else 1
        right: cython.int = min(board.right + 1, board.left + board.size - 1 - flat)
        bottom: cython.int = min(board.bottom + 1, board.top + board.size - 1 - upright)
        pairs: Bits = box(first_column(board, 1 + flat), first_row(board, 1 + upright), right, bottom)
        pairs &= ~(board.used | shifted(board.used, -step))
        found[upright] = pairs & (near_a | shifted(near_b, -step))
        found[upright + 2] = 0 if tile.twin else pairs & (near_b | shifted(near_a, -step))


@cython.cfunc
@cython.nogil
def list_spots(board: cython.pointer[Board], number: cython.int, spots: cython.p_int) -> cython.int:
    """Writes the legal placements of domino `number` to `spots`, as integer codes, and returns how many there are.

    There is always at least one: a domino that fits nowhere gets the code DISCARD.
    """
    found = cython.declare(Bits[4])
    find_spots(board, number, found)
    length: cython.int = 0
    spots[0] = DISCARD
    for word in range(4):
        bits: Bits = found[word]
        while bits:
            spots[length] = 64 * word + lowest(bits)
            length += 1
            bits &= bits - 1
    return max(length, 1)


@cython.cfunc
@cython.inline
@cython.nogil
def random_spot(board: cython.pointer[Board], number: cython.int, rng: cython.pointer[Bits]) -> cython.int:
    found = cython.declare(Bits[4])
    before = cython.declare(cython.int[5])
    find_spots(board, number, found)
    before[0] = 0
    for word in range(4):
        before[word + 1] = before[word] + count(found[word])
    if not before[4]:
        return DISCARD
    index = below(rng, before[4])
    chosen: cython.int = (index >= before[1]) + (index >= before[2]) + (index >= before[3])
    return 64 * chosen + nth_bit(found[chosen], index - before[chosen])


@cython.cfunc
@cython.inline
@cython.nogil
def square_of(spot: cython.int, half: cython.int) -> Bits:
    return shifted(CASTLE, spot + (half ^ spot >> 7) * (8 if spot & UPRIGHT else 1))


@cython.cfunc
@cython.inline
@cython.nogil
def locate(board: cython.pointer[Board], spot: cython.int) -> tuple[cython.int, cython.int]:
    """Returns the x and y of the upper or left square that a domino covers in the encoded legal placement `spot`."""
    upright: cython.int = spot >> 6 & 1
    left, top = first_column(board, 2 - upright), first_row(board, 1 + upright)
    offset: cython.int = (spot - left - 8 * top) & 63
    return left + (offset & 7), top + (offset >> 3)


@cython.cfunc
@cython.inline
@cython.nogil
def lay(board: cython.pointer[Board], number: cython.int, spot: cython.int) -> cython.void:
    """Places domino `number` on the board at `spot`, or counts a discard if `spot` is DISCARD."""
    board.turns += 1
    if spot == DISCARD:
        board.discards += 1
        return
    x: cython.int
    y: cython.int
    x, y = locate(board, spot)
    upright: cython.int = spot >> 6 & 1
    board.left, board.right = min(board.left, x), max(board.right, x + 1 - upright)
    board.top, board.bottom = min(board.top, y), max(board.bottom, y + upright)
    for half in range(2):
        cover(board, square_of(spot, half), TILES[number].terrain[half], TILES[number].crowns[half])


@cython.cfunc
def move_of(board: cython.pointer[Board], spot: cython.int) -> Move:
    if spot == DISCARD:
        return Discard()
    x, y = locate(board, spot)
    first, second = Square(x, y), Square(x, y + 1) if spot & UPRIGHT else Square(x + 1, y)
    return Place(second, first) if spot & TURNED else Place(first, second)


@cython.cfunc
def square_at(board: cython.pointer[Board], bit: cython.int) -> Square:
    """Returns the kingdom's square whose number is the lowest six bits of `bit`."""
    offset: cython.int = (bit - board.left - 8 * board.top) & 63
    return Square(board.left + (offset & 7), board.top + (offset >> 3))


@cython.cfunc
@cython.inline
@cython.nogil
def printed_crowns_in(board: cython.pointer[Board], squares: Bits) -> cython.int:
    return count(squares & board.crown_ones) + 2 * count(squares & board.crown_twos)


@cython.cfunc
@cython.inline
@cython.nogil
def crowns_in(board: cython.pointer[Board], squares: Bits) -> cython.int:
    crowns = printed_crowns_in(board, squares)
    if board.gem_kinds:
        for plane in range(GEM_PLANES):
            crowns += count(squares & board.gem_crowns[plane]) << plane
    return crowns


@cython.cfunc
@cython.inline
@cython.nogil
def scoring_crowns(board: cython.pointer[Board], region: Bits) -> cython.int:
    return 0 if region & board.skulls else crowns_in(board, region)


@cython.cfunc
@cython.nogil
def region_points(board: cython.pointer[Board]) -> cython.int:
    points: cython.int = 0
    every_crown = crowned_squares(board)
    for terrain in range(TERRAINS):
        crowned: Bits = board.land[terrain] & every_crown
        while crowned:
            region = first_patch(crowned, board.land[terrain])
            points += count(region) * scoring_crowns(board, region)
            crowned &= ~region
    return points


@cython.cfunc
@cython.nogil
def tie_break(board: cython.pointer[Board]) -> cython.int:
    """Returns the number that breaks tied scores: the size of the largest region, and then the crowns that score."""
    largest: cython.int = 0
    scoring: Bits = board.used
    for terrain in range(TERRAINS):
        rest: Bits = board.land[terrain]
        while rest:
            region = first_patch(rest, rest)
            largest = max(largest, count(region))
            if region & board.skulls:
                scoring &= ~region
            rest &= ~region
    return LARGEST_REGION * largest + crowns_in(board, scoring)


@cython.cfunc
@cython.inline
@cython.nogil
def is_near_castle(board: cython.pointer[Board]) -> cython.bint:
    """Whether the castle can still end in the centre: no square is more than half the full width from it."""
    return max(-board.left, -board.top, board.right, board.bottom) <= board.size >> 1


@cython.cfunc
@cython.inline
@cython.nogil
def centred_gaps(board: cython.pointer[Board]) -> Bits:
    half: cython.int = board.size >> 1
    return box(-half, -half, half, half) & ~board.used
