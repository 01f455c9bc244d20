"""The things that a player can do. Each prints as its notation."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.dominoes import label_of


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
        return f"pick {label_of(self.number)}"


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


@dataclass(frozen=True, slots=True)
class Cover:
    """A giant covers one crown on this square."""

    square: Square

    def __str__(self) -> str:
        return f"giant {self.square}"


@dataclass(frozen=True, slots=True)
class Send:
    """A giant leaves this square, for a rival's kingdom."""

    square: Square
    seat: int

    def __str__(self) -> str:
        return f"send {self.square} {self.seat}"


@dataclass(frozen=True, slots=True)
class Keep:
    def __str__(self) -> str:
        return "keep"


Move = Pick | Place | Discard | Cover | Send | Keep
