"""The file of profiles. Whoever is missing from it is found again in the saved games."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.play.names import COLOURS
from game.progress.profiles import FACES, Household, Profile, kept_name
from game.rules import Player
from game.rules.fields import expect, optional, required, respelt
from game.storage import writer
from game.storage.home import home
from game.storage.index import Progress, unwatched
from game.storage.kept_file import KeptFile
from game.storage.notices import Notices

FORMAT = "kingdomino-profiles"
VERSION = 1

_KEYS = ("id", "name", "character", "colour", "merged_into", "hidden")
_PATIENCE = 5  # Seconds to wait for another running copy.

Change = Callable[[Household], Household]


class Profiles:
    """Only `known` and `change_later` are for the window's thread: the rest waits for the disk."""

    def __init__(self, notices: Notices, people: Callable[[Progress], Iterable[Player]]) -> None:
        """`people` are those of the saved games, the latest first."""
        self.known = Household()  # As last read or changed.
        self.has_met_everyone = False  # Whether the saved games have been looked through in this run.
        self._file = KeptFile(home() / "profiles.conf", FORMAT, VERSION, ("profiles",), notices)
        self._lock_file = home() / "locks" / "profiles.conf.lock"
        self._people = people
        self._entries: dict[str, dict[str, Any]] = {}  # As in the file, with any keys that we do not know.
        self._on_disk: Household | None = None
        self._mutex = threading.Lock()
        self._last_change: Future[None] | None = None

    def household(self, progress: Progress = unwatched) -> Household:
        """Everyone, with those whom only a saved game names. It asks the catalogue, which may take a while."""
        people = list(self._people(progress))
        household = self.change(lambda household: household.meeting(people))
        self.has_met_everyone = True
        return household

    def stored(self) -> Household:
        """Quick, and enough to tell whose a game is."""
        return self.change(lambda household: household)

    def change(self, change: Change) -> Household:
        """It is applied to the file as it is now, so that two running copies keep each other's changes."""
        if self._last_change:
            self._last_change.result()
        self._apply(change)
        return self.known

    def change_later(self, change: Change) -> None:
        self._last_change = writer.later(partial(self._apply, change))

    def _apply(self, change: Change) -> None:
        with self._mutex:
            if (changed := change(self._read())) != self._on_disk:
                with self._alone():
                    changed = change(self._read())
                    entries = [self._entries.get(each.id, {}) | _entry(each) for each in changed.everyone]
                    self._file.write({"profiles": entries})
            self.known = changed

    def _read(self) -> Household:
        """What is known outlasts a file that cannot be written, or that is lost while the game runs."""
        found = self._file.read(self._parse)
        if found != self._on_disk:
            self.known = found if found.everyone else self.known
            self._on_disk = found
        return self.known

    def _parse(self, data: dict[str, Any]) -> Household:
        listed = optional(data, "profiles", list) or []
        entries = [respelt(expect(entry, dict, f"profiles[{at}]"), _KEYS) for at, entry in enumerate(listed)]
        profiles = [_profile(entry, f"profiles[{at}].") for at, entry in enumerate(entries)]
        self._entries = {profile.id: entry for profile, entry in zip(profiles, entries, strict=True)}
        return Household(tuple({profile.id: profile for profile in profiles}.values()))

    @contextmanager
    def _alone(self) -> Iterator[None]:
        import filelock  # Slow to load, and the menu needs no lock.

        with ExitStack() as held:
            with suppress(OSError):  # A disk that cannot lock must not stop the game.
                held.enter_context(filelock.FileLock(self._lock_file, _PATIENCE, fallback_to_soft=False))
            yield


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


def _entry(profile: Profile) -> dict[str, Any]:
    return {key: getattr(profile, key) for key in _KEYS}
