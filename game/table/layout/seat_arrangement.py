"""Decides which side of the domino rows each player's kingdom is on, and which kingdoms are built from this screen."""

from collections.abc import Collection
from typing import NamedTuple


class Arrangement(NamedTuple):
    """Which players' kingdoms are to the left and right of the domino rows on screen. It lasts a whole game.

    A lone person has the left side to themselves. Otherwise the seats share both sides, in frames of one size.
    """

    sides: tuple[tuple[int, ...], tuple[int, ...]]
    builders: frozenset[int]  # The seats that place their dominoes on this screen, and so need to see every spot.
    has_panel: bool = False  # Every kingdom is on the left, and the right is free for a panel.

    @classmethod
    def of(cls, seats: int, people: Collection[int]) -> "Arrangement":
        """Returns where the kingdoms of `seats` players go on screen. `people` are the humans at this computer."""
        if len(people) == 1:
            [own] = people
            return cls(((own,), tuple((own + step) % seats for step in range(1, seats))), frozenset(people))
        order = sorted(range(seats), key=lambda seat: seat not in people)
        return cls((tuple(order[::2]), tuple(order[1::2])), frozenset(people))

    @classmethod
    def beside_panel(cls, seat: int | None, seats: int) -> "Arrangement":
        """Returns an arrangement with player `seat`'s kingdom large on the left, and the other kingdoms small below it.

        The right of the screen is left free for a side panel. `seats` is the number of players. With no `seat`, the
        frames are equal, and a domino can be placed in any of them.
        """
        if seat is None:
            return cls(((0,), tuple(range(1, seats))), frozenset(range(seats)), has_panel=True)
        return cls(((seat,), tuple(each for each in range(seats) if each != seat)), frozenset((seat,)), has_panel=True)

    @property
    def seats(self) -> int:
        return len(self.sides[0]) + len(self.sides[1])

    @property
    def is_even(self) -> bool:
        """Whether every seat has a frame of the same size."""
        return len(self.builders) != 1

    @property
    def large(self) -> frozenset[int]:
        """The seats whose kingdoms are not enlarged by a click: the builders, or both of two that face each other."""
        return frozenset((0, 1)) if self.seats == 2 and not self.has_panel else self.builders
