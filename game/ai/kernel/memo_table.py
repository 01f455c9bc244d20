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
    """Returns the table's entry for `key`. It may hold another key's data, so the caller must check `entry.key`."""
    return memo.entries + (key & memo.mask)
