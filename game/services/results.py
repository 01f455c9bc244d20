"""Looks up skill rating changes and results in the shared game of the day. Every function waits for the disk."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.player_data import PlayerData
from game.progress.daily import daily_deal
from game.rules import Player, Record
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress

if TYPE_CHECKING:
    from game.progress.daily.daily_results import FirstAttempt
    from game.progress.profiles.household import Household
    from game.progress.rating.rating_change import RatingNews


def rating_news(data: PlayerData, finished: Record, progress: ProgressCallback = ignore_progress) -> "RatingNews":
    """Returns how a finished game changed each player's rating, or why it was not rated."""
    from game.progress.rating.rating_change import rating_changes

    id = finished.id or ""
    game = replace(GameSummary.of(finished), owner=data.game_queries.owner(id))
    return data.game_queries.with_results(partial(rating_changes, game, household=data.profiles.stored()), progress)


def daily_attempts(
    data: PlayerData, date: datetime.date, household: "Household", usual: Player
) -> dict[str, "FirstAttempt"]:
    """Returns each local player's first attempt at the shared game of the day for `date`, by profile id.

    `household` holds this computer's profiles. A stored result that names no player is credited to the player `usual`.
    """
    from game.progress.daily.daily_results import first_attempts

    data.game_store.flush()
    return first_attempts(date, data.game_queries.daily_attempts(date), household, usual, data.daily)


def daily_results(
    data: PlayerData, household: "Household", games: Iterable[GameSummary], usual: Player | None = None
) -> dict[str, dict[datetime.date, daily_deal.DailyStatus]]:
    """Returns each local player's results in the shared game of the day, by profile id and then by date.

    `household` holds this computer's profiles. A stored result that names no player is credited to the player `usual`.
    """
    from game.progress.daily.daily_results import calendars

    usual = usual or next((profile.player() for profile in household.profiles), Player(""))
    return calendars(games, household, usual, data.daily)
