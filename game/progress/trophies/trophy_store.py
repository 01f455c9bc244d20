"""Stores earned trophies in a file, so that they survive when a game is deleted.

Any that the file lacks are worked out again from the saved games.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.i18n import _
from game.progress.profiles.household import Household
from game.progress.profiles.profile_store import ProfileStore
from game.progress.trophies.definitions import TROPHIES
from game.progress.trophies.trophy import Trophy
from game.progress.trophies.trophy_collection import (
    EarnedTrophy,
    TrophyCollection,
    earned_by,
    merged,
    parts_by_profile,
    results_in,
)
from game.rules import Record, Unreadable
from game.rules.game_kind import ChallengeGame
from game.rules.json_fields import expect, normalise_keys, optional, required, shown
from game.storage.data_folder import home
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_summary import GameSummary, parse_moment, started_at
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress
from game.storage.json_file import FileFormat, Json, JsonFile
from game.storage.user_notices import Notices

if TYPE_CHECKING:
    from game.progress import campaign


_KEYS = [trophy.key for trophy in TROPHIES]

StoredTrophies = dict[str, dict[str, EarnedTrophy]]  # By profile, and then by trophy.


class TrophyWon(NamedTuple):
    """A trophy that one game earned."""

    trophy: Trophy
    profile: str
    seat: int
    is_new: bool  # False when an old game's score screen is opened again.


class TrophyStore:
    """Works out each profile's trophies, and stores them in `trophies.progress`. Every method blocks on disk access."""

    def __init__(
        self, game_queries: GameQueries, profiles: ProfileStore, stars: "campaign.StarStore", notices: Notices
    ) -> None:
        self._game_queries, self._profiles, self._stars = game_queries, profiles, stars
        self._file = JsonFile(home() / "trophies.progress", FORMAT, notices)

    def award(self, games: Iterable[GameSummary], household: Household) -> dict[str, TrophyCollection]:
        """Saves any new trophies earned by `games` or by campaign stars, and returns everyone's trophies by profile id.

        The games must come oldest first. Any newly earned campaign stars are saved too.
        """
        parts, standings = parts_by_profile(games, household), self._stars.standings(household)
        collections = _collections_of(self._file.read())
        for id, own in parts.items():
            collections[id].add_games(own)
        for id, standing in standings.items():
            bests = standing.bests.values()
            collections[id].add_stars((EarnedTrophy(started_at(b.started, None), b.game), b.stars) for b in bests)
        self._file.update(lambda stored: _with_earned(stored, collections))
        return merged(collections, household)

    def settle(self, progress: ProgressCallback = ignore_progress) -> dict[str, TrophyCollection]:
        """Saves any new trophies earned in any saved game, and returns everyone's trophies by profile id.

        It may also save new profiles and campaign stars. Call it before deleting a game, to keep what the game earned.
        """
        household = self._profiles.household(progress)  # Keeps a player whom only the deleted game names.
        return self.award(self._game_queries.results(progress), household)

    def prizes(self, record: Record, progress: ProgressCallback = ignore_progress) -> list[TrophyWon]:
        """Returns the trophies that players first earned in this finished game, and saves any that are new.

        It may also save new profiles, campaign stars and trophies from earlier games, none of which it returns.
        """
        game, household = GameSummary.of(record), self._profiles.stored()
        owners = household.owners(game.players)
        before = merged(_collections_of(self._file.read()), household)
        after = self.settle(progress) if _may_add(game, owners, before) else before
        seats = {id: seat for seat, id in sorted(enumerate(owners), key=lambda each: -game.ranks[each[0]]) if id}
        return [
            TrophyWon(trophy, id, seat, trophy.key not in before[id].earned)
            for id, seat in seats.items()
            for trophy in after[id].held
            if record.id and after[id].earned[trophy.key].game == record.id
        ]


def _may_add(game: GameSummary, owners: tuple[str | None, ...], collections: dict[str, TrophyCollection]) -> bool:
    """Whether a game might earn one of its players a trophy that they do not have yet.

    This quick check saves reading all the other saved games when the answer is no, as it usually is.
    """
    return isinstance(game.kind, ChallengeGame) or any(
        key not in collections[owners[part.seat] or ""].earned for part in results_in(game) for key in earned_by(part)
    )


def _collections_of(stored: StoredTrophies) -> dict[str, TrophyCollection]:
    return defaultdict(TrophyCollection, {id: TrophyCollection(dict(own)) for id, own in stored.items()})


def _with_earned(stored: StoredTrophies, collections: dict[str, TrophyCollection]) -> StoredTrophies:
    """Returns the stored trophies plus the new ones in `collections`, by profile id.

    A trophy that is already stored keeps its original date and the game that earned it.
    """
    return stored | {
        id: collection.earned | stored.get(id, {}) for id, collection in collections.items() if collection.earned
    }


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
        for key, entry in normalise_keys(expect(own, dict, f"profiles.{id}"), _KEYS).items():
            stored.setdefault(id, {})[key] = _earned(entry, f"profiles.{id}.{key}")
    return stored


def _earned(value: object, where: str) -> EarnedTrophy:
    entry = normalise_keys(expect(value, dict, where), EarnedTrophy._fields)
    written = required(entry, "started", str, f"{where}.")
    if (started := parse_moment(written)) is None:
        raise Unreadable(f"{where}.started", _("{value} is not a date").format(value=shown(written)))
    return EarnedTrophy(started, (optional(entry, "game", str, f"{where}.") or "").strip() or None)


FORMAT = FileFormat("kingdomino-trophies", _parse, _dump, keys=("profiles",))
