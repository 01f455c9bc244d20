"""Keeping the memory small, and its upkeep out of the frames."""

import ctypes
import gc
import sys
from functools import cache


def trim() -> None:
    """glibc keeps what the images of an earlier window size took, some 70 MB, unless it is asked."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)


@cache
def settle() -> None:
    """Once: spares the collector the program itself, which would stop the window for 50 ms at each full pass."""
    gc.freeze()
