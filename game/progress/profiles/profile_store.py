"""Stores the profiles in `profiles.conf`. A profile that is missing from the file is recreated from the saved games."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from game.play.player_names import COLOURS
from game.progress.profiles.household import FACES, Household, Profile, kept_name
from game.rules import Player
from game.rules.json_fields import expect, normalise_keys, optional, required
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress
from game.storage.json_file import FileFormat, Json, JsonFile
from game.storage.user_notices import Notices

_KEYS = ("id", "name", "character", "colour", "merged_into", "hidden")

Change = Callable[[Household], Household]


class ProfileStore:
    """Reads and changes the file of player profiles.

    Its methods block on disk access, so the UI thread may use only the `known` attribute and `change_later`.
    """

    def __init__(self, notices: Notices, people: Callable[[ProgressCallback], Iterable[Player]]) -> None:
        """Sets up the store of profiles without reading its file.

        `notices` takes messages for the player about file problems. `people` is a function that lists the players of
        the saved games, the latest first.
        """
        self.known = Household()  # The profiles as they were last read or changed.
        self.has_met_everyone = False  # Whether the saved games have been searched for players in this run.
        self._file = JsonFile(home() / "profiles.conf", FORMAT, notices)
        self._people = people
        self._lock = threading.Lock()  # Keeps a slow reader from putting an older household in `known`.

    def household(self, progress: ProgressCallback = ignore_progress) -> Household:
        """Returns all the profiles, after creating and saving one for each player in the saved games who lacks one.

        It searches all the saved games, which may take a while, and reports how far it has got to `progress`.
        """
        people = list(self._people(progress))
        household = self.change(lambda household: household.with_players(people))
        self.has_met_everyone = True
        return household

    def stored(self) -> Household:
        """Reads the profiles file without searching the saved games. That is enough to tell who owns a game."""
        with self._lock:
            self.known = _unless_lost(self._file.read(), self.known)
            return self.known

    def change(self, change: Change) -> Household:
        """Applies a change to the profiles, writes the file, and returns the result."""
        with self._lock:
            self.known = self._file.update(partial(_changed, change, self.known))
            return self.known

    def change_later(self, change: Change) -> None:
        self._file.update_later(partial(_changed, change, self.known))
        writer_thread.later(self.stored)


def _unless_lost(stored: Household, known: Household) -> Household:
    """Returns `stored`, the profiles read from the file, or `known`, those in memory, if the file gave none.

    That happens if the file is deleted or damaged while the program runs.
    """
    return stored if stored.everyone else known


def _changed(change: Change, known: Household, stored: Household) -> Household:
    return change(_unless_lost(stored, known))


def _parse(data: Json) -> Household:
    listed = optional(data, "profiles", list) or []
    entries = [normalise_keys(expect(entry, dict, f"profiles[{at}]"), _KEYS) for at, entry in enumerate(listed)]
    profiles = [_profile(entry, f"profiles[{at}].") for at, entry in enumerate(entries)]
    return Household(tuple({profile.id: profile for profile in profiles}.values()))


def _profile(entry: dict[str, Any], within: str) -> Profile:
    profile = Profile(
        id=required(entry, "id", str, within).strip(),
        name=kept_name(required(entry, "name", str, within)),
        merged_into=(optional(entry, "merged_into", str, within) or "").strip() or None,
        hidden=bool(optional(entry, "hidden", bool, within)),
    )
    face, colour = ((optional(entry, key, str, within) or "").strip().lower() for key in ("character", "colour"))
    return replace(
        profile, character=face if face in FACES else FACES[0], colour=colour if colour in COLOURS else COLOURS[0]
    )


def _dump(household: Household) -> Json:
    return {"profiles": [{key: getattr(profile, key) for key in _KEYS} for profile in household.everyone]}


FORMAT = FileFormat("kingdomino-profiles", _parse, _dump, keys=("profiles",))
