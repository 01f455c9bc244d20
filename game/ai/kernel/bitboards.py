"""Bitboards (sets of squares held in one 64-bit word), and a random number generator.

Square x,y is bit x + 8y, modulo 64, with the castle at bit 0. A kingdom is at most seven squares across, so wherever it
grows, a blank column and a blank row keep its far sides apart. The bits therefore never have to be recentred, and one
word is enough for Mighty Duel too.
"""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits, lowest

CASTLE: Final = 1


@cython.cfunc
@cython.inline
@cython.nogil
def shifted(bits: Bits, by: cython.int) -> Bits:
    return bits << (by & 63) | bits >> (-by & 63)


@cython.cfunc
@cython.inline
@cython.nogil
def around(bits: Bits) -> Bits:
    """Returns the squares that share a side with any square in `bits`. Both sets are masks with one bit per square."""
    return shifted(bits, 1) | shifted(bits, -1) | shifted(bits, 8) | shifted(bits, -8)


@cython.cfunc
@cython.inline
@cython.nogil
def box(left: cython.int, top: cython.int, right: cython.int, bottom: cython.int) -> Bits:
    """Returns a mask with one bit set for each square of a rectangle, edges included, of at most eight by eight."""
    column: Bits = 0x0101010101010101
    row: Bits = (2 << right - left) - 1
    return shifted(row * (column >> 8 * (7 - bottom + top)), left + 8 * top)


@cython.cfunc
@cython.inline
@cython.nogil
def first_patch(seeds: Bits, within: Bits) -> Bits:
    """Returns the connected group of squares in `within` that contains the lowest-numbered square of `seeds`.

    The arguments and the result are sets of squares, held as masks with one bit per square.
    """
    patch: Bits = 0
    grown: Bits = seeds & ~(seeds - 1)
    while grown != patch:
        patch = grown
        grown = (patch | around(patch)) & within
    return patch


@cython.cfunc
@cython.inline
@cython.nogil
def nth_bit(bits: Bits, skipped: cython.int) -> cython.int:
    """Returns the position (0 to 63) of the lowest 1 in `bits`, after ignoring its `skipped` lowest 1s.

    The first five are cleared without branching, because the processor mispredicts a loop of varying length.
    """
    for step in range(5):
        bits &= bits - (step < skipped)
    for _ in range(5, skipped):
        bits &= bits - 1
    return lowest(bits)


@cython.cfunc
@cython.inline
@cython.nogil
def next_random(rng: cython.pointer[Bits]) -> Bits:
    """Advances the SplitMix64 generator whose state is at `rng`, and returns 64 random bits."""
    step: Bits = 0x9E3779B97F4A7C15
    first: Bits = 0xBF58476D1CE4E5B9
    second: Bits = 0x94D049BB133111EB
    rng[0] += step
    word: Bits = (rng[0] ^ rng[0] >> 30) * first
    word = (word ^ word >> 27) * second
    return word ^ word >> 31


@cython.cfunc
@cython.inline
@cython.nogil
def below(rng: cython.pointer[Bits], limit: cython.uint) -> cython.int:
    return cython.cast(cython.int, (next_random(rng) >> 32) * limit >> 32)


@cython.cfunc
@cython.nogil
def shuffle(rng: cython.pointer[Bits], items: cython.p_int, length: cython.int) -> cython.void:
    for last in range(length - 1, 0, -1):
        other = below(rng, last + 1)
        items[last], items[other] = items[other], items[last]
