"""Accuracy from game to game, as the stored reviews give it. All of this waits for the disk."""

from collections.abc import Sequence
from typing import NamedTuple

from game import ai
from game.coach import Review, review_file
from game.job import raise_if_stopped
from game.progress.stats import PersonResult
from game.storage.catalogue import Catalogue
from game.storage.library import Library

AT_ONCE = 10  # The games that one request has reviewed.


class Graded(NamedTuple):
    result: PersonResult
    accuracy: float | None  # From 0 to 1; None until each of the person's moves has been reviewed.


def accuracies(results: Sequence[PersonResult], catalogue: Catalogue, stop: ai.Stop) -> list[Graded]:
    """Raises ai.Stopped."""
    games, graded = catalogue.fingerprints(result.summary.id for result in results), []
    for result in results:
        raise_if_stopped(stop)
        if game := games.get(result.summary.id):
            graded.append(Graded(result, review_file.accuracy(game, result.seat)))
    return graded


def next_to_review(graded: Sequence[Graded]) -> list[PersonResult]:
    """The latest first."""
    return [each.result for each in reversed(graded) if each.accuracy is None][:AT_ONCE]


def review(result: PersonResult, library: Library, stop: ai.Stop) -> None:
    """Grades the person's own moves, which takes seconds. Raises OSError, Unreadable and ai.Stopped."""
    Review(library.open(result.summary.id).game).work_out(stop, result.seat)
