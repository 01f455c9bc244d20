"""Finds and reads the progress files of versions 1.0 and 2.0, including the conflicted copies of a cloud drive.

Each entry is read by itself, so a damaged one costs no other.
"""

import datetime
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.i18n import _
from game.rules import Player, Unreadable
from game.rules.json_fields import between, expect, normalise_keys, optional, required, shown
from game.storage import settings
from game.storage.data_folder import home
from game.storage.files import move_to_damaged
from game.storage.games.game_summary import parse_moment
from game.storage.json_file import FileFormat, Json, JsonFile, is_damage
from game.storage.user_notices import Notices


class OldProfile(NamedTuple):
    """An entry of `profiles.conf`."""

    id: str
    name: str
    character: str
    colour: str
    merged_into: str | None
    hidden: bool


class OldResult(NamedTuple):
    """A star result, a trophy or a daily result, with the old id of its profile if the file names one."""

    profile: str | None
    game: str | None
    values: dict[str, Any]


@dataclass
class OldProgress:
    """Everything that the old files hold."""

    profiles: list[OldProfile] = field(default_factory=list)  # Those of the main file come before a conflicted copy's.
    stars: list[OldResult] = field(default_factory=list)
    trophies: list[OldResult] = field(default_factory=list)
    daily: list[OldResult] = field(default_factory=list)
    pars: list[tuple[datetime.date, str, int, tuple[str, ...]]] = field(default_factory=list)
    endings: list[str] = field(default_factory=list)
    practice: list[tuple[str, int, datetime.date]] = field(default_factory=list)
    variations: list[tuple[str, int, list[str]]] = field(default_factory=list)
    tutorial_moves: str = ""
    tips: list[str] = field(default_factory=list)
    usual: Player | None = None  # Whoever played last. They get the progress that names no owner.


