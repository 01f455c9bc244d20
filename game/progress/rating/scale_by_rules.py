"""Converts between ratings and playing strengths.

Each kind of game has its own scale, because the gaps between the computer levels differ.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.ai.level_ratings import RATING_STEPS
from game.rules import Rules
from game.rules.options import DUEL_SIZE


class League(NamedTuple):
    """A kind of game that has its own rating, defined by the kingdom's size and the expansion rules in use.

    Those rules are giants, quests and treasures. The number of players makes no difference.
    """

    size: int = 5
    giants: bool = False
    quests: bool = False
    treasures: bool = False

    @classmethod
    def of(cls, rules: Rules) -> "League":
        return cls(rules.size, rules.giants, bool(rules.quests), rules.treasures)

    @property
    def has_expansion(self) -> bool:
        return self.giants or self.quests or self.treasures


class Gap(NamedTuple):
    """The measured lead in points of one computer level over the level below it."""

    margin: float
    spread: float  # The margin's standard deviation.


# From Peasant against `random`, up to Monarch against Duke.
_BASE_GAME = (Gap(13.4, 13.3), Gap(11.8, 15.2), Gap(11.8, 12.7), Gap(8.9, 9.4), Gap(5.9, 7.9))
_MIGHTY_DUEL = (Gap(94.0, 22.4), Gap(10.6, 26.9), Gap(19.2, 22.7), Gap(15.2, 16.1), Gap(11.5, 13.0))
_EXPANSION = (Gap(28.8, 19.5), Gap(10.0, 18.9), Gap(12.1, 18.5), Gap(13.0, 16.3), Gap(7.4, 14.7))
_TREASURES = (Gap(20.7, 17.8), Gap(18.0, 22.2), Gap(19.2, 24.0), Gap(16.5, 20.5), Gap(13.9, 18.4))


class Scale:
    """Converts between the ratings that players see and the strengths that are used to calculate them.

    Random play has strength 0. A player who is stronger by 1 wins on average by one standard deviation of the
    difference between the two scores.
    """

    def __init__(self, gaps: Sequence[Gap]) -> None:
        self._gaps = gaps
        self._strengths = tuple(accumulate((gap.margin / gap.spread for gap in gaps), initial=0.0))

    def strength(self, rating: int) -> float:
        return _interpolate(rating, RATING_STEPS, self._strengths)

    def rating(self, strength: float) -> int:
        return round(_interpolate(strength, self._strengths, RATING_STEPS))

    def spread(self, strength: float) -> float:
        """Returns the standard deviation of the difference in final score between two players of this strength.

        It is generally smaller for strong players, whose scores vary less.
        """
        return self._gaps[_segment(strength, self._strengths)].spread


@cache
def scale_of(league: League) -> Scale:
    """Returns the scale that converts between ratings and playing strengths for a league, which is a kind of game.

    Scales were measured for only four kinds of game, so the others use the most similar of those.
    """
    if league.size == DUEL_SIZE:
        return Scale(_MIGHTY_DUEL)
    if league.treasures:
        return Scale(_TREASURES)
    return Scale(_EXPANSION if league.giants or league.quests else _BASE_GAME)


def _segment(value: float, stops: Sequence[float]) -> int:
    """Returns the index of the interval that holds `value`, where the sorted `stops` are the intervals' boundaries.

    A value below or above all of `stops` belongs to the first or the last interval.
    """
    return bisect_right(stops, value, 1, len(stops) - 1) - 1


def _interpolate(value: float, stops: Sequence[float], others: Sequence[float]) -> float:
    low = _segment(value, stops)
    return others[low] + (value - stops[low]) * (others[low + 1] - others[low]) / (stops[low + 1] - stops[low])
