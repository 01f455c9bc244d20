"""What a game that has just ended did to the ratings."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.ai.level_ratings import MARKS
from game.progress.profiles.household import Household
from game.progress.rating.ratings import Ratings, RatingStep, Unrated, why_unrated
from game.storage.games.game_summary import GameSummary


class RatingNews(NamedTuple):
    steps: Mapping[int, RatingStep]  # By seat.
    unrated: Unrated | None = None  # Why the game, or somebody's part in it, did not count.


def news_of(game: GameSummary, results: Iterable[GameSummary], household: Household) -> RatingNews:
    """`results` come oldest first, and have the last word on whether the game was assisted."""
    book = Ratings(household)
    for result in results:
        steps = book.add(result)
        if result.id == game.id:
            left_out = len(steps) < sum(player.is_here for player in result.players)
            return RatingNews(steps, why_unrated(result, household) or (Unrated.ONESELF if left_out else None))
    return RatingNews({}, why_unrated(game, household))


def mark_passed(step: RatingStep) -> str | None:
    """The level that a settled rating has just risen to."""
    passed = (level for level in reversed(list(MARKS)) if step.before < MARKS[level] <= step.rating)
    return None if step.provisional else next(passed, None)
