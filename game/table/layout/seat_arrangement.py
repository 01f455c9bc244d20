"""Decides which side of the domino rows each player's kingdom is on, and which kingdoms are drawn large."""

from collections.abc import Collection
from typing import NamedTuple


class Arrangement(NamedTuple):
    """Which players' kingdoms are to the left and right of the domino rows on screen, and which are drawn large.

    Each side has at most one large kingdom. During play, a kingdom keeps its side and its order on that side.
    """

    sides: tuple[tuple[int, ...], tuple[int, ...]]
    large: frozenset[int]
    watched: frozenset[int] = frozenset()  # Seats that are large, but are not played by a person at this computer.
    has_panel: bool = False  # Every kingdom is on the left, and the right is free for a panel.

    @classmethod
    def of(cls, seats: int, people: Collection[int]) -> "Arrangement":
        """Returns where the kingdoms of `seats` players start on screen. `people` are the humans at this computer.

        Their kingdoms are split between the left and the right, so that two people can each keep a large kingdom.
        """
        if seats == 2:
            return cls(
                ((1,), (0,)) if set(people) == {1} else ((0,), (1,)), both := frozenset((0, 1)), both.difference(people)
            )
        if len(people) < 2:
            return cls.around(min(people, default=0), seats)
        order = sorted(range(seats), key=lambda seat: seat not in people)
        return cls((tuple(order[::2]), tuple(order[1::2])), frozenset(order[:2]))

    @classmethod
    def around(cls, seat: int, seats: int) -> "Arrangement":
        """Returns an arrangement with this seat's kingdom large on the left, and all the others small on the right."""
        return cls(((seat,), tuple((seat + step) % seats for step in range(1, seats))), frozenset((seat,)))

    @classmethod
    def beside_panel(cls, seat: int, seats: int) -> "Arrangement":
        """Returns an arrangement with player `seat`'s kingdom large on the left, and the other kingdoms small below it.

        The right of the screen is left free for a side panel. `seats` is the number of players.
        """
        return cls(((seat,), tuple(each for each in range(seats) if each != seat)), frozenset((seat,)), has_panel=True)

    @property
    def seats(self) -> int:
        return len(self.sides[0]) + len(self.sides[1])

    def enlarged(self, seat: int) -> "Arrangement":
        if self.has_panel:
            return self.beside_panel(seat, self.seats)
        side = next(side for side in self.sides if seat in side)
        if self.large.isdisjoint(side):
            return self.around(seat, self.seats)
        return self._replace(large=self.large.difference(side) | {seat})
