"""What the engine thinks of a move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules import Move

POINT = 256  # The engine counts in whole fractions of a point, so that every system agrees.


@dataclass(frozen=True, slots=True)
class Evaluation:
    """`noise` is the standard error, in points, of this move's distance from the best one."""

    move: Move
    seat: int
    margins: tuple[float, ...]  # Each seat's expected final score, less its best rival's.
    wins: tuple[float, ...]
    noise: float
    exact: bool = False  # Every line was played to the end of the game.

    @property
    def margin(self) -> float:
        return self.margins[self.seat]

    @property
    def win(self) -> float:
        return self.wins[self.seat]

    def of(self, move: Move) -> "Evaluation":
        """The same figures, for a move that comes to the same thing."""
        return replace(self, move=move)


class QuickRating(NamedTuple):
    """A move as it looks to someone who sees only their own kingdom. Both figures count in POINT."""

    move: Move
    points: int  # On the board once the domino is laid.
    expected_score: int  # Expected at the end of the game.


class Rating(NamedTuple):
    """A move as `greedy` rates it, and how many of the placements that follow it reach that rating."""

    move: Move
    rating: int
    ties: int


def margins_of(totals: Sequence[int]) -> list[int]:
    return [own - max(*totals[:seat], *totals[seat + 1 :], min(totals)) for seat, own in enumerate(totals)]
