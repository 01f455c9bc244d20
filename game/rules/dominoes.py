"""The 48 dominoes."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple


class Terrain(Enum):
    WHEAT = "W"
    FOREST = "F"
    LAKE = "L"
    GRASS = "G"
    SWAMP = "S"
    MINE = "M"

    __hash__ = object.__hash__  # Enum's own runs in Python, and every cache of a kingdom pays for it.


class Face(NamedTuple):
    """Half a domino."""

    terrain: Terrain
    crowns: int

    def __str__(self) -> str:
        return f"{self.terrain.value}{self.crowns}"


class Domino(NamedTuple):
    number: int
    a: Face
    b: Face

    @property
    def crowns(self) -> int:
        return self.a.crowns + self.b.crowns


# Half a, then half b, twelve dominoes a line from number 1.
_FACES = """
    W0W0 W0W0 F0F0 F0F0 F0F0 F0F0 L0L0 L0L0 L0L0 G0G0 G0G0 S0S0
    W0F0 W0L0 W0G0 W0S0 F0L0 F0G0 W1F0 W1L0 W1G0 W1S0 W1M0 F1W0
    F1W0 F1W0 F1W0 F1L0 F1G0 L1W0 L1W0 L1F0 L1F0 L1F0 L1F0 W0G1
    L0G1 W0S1 G0S1 M1W0 W0G2 L0G2 W0S2 G0S2 M2W0 S0M2 S0M2 W0M3
"""

DOMINOES: Mapping[int, Domino] = MappingProxyType(
    {
        number: Domino(number, Face(Terrain(text[0]), int(text[1])), Face(Terrain(text[2]), int(text[3])))
        for number, text in enumerate(_FACES.split(), 1)
    }
)
