"""Works out how a game that has just ended changed the players' ratings."""

from collections.abc import Iterable, Mapping

from game.ai.level_ratings import LEVEL_RATINGS
from game.progress.profiles.household import Household
from game.progress.rating.ratings import Ratings, RatingStep
from game.storage.games.game_summary import GameSummary


def rating_changes(id: str, results: Iterable[GameSummary], household: Household) -> Mapping[int, RatingStep]:
    """Returns the changes by seat that one game made. `results` are all the finished games, in the order they ended."""
    book = Ratings(household)
    for result in results:
        steps = book.add(result)
        if result.id == id:
            return steps
    return {}


def level_reached(step: RatingStep) -> str | None:
    """Returns the strongest computer level whose rating the player reached with this rating change, or None.

    It is always None while the player's rating is provisional, meaning that it is based on too few games.
    """
    passed = (level for level in reversed(list(LEVEL_RATINGS)) if step.before < LEVEL_RATINGS[level] <= step.rating)
    return None if step.provisional else next(passed, None)
