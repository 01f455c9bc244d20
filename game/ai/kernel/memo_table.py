"""A table of what a search has found. A new entry takes the place of an old one, so anything may be forgotten."""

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
    """It holds what is known of this key only if its own key is the same."""
    return memo.entries + (key & memo.mask)
