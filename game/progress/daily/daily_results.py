"""Works out each person's results in the daily game, which is the same for everyone on a given date.

Results come from the saved games, or from the stored facts if a game has been deleted.
"""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.progress.daily import daily_deal
from game.progress.daily.daily_deal import SEAT, DailyStatus
from game.progress.daily.daily_store import DailyStore
from game.progress.profiles.household import Household
from game.progress.which_games_count import Counted, counts_towards
from game.rules import Record
from game.rules.game_kind import is_copy_of
from game.storage.games.game_summary import GameSummary


class FirstAttempt(NamedTuple):
    """A person's first attempt at a daily deal, with its saved game if there is one."""

    status: DailyStatus
    record: Record | None  # None before it is begun, and once it is deleted.


def first_attempts(
    date: datetime.date, saved: Sequence[Record], household: Household, store: DailyStore
) -> dict[str, FirstAttempt]:
    """Returns each profile's first attempt at a date's deal, earliest first, after storing any that are missing.

    `saved` are the saved games of that deal, earliest first.
    """
    saved = [each for each in saved if Counted.DAILY_RESULTS in counts_towards(each)]
    for record in saved:
        store.enter(record)
    found: dict[str, FirstAttempt] = {}
    for status in store.attempts(date):
        game = next((each for each in saved if is_copy_of(each.id, status.game_id)), None)
        found.setdefault(household.current(status.profile or ""), FirstAttempt(status, game))
    return found


def calendars(
    games: Iterable[GameSummary], household: Household, store: DailyStore
) -> dict[str, dict[datetime.date, DailyStatus]]:
    """Returns each profile's first attempt at every daily deal, by profile id and date.

    A finished game among `games` fills in for a result that is not stored, or is stored as unfinished.
    """
    saved = {
        game.id: DailyStatus(
            date, game.id, game.totals[SEAT], game.ranks[SEAT], game.assisted, None, household.owner(game.players[SEAT])
        )
        for game in games
        if Counted.DAILY_RESULTS in counts_towards(game) and (date := daily_deal.date_of(game))
    }
    stored = (
        replace(saved[each.game_id], par=each.par) if each.game_id in saved else each for each in store.attempts()
    )
    found: dict[str, dict[datetime.date, DailyStatus]] = defaultdict(dict)
    for status in (*stored, *saved.values()):
        found[household.current(status.profile or "")].setdefault(status.date, status)
    return dict(found)
