"""The levels, as data. The weak ones overlook things; none of them chooses a move for being bad."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.ai.evaluation import POINT, QuickRating
from game.rules import Move, Pick, Place
from game.rules.deal import SplitMix64


@dataclass(frozen=True, slots=True)
class HeuristicLevel:
    """A player who does not play any line out."""

    notices: int  # The share of placements that they see at all, in hundredths.
    foresight: int  # How much points still to come count beside points now, in hundredths.
    noise: int  # They misjudge a move by up to this many points.
    watches_rivals: bool = False  # They pick with an eye on what the others would get.
    plans_ahead: bool = False  # They place with an eye on the dominoes that are face up.

    def choose(self, quick_ratings: Sequence[QuickRating], rng: SplitMix64) -> Move:
        seen = [each for each in quick_ratings if not isinstance(each.move, Place) or rng.below(100) < self.notices]

        def appeal(each: QuickRating) -> int:
            to_come = (each.expected_score - each.points) * self.foresight // 100
            noise = self.noise if isinstance(each.move, Pick | Place) else 0  # A giant's few choices are plain to see.
            return each.points + to_come + rng.below(noise * POINT + 1)

        return max(seen or quick_ratings, key=appeal).move


@dataclass(frozen=True, slots=True)
class SearchLevel:
    """A search of the dominoes that may still come."""

    rows: int  # The most rows of picks that it plays out in all, unless it is given a time instead.
    win: int  # What a sure win is worth, in points of margin.


_MONARCH = SearchLevel(rows=6000, win=30)

# By the size of a kingdom. Mighty Duel has twice the moves and dearer slips, so the same step there needs fewer.
LEVELS: Mapping[int, Mapping[str, HeuristicLevel | SearchLevel]] = {
    5: {
        "peasant": HeuristicLevel(notices=30, foresight=10, noise=5),
        "squire": HeuristicLevel(notices=58, foresight=28, noise=4),
        "knight": HeuristicLevel(notices=76, foresight=55, noise=4, watches_rivals=True),
        "duke": HeuristicLevel(notices=100, foresight=100, noise=5, watches_rivals=True, plans_ahead=True),
        "monarch": _MONARCH,
    },
    7: {
        "peasant": HeuristicLevel(notices=79, foresight=66, noise=5),
        "squire": HeuristicLevel(notices=92, foresight=83, noise=4),
        "knight": HeuristicLevel(notices=96, foresight=92, noise=4, watches_rivals=True),
        "duke": HeuristicLevel(notices=100, foresight=100, noise=3, watches_rivals=True, plans_ahead=True),
        "monarch": _MONARCH,
    },
}

ANALYSIS = SearchLevel(rows=3600, win=0)
DUEL = SearchLevel(rows=1200, win=0)  # Between two moves.
CONTRAST_ROWS = 1800

LADDER = tuple(LEVELS[5])
OPPONENTS = (*LADDER, "random", "greedy")
