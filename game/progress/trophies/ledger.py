"""The file in which a trophy outlasts its game. Whatever it lacks is found again in the saved games."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.i18n import _
from game.progress.profiles import Household
from game.progress.profiles_file import Profiles
from game.progress.trophies.cabinet import Cabinet, Earned, earned_by, merged, parts_by_profile, parts_in
from game.progress.trophies.roster import TROPHIES
from game.progress.trophies.trophy import Trophy
from game.rules import Record, Unreadable
from game.rules.fields import expect, optional, required, respelt, shown
from game.rules.game_kind import ChallengeGame
from game.storage.catalogue import Catalogue
from game.storage.home import home
from game.storage.index import Progress, unwatched
from game.storage.json_file import FileFormat, Json, JsonFile
from game.storage.notices import Notices
from game.storage.summary import GameSummary, parse_moment, started_at

if TYPE_CHECKING:
    from game.progress import campaign


_KEYS = [trophy.key for trophy in TROPHIES]

StoredTrophies = dict[str, dict[str, Earned]]  # By profile, and then by trophy.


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
        self._file = JsonFile(home() / "trophies.progress", FORMAT, notices)

    def cabinets(self, games: Iterable[GameSummary], household: Household) -> dict[str, Cabinet]:
        """By profile. What these games, the oldest first, and the campaign have newly earned is entered."""
        parts, standings = parts_by_profile(games, household), self._stars.standings(household)
        cabinets = _cabinets_of(self._file.read())
        for id, own in parts.items():
            cabinets[id].add_games(own)
        for id, standing in standings.items():
            bests = standing.bests.values()
            cabinets[id].add_stars((Earned(started_at(b.started, None), b.game), b.stars) for b in bests)
        self._file.update(lambda stored: _with_earned(stored, cabinets))
        return merged(cabinets, household)

    def settle(self, progress: Progress = unwatched) -> dict[str, Cabinet]:
        """Catches up with all the saved games. Call it before one is deleted."""
        household = self._profiles.household(progress)  # A name that only this game holds must outlast it too.
        return self.cabinets(self._catalogue.results(progress), household)

    def prizes(self, record: Record, progress: Progress = unwatched) -> list[Prize]:
        """What a finished game was the first to earn. Earlier games' trophies are entered without a word."""
        game, household = GameSummary.of(record), self._profiles.stored()
        owners = household.owners(game.players)
        before = merged(_cabinets_of(self._file.read()), household)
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
    return isinstance(game.kind, ChallengeGame) or any(
        key not in cabinets[owners[part.seat] or ""].earned for part in parts_in(game) for key in earned_by(part)
    )


def _cabinets_of(stored: StoredTrophies) -> dict[str, Cabinet]:
    return defaultdict(Cabinet, {id: Cabinet(dict(own)) for id, own in stored.items()})


def _with_earned(stored: StoredTrophies, cabinets: dict[str, Cabinet]) -> StoredTrophies:
    """Adds new trophies. One that is already stored keeps its date and its game."""
    return stored | {id: cabinet.earned | stored.get(id, {}) for id, cabinet in cabinets.items() if cabinet.earned}


def _dump(stored: StoredTrophies) -> Json:
    return {
        "profiles": {
            id: {key: {"started": each.started.isoformat(), "game": each.game} for key, each in own.items()}
            for id, own in stored.items()
        }
    }


def _parse(data: Json) -> StoredTrophies:
    stored: StoredTrophies = {}
    for written, own in (optional(data, "profiles", dict) or {}).items():
        id = written.strip()
        for key, entry in respelt(expect(own, dict, f"profiles.{id}"), _KEYS).items():
            stored.setdefault(id, {})[key] = _earned(entry, f"profiles.{id}.{key}")
    return stored


def _earned(value: object, where: str) -> Earned:
    entry = respelt(expect(value, dict, where), Earned._fields)
    written = required(entry, "started", str, f"{where}.")
    if (started := parse_moment(written)) is None:
        raise Unreadable(f"{where}.started", _("{value} is not a date").format(value=shown(written)))
    return Earned(started, (optional(entry, "game", str, f"{where}.") or "").strip() or None)


FORMAT = FileFormat("kingdomino-trophies", _parse, _dump, keys=("profiles",))
