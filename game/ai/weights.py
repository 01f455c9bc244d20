"""The learned value's weights: one file for each size of kingdom, written by `build_scripts/train_value.py`."""

import struct
import sys
import zlib
from array import array
from functools import cache
from pathlib import Path

from game.i18n import _
from game.resources import ASSETS

FOLDER = ASSETS / "ai"
MAGIC = b"KDVALUE1"  # The last byte is the version. A checksum follows, and then little-endian 16-bit numbers.
_HEADER = struct.Struct("<8sI")


class WeightsError(Exception):
    """The weights are missing or damaged."""


def file_name(size: int) -> str:
    return f"value-{size}x{size}.bin"


def packed(numbers: bytes) -> bytes:
    return _HEADER.pack(MAGIC, zlib.crc32(numbers)) + numbers


def load(size: int, length: int) -> bytes:
    """The `length` bytes of weights for a size of kingdom, in this machine's byte order."""
    return _read(FOLDER / file_name(size), length)


@cache
def _read(path: Path, length: int) -> bytes:
    try:
        raw = path.read_bytes()
    except OSError as error:
        problem = _("The opponents cannot think, because {file} cannot be read ({reason}). Install the game again.")
        raise WeightsError(problem.format(file=path, reason=error.strerror)) from None
    numbers = raw[_HEADER.size :]
    if len(numbers) != length or packed(numbers) != raw:
        problem = _("The opponents cannot think, because {file} is damaged. Install the game again.")
        raise WeightsError(problem.format(file=path))
    words = array("h", numbers)
    if sys.byteorder == "big":
        words.byteswap()
    return words.tobytes()
