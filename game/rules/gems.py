"""The 16 gems of The Lost Treasures, what is on their corners, and which of them win the game."""

from collections.abc import Iterable, Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

OFFER_SIZE = 2
KINDS_TO_WIN = 5
TURNS = range(4)  # The quarter turns clockwise with which a gem can be set.


class Corner(NamedTuple):
    """What one corner of a gem shows: crowns, a skull, or nothing."""

    crowns: int = 0
    skull: bool = False


class Gem(Enum):
    """A kind of gem. Its value is its name in moves and records."""

    YELLOW = "yellow"
    GREEN = "green"
    PINK = "pink"
    BLUE = "blue"
    RED = "red"
    JOKER = "joker"

    __hash__ = object.__hash__  # Enum's own hash is written in Python, which slows every cache keyed on kingdoms.

    def corners(self, turns: int = 0) -> tuple[Corner, ...]:
        """Returns the gem's corners clockwise from the top left, after `turns` quarter turns clockwise."""
        printed = _CORNERS[self]
        return tuple(printed[(place - turns) % 4] for place in range(4))


_CORNERS: Mapping[Gem, tuple[Corner, ...]] = MappingProxyType(
    {
        Gem.YELLOW: (Corner(2), Corner(), Corner(1), Corner()),
        Gem.GREEN: (Corner(2), Corner(1), Corner(), Corner()),
        Gem.PINK: (Corner(1), Corner(1), Corner(), Corner(1)),
        Gem.BLUE: (Corner(3), Corner(), Corner(skull=True), Corner()),
        Gem.RED: (Corner(1), Corner(2), Corner(), Corner()),
        Gem.JOKER: (Corner(), Corner(), Corner(1), Corner()),
    }
)

# Every gem in the box. Deal codes shuffle this order, so it must never change.
ALL_GEMS = tuple(gem for gem in Gem for _copy in range(1 if gem is Gem.JOKER else 3))


def gems_without(taken: Iterable[Gem]) -> tuple[Gem, ...]:
    """Returns the gems that are left in the box without those `taken`. Raises ValueError if it has too few."""
    left = list(ALL_GEMS)
    for gem in taken:
        left.remove(gem)
    return tuple(left)


def kinds_missing(held: Iterable[Gem]) -> int:
    """Returns how many more different gems a player needs to win.

    There is only one joker, so to let it stand for any colour is to count it as a sixth kind.
    """
    return max(0, KINDS_TO_WIN - len(set(held)))
