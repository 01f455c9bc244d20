"""A fixed-size hash table that caches search results. A colliding entry overwrites the old one."""

from typing import Any

import cython
from cython.cimports.intrinsics import Bits

from game.ai.kernel.bitboards import next_random

Entry: Any = cython.struct(key=Bits, low=cython.int, high=cython.int, best=cython.int)
Memo: Any = cython.struct(entries=cython.pointer[Entry], mask=cython.int)


@cython.cfunc
@cython.inline
@cython.nogil
def key_of(first: Bits, second: Bits) -> Bits:
    word: Bits = next_random(cython.address(first)) ^ second
    return next_random(cython.address(word))


@cython.cfunc
@cython.inline
@cython.nogil
def entry_for(memo: cython.pointer[Memo], key: Bits) -> cython.pointer[Entry]:
    """Returns a pointer to the place in the hash table `memo` where the cached result for `key` belongs.

    That place may hold another key's result, so the caller must check its `key` field.
    """
    return memo.entries + (key & memo.mask)
