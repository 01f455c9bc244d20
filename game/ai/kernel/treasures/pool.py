"""The gems that nobody has taken: the offer, which ones are face down, and a simulation's guess at their order."""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits
from cython.cimports.libc.string import memset

from game.ai.kernel.bitboards import shuffle
from game.ai.kernel.dominoes import GEM_INDEX, GEM_KINDS
from game.rules.treasures.supply import GemSupply

ALL_GEM_COUNT: Final = 16
OFFER: Final = 2

GemPool: Any = cython.struct(
    pile=Bits,  # The guessed order, four bits for each gem, with the top one lowest.
    face_down=cython.schar,
    offered=cython.schar,
    offer=cython.schar[OFFER],
    unseen=cython.schar[GEM_KINDS],  # The number of each kind that is face down.
)


@cython.cfunc
def read_pool(supply: GemSupply, pool: cython.pointer[GemPool]) -> object:
    memset(pool, 0, cython.sizeof(GemPool))
    pool.face_down, pool.offered = supply.face_down, len(supply.offer)
    for index, gem in enumerate(supply.offer):
        pool.offer[index] = GEM_INDEX[gem]
    for gem in supply.unseen:
        pool.unseen[GEM_INDEX[gem]] += 1
    return None


@cython.cfunc
@cython.inline
@cython.nogil
def gems_left(pool: cython.pointer[GemPool]) -> cython.int:
    return pool.face_down + pool.offered


@cython.cfunc
@cython.inline
@cython.nogil
def kinds_on_offer(pool: cython.pointer[GemPool]) -> cython.int:
    """Returns one bit for each kind of gem that is face up."""
    return (pool.offered > 0) << pool.offer[0] | (pool.offered > 1) << pool.offer[1]


@cython.cfunc
@cython.inline
@cython.nogil
def different_offers(pool: cython.pointer[GemPool]) -> cython.int:
    return pool.offered - (pool.offered == OFFER and pool.offer[0] == pool.offer[1])


@cython.cfunc
@cython.nogil
def turn_up(pool: cython.pointer[GemPool], gem: cython.int) -> cython.void:
    pool.offer[pool.offered] = gem
    pool.offered += 1
    pool.unseen[gem] -= 1
    pool.face_down -= 1


@cython.cfunc
@cython.nogil
def refill(pool: cython.pointer[GemPool]) -> cython.void:
    while pool.offered < OFFER and pool.face_down:
        turn_up(pool, pool.pile & 15)
        pool.pile >>= 4


@cython.cfunc
@cython.nogil
def take_from_offer(pool: cython.pointer[GemPool], gem: cython.int) -> cython.void:
    if pool.offer[0] == gem:
        pool.offer[0] = pool.offer[1]
    pool.offered -= 1


@cython.cfunc
@cython.nogil
def stack_pile(pool: cython.pointer[GemPool], seed: Bits, cut: cython.int) -> cython.void:
    """Guesses the order of the face-down gems: shuffled by `seed`, and then cut by `cut` places.

    Over successive cuts of one shuffle, every gem comes to the top equally often.
    """
    gems = cython.declare(cython.int[ALL_GEM_COUNT])
    length: cython.int = 0
    for kind in range(GEM_KINDS):
        for _ in range(pool.unseen[kind]):
            gems[length] = kind
            length += 1
    shuffle(cython.address(seed), gems, length)
    pool.pile = 0
    for place in range(length):
        pool.pile |= cython.cast(Bits, gems[(cut + place) % length]) << 4 * place
