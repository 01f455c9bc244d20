"""Looks up skill rating changes and results in the shared game of the day. Every function waits for the disk."""

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.player_data import PlayerData
from game.rules import Record
from game.storage.games.game_summary import is_rated
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress

if TYPE_CHECKING:
    from game.progress.daily.daily_results import FirstAttempt
    from game.progress.rating.ratings import RatingStep


def rating_news(
    data: PlayerData, finished: Record, progress: ProgressCallback = ignore_progress
) -> "Mapping[int, RatingStep]":
    """Returns how a finished game changed each seat's rating. A friendly game changes none."""
    from game.progress.rating.rating_change import rating_changes

    if not is_rated(finished):
        return {}
    return rating_changes(finished.id or "", data.game_queries.results(progress), data.profiles.stored())


def daily_attempts(data: PlayerData, date: datetime.date) -> dict[str, "FirstAttempt"]:
    """Returns each profile's first attempt at one day's daily deal, by profile id."""
    from game.progress.daily.daily_results import first_attempts

    data.game_store.flush()
    saved = data.game_queries.daily_attempts(date)
    household = data.profiles.adopt((record.id or "", record.players) for record in reversed(saved))
    return first_attempts(date, saved, household, data.daily)
