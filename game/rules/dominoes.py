"""The 48 dominoes of the base game, and the 12 of the Age of Giants expansion."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple


class Terrain(Enum):
    """A type of land. Its value is the letter that stands for it in text, such as "F" for forest."""

    WHEAT = "W"
    FOREST = "F"
    LAKE = "L"
    GRASS = "G"
    SWAMP = "S"
    MINE = "M"

    __hash__ = object.__hash__  # Enum's own hash is written in Python, which slows every cache keyed on kingdoms.


class Face(NamedTuple):
    """One half of a domino: its terrain and its number of crowns."""

    terrain: Terrain
    crowns: int

    def __str__(self) -> str:
        return f"{self.terrain.value}{self.crowns}"


class Mark(Enum):
    """The symbol on a domino of the Age of Giants expansion.

    A giant makes the owner cover one of their crowns, and footprints let the owner send a giant to a rival.
    """

    GIANT = "giant"
    FOOTPRINTS = "footprints"


# A lettered domino has a number below zero, so that it sorts before all the others in a row.
LETTERS: Mapping[str, int] = MappingProxyType(dict(zip("ABCDEF", range(-6, 0), strict=True)))
_FOOTPRINTS = range(49, 55)


def label_of(number: int) -> int | str:
    """Returns a domino's label as printed on its back and written in records: a letter from A to F, or its number."""
    return next((letter for letter, own in LETTERS.items() if own == number), number)


class Domino(NamedTuple):
    """A domino: its number, which orders it in a row, and its two halves."""

    number: int
    a: Face
    b: Face

    @property
    def crowns(self) -> int:
        return self.a.crowns + self.b.crowns

    @property
    def label(self) -> str:
        return str(label_of(self.number))

    @property
    def mark(self) -> Mark | None:
        return Mark.GIANT if self.number < 0 else Mark.FOOTPRINTS if self.number in _FOOTPRINTS else None


# Half a, then half b, twelve dominoes a line from number 1.
_FACES = """
    W0W0 W0W0 F0F0 F0F0 F0F0 F0F0 L0L0 L0L0 L0L0 G0G0 G0G0 S0S0
    W0F0 W0L0 W0G0 W0S0 F0L0 F0G0 W1F0 W1L0 W1G0 W1S0 W1M0 F1W0
    F1W0 F1W0 F1W0 F1L0 F1G0 L1W0 L1W0 L1F0 L1F0 L1F0 L1F0 W0G1
    L0G1 W0S1 G0S1 M1W0 W0G2 L0G2 W0S2 G0S2 M2W0 S0M2 S0M2 W0M3
"""
_GIANT_FACES = "F0W0 F0W0 L0W0 M0G0 S0G0 L0G0"
_FOOTPRINT_FACES = "W2F1 F2L1 L2G1 G2S1 S2M1 M2S1"


def _numbered(faces: str, first: int) -> dict[int, Domino]:
    return {
        number: Domino(number, Face(Terrain(text[0]), int(text[1])), Face(Terrain(text[2]), int(text[3])))
        for number, text in enumerate(faces.split(), first)
    }


DOMINOES: Mapping[int, Domino] = MappingProxyType(_numbered(_FACES, 1))
ALL_DOMINOES: Mapping[int, Domino] = MappingProxyType(
    {**_numbered(_GIANT_FACES, LETTERS["A"]), **DOMINOES, **_numbered(_FOOTPRINT_FACES, _FOOTPRINTS.start)}
)
