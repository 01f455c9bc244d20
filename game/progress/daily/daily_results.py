"""Works out each person's results in the daily game, which is the same for everyone on a given date.

Results come from the saved games, or from a separate file for each day if a game has been deleted.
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
    """Returns each profile's first attempt at the daily game of `date`, by profile id, the earliest first.

    `saved` holds that day's saved games, earliest first. Their results are written to `store`, in case its file is
    missing or outdated. A stored result with no saved game and no profile is credited to `usual`, the default player.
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
    """Returns every result in the daily games, by profile id and then by date.

    `games` are the finished games played on this computer, oldest first, and `store` supplies the results of deleted
    ones. A stored result with no profile is saved with a likely owner, or else with `usual`, the default player.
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
    """Chooses a profile for `orphan`, a daily game's result that has none, saves it, and returns the profile's id.

    Version 1.0 stored results without profiles. The owner is taken from the result in `owned` on the nearest other day,
    or else is `usual`, the default player's id.
    """
    other_days = (each for each in owned if each.date != orphan.date)
    nearest = min(other_days, key=lambda each: abs(each.date - orphan.date), default=None)
    owner = nearest.profile if nearest and nearest.profile else usual
    store.enter_status(replace(orphan, profile=owner))
    return owner
