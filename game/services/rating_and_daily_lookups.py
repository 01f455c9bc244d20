"""Looks up skill rating changes and results in the shared game of the day. Every function waits for the disk."""

import datetime
from dataclasses import replace
from typing import TYPE_CHECKING

from game.player_data import PlayerData
from game.rules import Record
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress

if TYPE_CHECKING:
    from game.progress.daily.daily_results import FirstAttempt
    from game.progress.rating.rating_change import RatingNews


def rating_news(data: PlayerData, finished: Record, progress: ProgressCallback = ignore_progress) -> "RatingNews":
    """Returns how a finished game changed each player's rating, or why it was not rated."""
    from game.progress.rating.rating_change import rating_changes

    id = finished.id or ""
    game = replace(GameSummary.of(finished), owner=data.game_queries.owner(id))
    return rating_changes(game, data.game_queries.results(progress), data.profiles.stored())


def daily_attempts(data: PlayerData, date: datetime.date) -> dict[str, "FirstAttempt"]:
    """Returns each profile's first attempt at one day's daily deal, by profile id."""
    from game.progress.daily.daily_results import first_attempts

    data.game_store.flush()
    saved = data.game_queries.daily_attempts(date)
    household = data.profiles.adopt((record.id or "", record.players) for record in reversed(saved))
    return first_attempts(date, saved, household, data.daily)
