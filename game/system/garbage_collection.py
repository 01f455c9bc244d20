"""Returns freed memory to the system, and keeps the garbage collector's pauses short."""

import ctypes
import gc
import sys
from functools import cache


def release_freed_memory() -> None:
    """Asks Linux's C library, glibc, to return freed memory to the system. It does nothing on other systems.

    Without this, glibc keeps some 70 MB from images that were discarded when the window was resized.
    """
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)


@cache
def freeze_startup_objects() -> None:
    """Freezes start-up objects, so the garbage collector stops scanning them. Only the first call has any effect.

    Scanning them would stall the window for 50 ms at each full collection.
    """
    gc.freeze()
