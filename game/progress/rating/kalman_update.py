"""Updates the estimate of a player's strength after a game.

It is a Kalman filter on the margin of points, adjusted so that only a win can raise the estimate.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

UNKNOWN = 4.0  # The variance of a newcomer's strength.
_LEAST_VARIANCE = 0.04  # People improve, so the last thirty games or so always count.
_MAX_STEP = 1.0  # The most that one game can change a strength, which is about one level.
_WINNING = 0.4  # What a win counts for in itself, in standard deviations of the margin.
_HEAVIEST = 2.5  # A very large margin weighs at most this many usual results.
_SUREST = 4.0  # The cap on an expected lead, in standard deviations, so that no result is treated as certain.

_ROOT_2, _ROOT_TAU = math.sqrt(2), math.sqrt(math.tau)


class StrengthEstimate(NamedTuple):
    """An estimate of a player's strength, with the variance that says how uncertain it is."""

    strength: float
    variance: float = 0.0


class Duel(NamedTuple):
    """A player's result against one rival in a game, as input for updating their rating.

    `margin` and `head_start` are points divided by the standard deviation of the gap between such players' scores.
    """

    rival: StrengthEstimate
    outcome: int  # 1 for a better place, -1 for a worse, and 0 for the same.
    margin: float  # By how much, head starts included.
    head_start: float  # Over the rival's.


def updated(own: StrengthEstimate, duels: Sequence[Duel]) -> StrengthEstimate:
    """Returns a player's new strength estimate after a game, given the result against each rival."""
    pull = slope = 0.0
    for duel in duels:
        its_pull, its_slope = _evidence(own, duel)
        pull, slope = pull + its_pull, slope + its_slope
    # One's own luck is the same against every rival, so four of them tell only 1.6 times as much as one.
    share = 2 / (len(duels) + 1)
    variance = own.variance / (1 + own.variance * share * slope)
    stride = variance * share * pull
    if (strides := abs(stride) / _MAX_STEP) > 1:  # A capped step removes only its share of the variance.
        stride, variance = stride / strides, own.variance + (variance - own.variance) / strides
    return StrengthEstimate(own.strength + stride, max(variance, _LEAST_VARIANCE))


def _evidence(own: StrengthEstimate, duel: Duel) -> tuple[float, float]:
    """Returns (pull, slope): what one result against a rival says about `own`, the estimate of a player's strength.

    `pull` is the direction and weight of the correction, and averages zero if the estimate is right. `slope` measures
    how informative the result is: how fast the average `pull` grows with the estimate's error.
    """
    noise = 1 + duel.rival.variance
    doubt = math.sqrt(noise + own.variance)
    lead = min(max((own.strength - duel.rival.strength + duel.head_start) / doubt, -_SUREST), _SUREST)
    density, to_lose = math.exp(-lead * lead / 2) / _ROOT_TAU, math.erfc(lead / _ROOT_2) / 2
    pull = slope = 0.0
    for outcome, chance in ((1, 1 - to_lose), (-1, to_lose)):
        surprise = density / chance
        usual = _WINNING + outcome * lead + surprise  # The mean weight of the games that end this way.
        slope += surprise * (_WINNING * density + chance) / usual
        if outcome == duel.outcome:
            pull = outcome * surprise * min((_WINNING + duel.margin / doubt) / usual, _HEAVIEST)
    return pull * doubt / noise, slope / noise
