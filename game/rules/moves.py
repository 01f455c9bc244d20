"""The three things that a player can do. Each prints as its notation."""

from dataclasses import dataclass
from typing import NamedTuple


class Square(NamedTuple):
    """Counted from the castle; x grows to the right, and y grows down."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    def neighbours(self) -> tuple["Square", ...]:
        x, y = self
        return Square(x + 1, y), Square(x, y + 1), Square(x - 1, y), Square(x, y - 1)


@dataclass(frozen=True, slots=True)
class Pick:
    number: int

    def __str__(self) -> str:
        return f"pick {self.number}"


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """The squares for half a and half b."""

    a: Square
    b: Square

    def __str__(self) -> str:
        return f"place {self.a} {self.b}"


@dataclass(frozen=True, slots=True)
class Discard:
    def __str__(self) -> str:
        return "discard"


Move = Pick | Place | Discard
