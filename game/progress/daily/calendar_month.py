"""The data for the calendar of daily deals: the weeks of a month, and each person's result on each day."""

import calendar
import datetime
from collections.abc import Iterable, Mapping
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
        """The month's dates in rows of seven, padded with None.

        Weeks start on Monday, as the daily deal's weekly cycle of opponents does.
        """
        weeks = calendar.Calendar(calendar.MONDAY).monthdayscalendar(*self)
        return [[datetime.date(*self, day) if day else None for day in week] for week in weeks]


class Day(NamedTuple):
    """One person's daily deal result on one date, with its saved game if there is one."""

    status: DailyStatus
    game: GameSummary | None  # Once the first attempt is finished, and unless it has been deleted.

    @property
    def won(self) -> bool:
        return self.status.rank == 1


Days = dict[datetime.date, Day]


def days_of(
    results: Mapping[str, Mapping[datetime.date, DailyStatus]], games: Iterable[GameSummary]
) -> dict[str, Days]:
    """Pairs each daily deal result with its saved game, and returns them by profile id and then by date."""
    tries: dict[datetime.date, list[GameSummary]] = {}
    for game in games:
        if isinstance(game.kind, DailyGame):
            tries.setdefault(game.kind.date, []).append(game)

    def day(status: DailyStatus) -> Day:
        found = (game for game in tries.get(status.date, ()) if is_copy_of(game.id, status.game_id))
        return Day(status, next(found, None))

    return {profile: {date: day(status) for date, status in own.items()} for profile, own in results.items()}
