"""What a rating means in each kind of game, where the steps between the levels are not the same."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.ai.level_ratings import RUNGS
from game.rules import Rules
from game.rules.options import DUEL_SIZE


class League(NamedTuple):
    """The games that share a rating. The number of players makes no difference."""

    size: int = 5
    giants: bool = False
    quests: bool = False

    @classmethod
    def of(cls, rules: Rules) -> "League":
        return cls(rules.size, rules.giants, bool(rules.quests))


class Gap(NamedTuple):
    """A level against the one below it, as the arena measured them, in points."""

    margin: float
    spread: float  # The margin's standard deviation.


# From Peasant against `random`, up to Monarch against Duke.
_BASE_GAME = (Gap(13.4, 13.3), Gap(11.8, 15.2), Gap(11.8, 12.7), Gap(8.9, 9.4), Gap(5.9, 7.9))
_MIGHTY_DUEL = (Gap(94.0, 22.4), Gap(10.6, 26.9), Gap(19.2, 22.7), Gap(15.2, 16.1), Gap(11.5, 13.0))
_EXPANSION = (Gap(28.8, 19.5), Gap(10.0, 18.9), Gap(12.1, 18.5), Gap(13.0, 16.3), Gap(7.4, 14.7))


class Scale:
    """Turns ratings into strengths and back. `random` has 0, and whoever is stronger by 1 leads by one spread."""

    def __init__(self, gaps: Sequence[Gap]) -> None:
        self._gaps = gaps
        self._strengths = tuple(accumulate((gap.margin / gap.spread for gap in gaps), initial=0.0))

    def strength(self, rating: int) -> float:
        return _carried_over(rating, RUNGS, self._strengths)

    def rating(self, strength: float) -> int:
        return round(_carried_over(strength, self._strengths, RUNGS))

    def spread(self, strength: float) -> float:
        """In points. Strong players are steadier, so a point between them says more."""
        return self._gaps[_stretch(strength, self._strengths)].spread


@cache
def scale_of(league: League) -> Scale:
    """A league whose ladder has not been measured takes that of the one most like it."""
    if league.size == DUEL_SIZE:
        return Scale(_MIGHTY_DUEL)
    return Scale(_EXPANSION if league.giants or league.quests else _BASE_GAME)


def _stretch(value: float, stops: Sequence[float]) -> int:
    """The first and the last go on for ever."""
    return bisect_right(stops, value, 1, len(stops) - 1) - 1


def _carried_over(value: float, stops: Sequence[float], others: Sequence[float]) -> float:
    low = _stretch(value, stops)
    return others[low] + (value - stops[low]) * (others[low + 1] - others[low]) / (stops[low + 1] - stops[low])
