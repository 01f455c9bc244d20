"""The data for the calendar of daily games: the weeks of a month, and each person's result on each day."""

import calendar
import datetime
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.progress.daily.daily_deal import DailyStatus
from game.rules.game_kind import DailyGame, is_copy_of
from game.storage.games.game_summary import GameSummary


class Month(NamedTuple):
    """A calendar month of a particular year."""

    year: int
    number: int

    @classmethod
    def of(cls, date: datetime.date) -> "Month":
        return cls(date.year, date.month)

    @property
    def weeks(self) -> list[list[datetime.date | None]]:
        """The month's dates in rows of seven, from Monday to Sunday, padded with None.

        Monday comes first because the daily game's opponents follow a weekly cycle that starts then.
        """
        weeks = calendar.Calendar(calendar.MONDAY).monthdayscalendar(*self)
        return [[datetime.date(*self, day) if day else None for day in week] for week in weeks]


class Day(NamedTuple):
    """One person's result in the daily game of one date, with the saved game if there is one."""

    status: DailyStatus
    game: GameSummary | None  # Once the first attempt is finished, and unless it has been deleted.
    can_continue: bool = False  # The first attempt is unfinished, and its game is still saved.

    @property
    def won(self) -> bool:
        return self.status.rank == 1


Days = dict[datetime.date, Day]


def days_of(
    results: Mapping[str, Mapping[datetime.date, DailyStatus]],
    games: Iterable[GameSummary],
    is_saved: Callable[[DailyStatus], bool],
) -> dict[str, Days]:
    """Pairs each result in a daily game with its saved game, and returns the pairs by profile id and then by date.

    `games` are the finished games. `is_saved` is asked whether the game of an unfinished attempt still exists.
    """
    tries: dict[datetime.date, list[GameSummary]] = {}
    for game in games:
        if isinstance(game.kind, DailyGame):
            tries.setdefault(game.kind.date, []).append(game)

    def day(status: DailyStatus) -> Day:
        found = (game for game in tries.get(status.date, ()) if is_copy_of(game.id, status.game_id))
        return Day(status, next(found, None), status.total is None and is_saved(status))

    return {profile: {date: day(status) for date, status in own.items()} for profile, own in results.items()}
