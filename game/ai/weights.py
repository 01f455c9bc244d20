"""Loads the weights of the neural network that estimates a kingdom's final score.

For each size of kingdom there is a file for the base game, one for giants or quests, and one for any game with
treasures.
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
Layers = tuple[tuple[str, tuple[int, ...]], ...]


class WeightsError(Exception):
    """The file that holds the AI's neural network weights is missing or damaged."""


def network_for(rules: Rules) -> str:
    """Returns the name of the network that plays by these rules. Each also knows the expansions before its own."""
    return "treasures" if rules.treasures else "giants" if rules.has_age_of_giants else "base"


def file_name(size: int, network: str = "base") -> str:
    return f"value-{size}x{size}{f'-{network}' * (network != 'base')}.bin"


def shape_hash(shapes: Shapes) -> int:
    """Returns a hash of the layers' names and sizes, so that weights for a different network are rejected."""
    return zlib.crc32(repr(list(shapes.items())).encode())


def packed(numbers: bytes, shapes: Shapes) -> bytes:
    """Returns the contents of a file of neural network weights: a header, and then the weights `numbers`.

    The header holds the format's version, a hash of the layer sizes `shapes`, and a checksum.
    """
    return _HEADER.pack(MAGIC, shape_hash(shapes), zlib.crc32(numbers)) + numbers


def for_rules(rules: Rules, shapes: Mapping[str, Shapes]) -> bytes:
    return load(rules.size, network_for(rules), shapes)


def load(size: int, network: str, shapes: Mapping[str, Shapes]) -> bytes:
    """Returns a network's weights for kingdoms `size` squares across, as the kernel takes them.

    `shapes` gives the layer sizes in each network's file. The kernel's own are the last and largest, so an earlier
    network gets zeros for the inputs that it lacks. Raises WeightsError if the file is missing or damaged.
    """
    *_earlier, largest = shapes.values()
    return _read(FOLDER / file_name(size, network), tuple(shapes[network].items()), tuple(largest.items()))


def resized(numbers: bytes, shapes: Shapes, wanted: Shapes) -> bytes:
    """Returns weights with each layer cut, or filled with zeros, to the `wanted` number of rows and columns."""
    parts, start = [], 0
    for name, shape in shapes.items():
        end, width, new_width = start + 2 * prod(shape), 2 * shape[-1], 2 * wanted[name][-1]
        rows = (numbers[at : at + width][:new_width].ljust(new_width, b"\0") for at in range(start, end, width))
        length = 2 * prod(wanted[name])
        parts.append(b"".join(rows)[:length].ljust(length, b"\0"))
        start = end
    return b"".join(parts)


@cache
def _read(path: Path, layers: Layers, wanted: Layers) -> bytes:
    try:
        raw = path.read_bytes()
    except OSError as error:
        problem = _("The opponents cannot think, because {file} cannot be read ({reason}). Install the game again.")
        raise WeightsError(problem.format(file=path, reason=error.strerror)) from None
    numbers = raw[_HEADER.size :]
    if len(numbers) != 2 * sum(prod(shape) for _name, shape in layers) or packed(numbers, dict(layers)) != raw:
        problem = _("The opponents cannot think, because {file} is damaged. Install the game again.")
        raise WeightsError(problem.format(file=path))
    words = array("h", resized(numbers, dict(layers), dict(wanted)))
    if sys.byteorder == "big":
        words.byteswap()
    return words.tobytes()
