"""The levels, as data. The weak ones overlook things; none of them chooses a move for being bad."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.ai.evaluation import POINT, QuickRating
from game.rules import Move, Place
from game.rules.deal import SplitMix64


@dataclass(frozen=True, slots=True)
class HeuristicLevel:
    """A player who does not play any line out."""

    notices: int  # The share of placements that they see at all, in hundredths.
    foresight: int  # How much points still to come count beside points now, in hundredths.
    noise: int  # They misjudge a move by up to this many points.
    watches_rivals: bool = False  # They pick with an eye on what the others would get.

    def choose(self, quick_ratings: Sequence[QuickRating], rng: SplitMix64) -> Move:
        seen = [each for each in quick_ratings if not isinstance(each.move, Place) or rng.below(100) < self.notices]

        def appeal(each: QuickRating) -> int:
            to_come = (each.expected_score - each.points) * self.foresight // 100
            return each.points + to_come + rng.below(self.noise * POINT + 1)

        return max(seen or quick_ratings, key=appeal).move


@dataclass(frozen=True, slots=True)
class SearchLevel:
    """A search of the dominoes that may still come."""

    rows: int  # The most rows of picks that it plays out in all, unless it is given a time instead.
    win: int  # What a sure win is worth, in points of margin.


LEVELS: Mapping[str, HeuristicLevel | SearchLevel] = {
    "peasant": HeuristicLevel(notices=30, foresight=10, noise=5),
    "squire": HeuristicLevel(notices=55, foresight=25, noise=4),
    "knight": HeuristicLevel(notices=65, foresight=45, noise=4, watches_rivals=True),
    "duke": HeuristicLevel(notices=85, foresight=100, noise=2, watches_rivals=True),
    "monarch": SearchLevel(rows=140_000, win=30),
}

ANALYSIS = SearchLevel(rows=40_000, win=0)

LADDER = tuple(LEVELS)
OPPONENTS = (*LADDER, "random", "greedy")
