"""Looking up what finished games have led to: rating changes and daily results. Every function waits for the disk."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.player_data import PlayerData
from game.progress import daily
from game.rules import Player, Record
from game.storage.index import Progress, unwatched
from game.storage.summary import GameSummary

if TYPE_CHECKING:
    from game.progress.daily_results import FirstTry
    from game.progress.profiles import Household
    from game.progress.rating_news import RatingNews


def rating_news(data: PlayerData, finished: Record, progress: Progress = unwatched) -> "RatingNews":
    """Returns how a finished game changed each player's rating, or why it was not rated."""
    from game.progress.rating_news import news_of

    id = finished.id or ""
    game = replace(GameSummary.of(finished), owner=data.catalogue.owner(id))
    return data.catalogue.with_results(partial(news_of, game, household=data.profiles.stored()), progress)


def daily_tries(data: PlayerData, date: datetime.date, household: "Household", usual: Player) -> dict[str, "FirstTry"]:
    """Returns each profile's first try at a day's deal. A stored result that names nobody goes to `usual`."""
    from game.progress.daily_results import first_tries

    data.library.flush()
    return first_tries(date, data.catalogue.daily_tries(date), household, usual, data.daily)


def daily_results(
    data: PlayerData, household: "Household", games: Iterable[GameSummary], usual: Player | None = None
) -> dict[str, dict[datetime.date, daily.DailyStatus]]:
    """Returns every profile's daily results, by date."""
    from game.progress.daily_results import calendars

    usual = usual or next((profile.player() for profile in household.profiles), Player(""))
    return calendars(games, household, usual, data.daily)
