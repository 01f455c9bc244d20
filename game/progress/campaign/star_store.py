"""Stores each profile's best result at each challenge.

Results come from the saved games, and are kept in a file so that they survive when a game is deleted.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.progress.campaign.attempts import is_attempt, stars
from game.progress.campaign.campaign_progress import Best, CampaignProgress
from game.progress.campaign.challenge import MOST_STARS
from game.progress.campaign.challenge_files import load
from game.progress.campaign.goals import SEAT
from game.progress.profiles.household import Household
from game.progress.profiles.profile_store import ProfileStore
from game.progress.what_counts import Counted, counts_towards
from game.rules import Player, Record, Unreadable
from game.rules.game_kind import ChallengeGame, is_challenge_id
from game.rules.json_fields import between, expect, normalise_keys, optional, parse_json, required
from game.storage.data_folder import home
from game.storage.files import read_bytes
from game.storage.games.game_store import GameStore
from game.storage.games.record_header import RecordHeader
from game.storage.json_file import FileFormat, Json, JsonFile
from game.storage.user_notices import Notices

Bests = dict[str, dict[str, Best]]  # By profile, and then by challenge.


class StoredStars(NamedTuple):
    """The contents of the campaign's progress file: each profile's best results, and the games already counted."""

    bests: Bests
    counted: frozenset[str]  # The ids of the finished games that `bests` includes, which need not be opened again.


class StarStore:
    """Stores each profile's campaign stars and best scores in the file `campaign.progress`.

    Every method blocks on disk access, and first adds the results of any newly finished challenge games to that file.
    """

    def __init__(self, game_store: GameStore, profiles: ProfileStore, notices: Notices) -> None:
        self._game_store, self._profiles = game_store, profiles
        self._file = JsonFile(home() / "campaign.progress", FORMAT, notices)

    def standing(self, player: Player) -> CampaignProgress:
        """Returns one player's campaign progress, after saving the results of any newly finished challenge games."""
        household = self._profiles.stored()
        return self.standings(household).get(household.owner(player)) or CampaignProgress(load())

    def standings(self, household: Household) -> dict[str, CampaignProgress]:
        """Returns the campaign progress of each profile that has attempted a challenge, by profile id.

        It first saves the results of any newly finished challenge games.
        """
        kept, unfinished = self._store_finished(household)
        bests: Bests = {}
        for profile, found in kept.items():
            for key, best in found.items():
                _enter(bests, household.current(profile), key, best)
        tries: dict[str, dict[str, Record]] = {}
        for record in unfinished:
            tries.setdefault(household.owner(record.players[SEAT]), {})[_key_of(record)] = record
        return {id: CampaignProgress(load(), bests.get(id, {}), tries.get(id, {})) for id in (*bests, *tries)}

    def settle(self) -> None:
        """Saves the stars earned in newly finished campaign games.

        Call it before deleting a game, to keep its stars.
        """
        self._store_finished(self._profiles.stored())

    def _store_finished(self, household: Household) -> tuple[Bests, list[Record]]:
        """Saves the stars and scores of newly finished campaign games to the progress file.

        Returns every profile's best results, and the unfinished campaign games, oldest first.
        """
        stored, unsaved = self._file.read(), self._game_store.saves.unsaved()
        ids = {*unsaved, *(id for id, _stamp in self._game_store.folder.stamps())}
        records = list(self._attempts(sorted(ids - stored.counted), unsaved))
        finished = [record for record in records if Counted.STARS in counts_towards(record)]

        def with_finished(stored: StoredStars) -> StoredStars:
            bests = {profile: dict(own) for profile, own in stored.bests.items()}
            for record in finished:
                best = Best(stars(record), record.game.position.scores[SEAT].total, record.id, record.started)
                _enter(bests, household.unmerged_owner(record.players[SEAT]), _key_of(record), best)
            return StoredStars(bests, stored.counted & ids | {record.id or "" for record in finished})

        bests = (self._file.update(with_finished) if finished else stored).bests
        return bests, [record for record in records if not record.game.is_over]

    def _attempts(self, ids: list[str], unsaved: dict[str, Record]) -> Iterator[Record]:
        """Yields the games with these `ids` that are attempts at campaign challenges.

        Such games have a special form of id, so no other file is opened. `unsaved` holds games not yet written to disk.
        """
        for id in ids:
            record = (unsaved.get(id) or self._saved_here(id)) if is_challenge_id(id) else None
            if record and is_attempt(record):
                yield record

    def _saved_here(self, id: str) -> Record | None:
        """Reads a saved game, or returns None if it is unreadable or is a friend's file copied into the folder."""
        folder = self._game_store.folder
        with suppress(OSError, Unreadable):  # The list of games tells the player of a damaged one.
            if RecordHeader.read(parse_json(read_bytes(folder.path(id))), id, None).own:
                return folder.read(id)
        return None


def _key_of(record: Record) -> str:
    return record.kind.key if isinstance(record.kind, ChallengeGame) else ""


def _enter(bests: Bests, profile: str, key: str, best: Best) -> None:
    own = bests.setdefault(profile, {})
    own[key] = own[key].bettered_by(best) if key in own else best


def _dump(stored: StoredStars) -> Json:
    profiles = {profile: {key: best._asdict() for key, best in own.items()} for profile, own in stored.bests.items()}
    return {"profiles": profiles, "counted": sorted(stored.counted)}


def _parse(data: Json) -> StoredStars:
    bests: Bests = {}
    for profile, own in (optional(data, "profiles", dict) or {}).items():
        for key, entry in expect(own, dict, f"profiles.{profile}").items():
            _enter(bests, profile.strip(), key.strip().lower(), _best(entry, f"profiles.{profile}.{key}"))
    return StoredStars(bests, frozenset(expect(id, str, "counted") for id in optional(data, "counted", list) or ()))


def _best(value: object, where: str) -> Best:
    entry, within = normalise_keys(expect(value, dict, where), Best._fields), f"{where}."
    return Best(
        stars=between(required(entry, "stars", int, within), 0, MOST_STARS, within + "stars"),
        score=required(entry, "score", int, within),
        game=optional(entry, "game", str, within),
        started=optional(entry, "started", str, within),
    )


FORMAT = FileFormat("kingdomino-campaign", _parse, _dump, keys=("profiles", "counted"))
