"""Works out each person's daily deal results.

A saved game takes priority, and the daily store supplies the results of games that have been deleted.
"""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.progress.daily import daily_deal
from game.progress.daily.daily_deal import SEAT, DailyStatus
from game.progress.daily.daily_store import DailyStore
from game.progress.profiles.household import Household, id_in
from game.progress.what_counts import Counted, counts_towards
from game.rules import Player, Record
from game.rules.game_kind import is_copy_of
from game.storage.games.game_summary import GameSummary


class FirstAttempt(NamedTuple):
    """A person's first attempt at a daily deal, with its saved game if there is one."""

    status: DailyStatus
    record: Record | None  # None before it is begun, and once it is deleted.


def first_attempts(
    date: datetime.date, saved: Sequence[Record], household: Household, usual: Player, store: DailyStore
) -> dict[str, FirstAttempt]:
    """Returns each profile's first attempt at a date's deal, the earliest first, and writes `saved` to the store.

    `saved` are that day's games, also the earliest first. Writing them repairs a missing or outdated file for the day.
    A stored result with neither a game nor a profile is credited to the `usual` player.
    """
    saved = [each for each in saved if Counted.DAILY_RESULTS in counts_towards(each)]
    for record in saved:
        store.enter(record)
    entered = store.first_attempts(date)
    found: dict[str, FirstAttempt] = {}
    for status in (*entered, *filter(None, map(daily_deal.status_of, saved))):
        if not status.game_id:
            continue
        game = next((each for each in saved if is_copy_of(each.id, status.game_id)), None)
        if game and (truth := daily_deal.status_of(game)):
            found.setdefault(
                household.owner(game.players[SEAT]), FirstAttempt(replace(truth, par=entered[0].par), game)
            )
        else:
            owner = household.current(status.profile) if status.profile else household.owner(usual)
            found.setdefault(owner, FirstAttempt(status, None))
    return found


def calendars(
    games: Iterable[GameSummary], household: Household, usual: Player, store: DailyStore
) -> dict[str, dict[datetime.date, DailyStatus]]:
    """Returns every daily deal result, by profile id and then by date.

    `games` are the finished games played on this computer, oldest first. A stored result that has no profile is given
    one, which is written to its day's file.
    """
    saved = {status.game_id: status for game in games if (status := _status_of(game))}
    entered = [each for date in store.days() for each in store.first_attempts(date) if each.game_id]
    tries = [replace(saved[each.game_id], par=each.par) if each.game_id in saved else each for each in entered]
    tries += saved.values()
    owned = [each for each in tries if each.profile]
    found: dict[str, dict[datetime.date, DailyStatus]] = defaultdict(dict)
    for status in tries:
        owner = status.profile or _assign_owner(status, owned, household.owner(usual), store)
        found[household.current(owner)].setdefault(status.date, status)
    return dict(found)


def _status_of(game: GameSummary) -> DailyStatus | None:
    if not (Counted.DAILY_RESULTS in counts_towards(game) and (date := daily_deal.date_of(game))):
        return None
    owner = id_in(game.players[SEAT])
    return DailyStatus(date, game.id, game.totals[SEAT], game.ranks[SEAT], game.assisted, profile=owner)


def _assign_owner(orphan: DailyStatus, owned: Sequence[DailyStatus], usual: str, store: DailyStore) -> str:
    """Chooses a profile for a stored result that has none, writes it to the day's file, and returns its id.

    Version 1.0 stored no profile, so a result whose game is gone goes to whoever played on the nearest other day, or
    else to `usual`.
    """
    other_days = (each for each in owned if each.date != orphan.date)
    nearest = min(other_days, key=lambda each: abs(each.date - orphan.date), default=None)
    owner = nearest.profile if nearest and nearest.profile else usual
    store.enter_status(replace(orphan, profile=owner))
    return owner
