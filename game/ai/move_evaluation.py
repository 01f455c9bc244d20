"""The types in which the AI reports how good a move is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules import Move

POINT = 256  # The engine counts in integer 256ths of a point ("POINT units"), so that every system agrees.


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The AI's estimate of how the game ends after one move: each seat's lead over its best rival, and chance to win.

    `noise` is the standard error, in points, of the difference between this move and the best one.
    """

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
        """Returns a copy of this evaluation for another, equivalent move."""
        return replace(self, move=move)


class QuickRating(NamedTuple):
    """A quick estimate of a move's worth, made without a search.

    It holds the mover's `points` after the move and their `expected_score` at the game's end, in 256ths of a point.
    """

    move: Move
    points: int  # The mover's points once the domino is placed.
    expected_score: int  # Expected at the end of the game.


class Rating(NamedTuple):
    """How good a move looks to `greedy`, the simple opponent that plans only as far as placing its next domino.

    `ties` counts the placements of that next domino that achieve `rating`.
    """

    move: Move
    rating: int
    ties: int


def margins_of(totals: Sequence[int]) -> list[int]:
    """Returns each seat's total minus the highest total among the other seats."""
    return [own - max(*totals[:seat], *totals[seat + 1 :], min(totals)) for seat, own in enumerate(totals)]
