"""Works out how a game that has just ended changed the players' ratings."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.ai.level_ratings import LEVEL_RATINGS
from game.progress.profiles.household import Household
from game.progress.rating.ratings import Ratings, RatingStep, Unrated, why_unrated
from game.storage.games.game_summary import GameSummary


class RatingNews(NamedTuple):
    """The rating changes from one game, and the reason if the game or one of its players was not rated."""

    steps: Mapping[int, RatingStep]  # By seat.
    unrated: Unrated | None = None  # Why the game, or somebody's part in it, did not count.


def rating_changes(game: GameSummary, results: Iterable[GameSummary], household: Household) -> RatingNews:
    """Returns the rating changes that `game` caused, or why it was not rated.

    `results` are all the finished games, oldest first. If `game` is among them, the copy there decides whether the
    player had help, such as hints, which makes a game unrated.
    """
    book = Ratings(household)
    for result in results:
        steps = book.add(result)
        if result.id == game.id:
            left_out = len(steps) < sum(player.is_here for player in result.players)
            return RatingNews(steps, why_unrated(result, household) or (Unrated.ONESELF if left_out else None))
    return RatingNews({}, why_unrated(game, household))


def level_reached(step: RatingStep) -> str | None:
    """Returns the strongest computer level whose rating the player reached with this rating change, or None.

    It is always None while the player's rating is provisional, meaning that it is based on too few games.
    """
    passed = (level for level in reversed(list(LEVEL_RATINGS)) if step.before < LEVEL_RATINGS[level] <= step.rating)
    return None if step.provisional else next(passed, None)
