"""Loads the weights of the neural network that estimates a kingdom's final score.

There is a file for each size of kingdom, and another for that size with giants or quests.
"""

import struct
import sys
import zlib
from array import array
from collections.abc import Mapping
from functools import cache
from math import prod
from pathlib import Path

from game.asset_paths import ASSETS
from game.i18n import _
from game.rules import Rules

FOLDER = ASSETS / "ai"
MAGIC = b"KDVALUE2"  # The last byte is the version.
_HEADER = struct.Struct("<8sII")  # MAGIC, the shape's hash and a checksum. Little-endian 16-bit numbers follow.

Shapes = Mapping[str, tuple[int, ...]]  # Each layer's name and size, in the order of the file.


class WeightsError(Exception):
    """The file that holds the AI's neural network weights is missing or damaged."""


def file_name(size: int, *, expansion: bool = False) -> str:
    return f"value-{size}x{size}{'-giants' * expansion}.bin"


def shape_hash(shapes: Shapes) -> int:
    """Returns a hash of the layers' names and sizes, so that weights for a different network are rejected."""
    return zlib.crc32(repr(list(shapes.items())).encode())


def packed(numbers: bytes, shapes: Shapes) -> bytes:
    """Returns the contents of a file of neural network weights: a header, and then the weights `numbers`.

    The header holds the format's version, a hash of the layer sizes `shapes`, and a checksum.
    """
    return _HEADER.pack(MAGIC, shape_hash(shapes), zlib.crc32(numbers)) + numbers


def for_rules(rules: Rules, shapes: Shapes) -> bytes:
    return load(rules.size, shapes, expansion=rules.has_age_of_giants)


def load(size: int, shapes: Shapes, *, expansion: bool = False) -> bytes:
    """Returns the neural network's weights for kingdoms `size` squares across, in this machine's byte order.

    `shapes` gives the expected layer sizes, and `expansion` selects the network for games with the expansion. Raises
    WeightsError if the file is missing or damaged.
    """
    return _read(FOLDER / file_name(size, expansion=expansion), tuple(shapes.items()))


@cache
def _read(path: Path, layers: tuple[tuple[str, tuple[int, ...]], ...]) -> bytes:
    try:
        raw = path.read_bytes()
    except OSError as error:
        problem = _("The opponents cannot think, because {file} cannot be read ({reason}). Install the game again.")
        raise WeightsError(problem.format(file=path, reason=error.strerror)) from None
    numbers = raw[_HEADER.size :]
    if len(numbers) != 2 * sum(prod(shape) for _name, shape in layers) or packed(numbers, dict(layers)) != raw:
        problem = _("The opponents cannot think, because {file} is damaged. Install the game again.")
        raise WeightsError(problem.format(file=path))
    words = array("h", numbers)
    if sys.byteorder == "big":
        words.byteswap()
    return words.tobytes()
