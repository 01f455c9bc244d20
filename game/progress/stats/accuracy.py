"""Accuracy from game to game, as the stored reviews give it. All of this waits for the disk."""

from collections.abc import Sequence
from typing import NamedTuple

from game import ai
from game.background_job import raise_if_stopped
from game.coach import Review
from game.coach.review import review_file
from game.progress.stats.player_stats import PersonResult
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_store import GameStore

AT_ONCE = 10  # The games that one request has reviewed.


class Graded(NamedTuple):
    result: PersonResult
    accuracy: float | None  # From 0 to 1; None until each of the person's moves has been reviewed.


def accuracies(results: Sequence[PersonResult], game_queries: GameQueries, stop: ai.Stop) -> list[Graded]:
    """Raises ai.Stopped."""
    games, graded = game_queries.fingerprints(result.summary.id for result in results), []
    for result in results:
        raise_if_stopped(stop)
        if game := games.get(result.summary.id):
            graded.append(Graded(result, review_file.accuracy(game, result.seat)))
    return graded


def next_to_review(graded: Sequence[Graded]) -> list[PersonResult]:
    """The latest first."""
    return [each.result for each in reversed(graded) if each.accuracy is None][:AT_ONCE]


def review(result: PersonResult, game_store: GameStore, stop: ai.Stop) -> None:
    """Grades the person's own moves, which takes seconds. Raises OSError, Unreadable and ai.Stopped."""
    Review(game_store.open(result.summary.id).game).work_out(stop, result.seat)
