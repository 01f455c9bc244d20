"""The Elo rating of each computer level, and how to play at any rating between two levels."""

from bisect import bisect_right
from collections.abc import Mapping

from game.ai.levels import LADDER
from game.rules.deal import SplitMix64

# Each gap comes from two-player arena matches between the levels, by Elo's formula: 400 × log10(wins / losses).
# Players' ratings are computed from their saved games, so changing a level's rating changes everybody's history.
MARKS: Mapping[str, int] = {"peasant": 800, "squire": 1030, "knight": 1290, "duke": 1580, "monarch": 1800}
BASELINE_RATINGS: Mapping[str, int] = {"random": 480, "greedy": 1110}

_BLENDED = ("random", *LADDER)
RUNGS = (BASELINE_RATINGS["random"], *MARKS.values())

Skill = str | int  # A level's name, or a rating.


def playable(rating: int) -> int:
    """Clamps a rating to the range in which the computer can play."""
    return min(max(rating, RUNGS[0]), RUNGS[-1])


def mark_of(skill: Skill) -> int:
    """Returns the rating of a named level. A skill that is already a rating is clamped to the playable range."""
    return playable(skill) if isinstance(skill, int) else MARKS.get(skill) or BASELINE_RATINGS[skill]


def nearest_level(rating: int) -> str:
    return min(MARKS, key=lambda level: abs(MARKS[level] - rating))


def level_for_a_move(rating: int, rng: SplitMix64) -> str:
    """Picks the level that makes one move for an opponent of the given rating.

    It is one of the two levels on either side of the rating, at random, and more often the nearer one. The game's score
    has no effect on it.
    """
    rating = playable(rating)
    above = min(bisect_right(RUNGS, rating), len(RUNGS) - 1)
    low, high = RUNGS[above - 1], RUNGS[above]
    return _BLENDED[above if low + rng.below(high - low) < rating else above - 1]
