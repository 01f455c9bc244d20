"""Works out each person's results in the daily game, which is the same for everyone on a given date.

Results come from the saved games, or from the stored facts if a game has been deleted.
"""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.progress.daily import daily_deal
from game.progress.daily.daily_deal import SEAT, DailyStatus
from game.progress.daily.daily_store import DailyStore
from game.progress.profiles.household import Household, Profile
from game.progress.which_games_count import Counted, counts_towards
from game.rules import Record
from game.rules.game_kind import is_copy_of
from game.storage.games.game_summary import GameSummary


class FirstAttempt(NamedTuple):
    """A person's first attempt at a daily deal, with its saved game if there is one."""

    status: DailyStatus
    record: Record | None  # None before it is begun, and once it is deleted.

    @property
    def has_ended(self) -> bool:
        """Whether the attempt was finished or abandoned, so that its player may see the deal."""
        return self.status.game_id is not None and (self.record is None or self.record.is_over)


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


def still_to_play(
    date: datetime.date, attempts: Mapping[str, FirstAttempt], profiles: Iterable[Profile]
) -> list[Profile]:
    """Returns those of `profiles` whose first attempt at a date's deal has not ended. Only today's can be begun."""
    can_begin = date >= datetime.date.today()
    return [each for each in profiles if (not attempts[each.id].has_ended if each.id in attempts else can_begin)]


def leaders(attempts: Mapping[str, FirstAttempt]) -> set[str]:
    """Returns the ids of the profiles with the day's highest score, once there are two scores to compare."""
    totals = {id: each.status.total for id, each in attempts.items() if each.status.total is not None}
    return {id for id, total in totals.items() if len(totals) > 1 and total == max(totals.values())}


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
