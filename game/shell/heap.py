"""Handing freed memory back to the system."""

import ctypes
import sys


def trim() -> None:
    """glibc keeps what the images of an earlier window size took, some 70 MB, unless it is asked."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)
