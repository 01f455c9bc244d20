"""The file in which a trophy outlasts its game. Whatever it lacks is found again in the saved games."""

import threading
from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.i18n import _
from game.progress.profiles import Household
from game.progress.profiles_file import Profiles
from game.progress.trophies.cabinet import Cabinet, Earned, earned_by, merged, parts_by_profile, parts_in
from game.progress.trophies.roster import TROPHIES
from game.progress.trophies.trophy import Trophy
from game.rules import Record, Unreadable
from game.rules.fields import expect, optional, required, respelt, shown
from game.storage.catalogue import Catalogue
from game.storage.home import home
from game.storage.index import Progress, unwatched
from game.storage.kept_file import KeptFile
from game.storage.notices import Notices
from game.storage.summary import GameSummary, parse_moment, started_at

if TYPE_CHECKING:
    from game.progress import campaign

FORMAT = "kingdomino-trophies"
VERSION = 1

_KEYS = [trophy.key for trophy in TROPHIES]

Entries = dict[str, dict[str, Any]]  # As in the file: by profile, and then by trophy.


class Prize(NamedTuple):
    """A trophy that one game earned."""

    trophy: Trophy
    profile: str
    seat: int
    is_new: bool  # False when an old game's score is looked at again.


class Ledger:
    """Every method waits for the disk."""

    def __init__(self, catalogue: Catalogue, profiles: Profiles, stars: "campaign.Ledger", notices: Notices) -> None:
        self._catalogue, self._profiles, self._stars = catalogue, profiles, stars
        self._file = KeptFile(home() / "trophies.progress", FORMAT, VERSION, ("profiles",), notices)
        self._lock = threading.Lock()

    def cabinets(self, games: Iterable[GameSummary], household: Household) -> dict[str, Cabinet]:
        """By profile. What these games, the oldest first, and the campaign have newly earned is entered."""
        parts, standings = parts_by_profile(games, household), self._stars.standings(household)
        with self._lock:
            entries, cabinets = self._file.read(_parse)
            for id, own in parts.items():
                cabinets[id].add_games(own)
            for id, standing in standings.items():
                bests = standing.bests.values()
                cabinets[id].add_stars((Earned(started_at(b.started, None), b.game), b.stars) for b in bests)
            if (updated := _updated(entries, cabinets)) != entries:
                self._file.write({"profiles": updated})
        return merged(cabinets, household)

    def settle(self, progress: Progress = unwatched) -> dict[str, Cabinet]:
        """Catches up with all the saved games. Call it before one is deleted."""
        household = self._profiles.household(progress)  # A name that only this game holds must outlast it too.
        return self.cabinets(self._catalogue.results(progress), household)

    def prizes(self, record: Record, progress: Progress = unwatched) -> list[Prize]:
        """What a finished game was the first to earn. Earlier games' trophies are entered without a word."""
        game, household = GameSummary.of(record), self._profiles.stored()
        owners = household.owners(game.players)
        with self._lock:
            before = merged(self._file.read(_parse)[1], household)
        after = self.settle(progress) if _may_add(game, owners, before) else before
        seats = {id: seat for seat, id in sorted(enumerate(owners), key=lambda each: -game.ranks[each[0]]) if id}
        return [
            Prize(trophy, id, seat, trophy.key not in before[id].earned)
            for id, seat in seats.items()
            for trophy in after[id].held
            if record.id and after[id].earned[trophy.key].game == record.id
        ]


def _may_add(game: GameSummary, owners: tuple[str | None, ...], cabinets: dict[str, Cabinet]) -> bool:
    """Most games earn nothing new, and then no other game need be looked at."""
    return bool(game.challenge) or any(
        key not in cabinets[owners[part.seat] or ""].earned for part in parts_in(game) for key in earned_by(part)
    )


def _updated(entries: Entries, cabinets: dict[str, Cabinet]) -> Entries:
    """An entry is never written over, so it keeps the keys that this version does not know."""
    found = {id: {key: _entry(each) for key, each in cabinet.earned.items()} for id, cabinet in cabinets.items()}
    return entries | {id: own | entries.get(id, {}) for id, own in found.items() if own}


def _entry(earned: Earned) -> dict[str, Any]:
    return {"started": earned.started.isoformat(), "game": earned.game}


def _parse(data: dict[str, Any]) -> tuple[Entries, dict[str, Cabinet]]:
    entries: Entries = {}
    cabinets: dict[str, Cabinet] = defaultdict(Cabinet)
    for written, own in (optional(data, "profiles", dict) or {}).items():
        id = written.strip()
        for key, entry in respelt(expect(own, dict, f"profiles.{id}"), _KEYS).items():
            cabinets[id].earned[key] = _earned(entry, f"profiles.{id}.{key}")
            entries.setdefault(id, {})[key] = entry
    return entries, cabinets


def _earned(value: object, where: str) -> Earned:
    entry = respelt(expect(value, dict, where), Earned._fields)
    written = required(entry, "started", str, f"{where}.")
    if (started := parse_moment(written)) is None:
        raise Unreadable(f"{where}.started", _("{value} is not a date").format(value=shown(written)))
    return Earned(started, (optional(entry, "game", str, f"{where}.") or "").strip() or None)