class OldFiles:
    """The old files that are in the data folder now. Every method waits for the disk."""

    def __init__(self, notices: Notices) -> None:
        self._notices, self._found = notices, OldProgress()
        self._faults: dict[Path, Exception] = {}
        readers: dict[str, tuple[str, Callable[[Path, Json], None]]] = {
            "*profiles*.conf*": ("kingdomino-profiles", self._read_profiles),
            "*campaign*.progress*": ("kingdomino-campaign", self._read_stars),
            "*trophies*.progress*": ("kingdomino-trophies", self._read_trophies),
            "*puzzles*.progress*": ("kingdomino-puzzles", self._read_puzzles),
            "daily/*.day*": ("kingdomino-daily", self._read_daily),
            "variations/*.lines*": ("kingdomino-variations", self._read_variations),
        }
        self._files = {path: reader for pattern, reader in readers.items() for path in _matching(pattern)}
        self._settings_file = JsonFile(home() / "settings.conf", settings.FORMAT, notices)
        self._settings = self._settings_file.read()

    @property
    def exist(self) -> bool:
        return bool(self._files) or self._settings.to_import is not None

    def read(self) -> OldProgress:
        for path, (name, read) in self._files.items():
            with self._entry(path):
                read(path, JsonFile(path, FileFormat(name, dict, dict)).load())
        self._read_settings()
        return self._found

    def remove(self) -> None:
        """Removes the files once their contents are safe. One that had a fault is kept, and the player is told."""
        for path in self._files:
            if not (fault := self._faults.get(path)):
                with suppress(OSError):
                    path.unlink()
            elif is_damage(fault) and move_to_damaged(path):
                self._notices.damaged(path, fault)
            else:
                self._notices.cannot_read(path, fault)
        for folder in ("daily", "variations"):
            with suppress(OSError):
                (home() / folder).rmdir()
        if self._settings.to_import is not None:
            settings.move_server_key(self._notices)
            self._settings_file.update(lambda stored: replace(stored, to_import=None))

    @contextmanager
    def _entry(self, path: Path) -> Iterator[None]:
        """Notes a fault in one entry of a file, and lets the reading go on with the next."""
        try:
            yield
        except (OSError, Unreadable) as error:
            self._faults.setdefault(path, error)

    def _read_settings(self) -> None:
        moved, found = self._settings.to_import or {}, self._found
        found.tutorial_moves = _text(moved, "tutorial_moves")
        found.tips = list(filter(None, _text(moved, "lessons_seen").split(";")))
        found.usual = self._settings.player

    def _read_profiles(self, path: Path, data: Json) -> None:
        for index, value in enumerate(_part(data, "profiles", list)):
            with self._entry(path):
                entry, within = _fields(value, f"profiles[{index}]", OldProfile._fields), f"profiles[{index}]."
                id, name = required(entry, "id", str, within).strip(), required(entry, "name", str, within)
                face, colour, into = (_text(entry, key) for key in ("character", "colour", "merged_into"))
                profile = OldProfile(id, name, face.lower(), colour.lower(), into or None, entry.get("hidden") is True)
                self._found.profiles.append(profile)

    def _by_profile(self, path: Path, data: Json) -> Iterator[tuple[str, str, object]]:
        for id, own in _part(data, "profiles", dict).items():
            entries = {}
            with self._entry(path):
                entries = expect(own, dict, f"profiles.{id}")
            yield from ((id.strip(), key, entry) for key, entry in entries.items())

    def _read_stars(self, path: Path, data: Json) -> None:
        for id, key, value in self._by_profile(path, data):
            with self._entry(path):
                entry, within = _fields(value, key, ("stars", "score", "game", "started")), f"profiles.{id}.{key}."
                values = {
                    "challenge": key.strip().lower(),
                    "stars": between(required(entry, "stars", int, within), 0, 3, f"{within}stars"),
                    "score": required(entry, "score", int, within),
                    "started": _text(entry, "started") or None,
                }
                self._found.stars.append(OldResult(id, _text(entry, "game") or None, values))

    def _read_trophies(self, path: Path, data: Json) -> None:
        for id, key, value in self._by_profile(path, data):
            with self._entry(path):
                entry = _fields(value, key, ("started", "game"))
                started = parse_moment(written := _text(entry, "started"))
                # The trophy is kept even so. Only its date is a guess.
                guess = datetime.datetime.fromtimestamp(path.stat().st_mtime, datetime.UTC)
                values = {"trophy": re.sub(r"[\s-]+", "_", key.strip().lower()), "started": started or guess}
                self._found.trophies.append(OldResult(id, _text(entry, "game") or None, values))
                if not started:
                    raise Unreadable(f"profiles.{id}.{key}.started", _not_a_date(written))

    def _read_daily(self, path: Path, data: Json) -> None:
        named = re.search(r"\d{4}-\d\d-\d\d", path.name)
        date = _date(named[0] if named else path.name, "")
        for order, value in enumerate((data, *_part(data, "others", list))):
            with self._entry(path):
                entry = _fields(value, "others", ("game", "total", "rank", "assisted", "profile"))
                total, place = optional(entry, "total", int), optional(entry, "rank", int)
                values = {"date": date, "order": order, "total": total, "place": place}
                values["assisted"] = bool(optional(entry, "assisted", bool))
                if game := optional(entry, "game", str):
                    self._found.daily.append(OldResult(_text(entry, "profile") or None, game, values))
        if isinstance(par := data.get("par"), int):
            moves = tuple(map(str, moves)) if isinstance(moves := data.get("par_moves"), list) else ()
            self._found.pars.append((date, _text(data, "par_version"), par, moves))

    def _read_puzzles(self, path: Path, data: Json) -> None:
        for key in _part(data, "solved", list):
            with self._entry(path):
                self._found.endings.append(expect(key, str, "solved").strip().lower())
        for key, value in _part(data, "mistakes", dict).items():
            with self._entry(path):
                entry = _fields(value, "mistakes", ("streak", "due"))
                streak = between(required(entry, "streak", int, "mistakes."), 0, 5, "mistakes.streak")
                self._found.practice.append((key.strip().lower(), streak, _date(_text(entry, "due"), "mistakes.due")))

    def _read_variations(self, path: Path, data: Json) -> None:
        digest = max(re.findall("[0-9a-f]+", path.name), key=len)
        for index, value in enumerate(_part(data, "variations", list)):
            with self._entry(path):
                entry, within = _fields(value, f"variations[{index}]", ("after", "steps")), f"variations[{index}]."
                steps = [expect(step, str, f"{within}steps") for step in required(entry, "steps", list, within)]
                self._found.variations.append((digest, required(entry, "after", int, within), steps))


def _matching(pattern: str) -> list[Path]:
    """Returns the matching files in the data folder, with a main file before its conflicted copies."""
    try:
        paths = [path for path in home().glob(pattern) if path.name[0] != "."]
    except OSError:
        return []
    return sorted(paths, key=lambda path: (len(path.name), path.name))


def _fields(value: object, where: str, keys: tuple[str, ...]) -> Json:
    return normalise_keys(expect(value, dict, where), keys)


def _part(data: Json, key: str, kind: type[Any]) -> Any:
    return optional(normalise_keys(data, (key,)), key, kind) or kind()


def _text(entry: Json, key: str) -> str:
    return value.strip() if isinstance(value := entry.get(key), str) else ""


def _date(text: str, where: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise Unreadable(where, _not_a_date(text)) from None


def _not_a_date(text: str) -> str:
    return _("{value} is not a date").format(value=shown(text))
