"""Where each level stands on the scale of ratings, and how to play at any rating between them."""

from bisect import bisect_right
from collections.abc import Mapping

from game.ai.levels import LADDER
from game.rules.deal import SplitMix64

# Each gap is Elo's for the share of wins in the arena's two-player ladder: 400 × log10(wins / losses).
# Saved games name their opponents by level or by rating, so to move a mark is to move everybody's past.
MARKS: Mapping[str, int] = {"peasant": 800, "squire": 1030, "knight": 1290, "duke": 1580, "monarch": 1800}
BASELINE_MARKS: Mapping[str, int] = {"random": 480, "greedy": 1110}

_BLENDED = ("random", *LADDER)
RUNGS = (BASELINE_MARKS["random"], *MARKS.values())

Skill = str | int  # A level's name, or a rating.


def playable(rating: int) -> int:
    return min(max(rating, RUNGS[0]), RUNGS[-1])


def mark_of(skill: Skill) -> int:
    return playable(skill) if isinstance(skill, int) else MARKS.get(skill) or BASELINE_MARKS[skill]


def nearest_level(rating: int) -> str:
    return min(MARKS, key=lambda level: abs(MARKS[level] - rating))


def level_for_a_move(rating: int, rng: SplitMix64) -> str:
    """One of the two levels on either side of a rating, the nearer the more often. The score plays no part."""
    rating = playable(rating)
    above = min(bisect_right(RUNGS, rating), len(RUNGS) - 1)
    low, high = RUNGS[above - 1], RUNGS[above]
    return _BLENDED[above if low + rng.below(high - low) < rating else above - 1]
