"""The Elo rating of each computer level, and how to play at any rating between two levels."""

from bisect import bisect_right
from collections.abc import Mapping

from game.ai.levels import LADDER
from game.rules.deal import SplitMix64

# Each gap comes from two-player arena matches between the levels, by Elo's formula: 400 × log10(wins / losses).
# Players' ratings are computed from their saved games, so changing a level's rating changes everybody's history.
LEVEL_RATINGS: Mapping[str, int] = {"peasant": 800, "squire": 1030, "knight": 1290, "duke": 1580, "monarch": 1800}
BASELINE_RATINGS: Mapping[str, int] = {"random": 480, "greedy": 1110}

_BLENDED = ("random", *LADDER)
RATING_STEPS = (BASELINE_RATINGS["random"], *LEVEL_RATINGS.values())

Skill = str | int  # A level's name, or a rating.


def clamp_rating(rating: int) -> int:
    """Limits an Elo rating to the range of strengths at which a computer opponent can play."""
    return min(max(rating, RATING_STEPS[0]), RATING_STEPS[-1])


def rating_of_skill(skill: Skill) -> int:
    """Returns the Elo rating for `skill`, which is a difficulty level's name or already a rating.

    A rating is limited to the range of strengths at which a computer opponent can play.
    """
    return clamp_rating(skill) if isinstance(skill, int) else LEVEL_RATINGS.get(skill) or BASELINE_RATINGS[skill]


def nearest_level(rating: int) -> str:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def level_for_a_move(rating: int, rng: SplitMix64) -> str:
    """Chooses the difficulty level that makes the next move for an opponent with the given Elo rating.

    It is one of the two levels on either side of the rating, at random, and more often the nearer one. The game's score
    has no effect on the choice.
    """
    rating = clamp_rating(rating)
    above = min(bisect_right(RATING_STEPS, rating), len(RATING_STEPS) - 1)
    low, high = RATING_STEPS[above - 1], RATING_STEPS[above]
    return _BLENDED[above if low + rng.below(high - low) < rating else above - 1]
