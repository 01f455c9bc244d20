"""The folder of saved games, one file each. A game's id is its file's name."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.i18n import N_
from game.rules import Dynasty, Record, Unreadable
from game.rules.errors import TooNew
from game.rules.fields import expect, optional, parse_json, required
from game.rules.notation import parse_rules
from game.rules.record import parse_dynasty
from game.storage.files import damaged_folder, keep_aside, read_bytes, write_atomically
from game.storage.log import log_message
from game.storage.notices import Notices
from game.storage.summary import Stamp

SUFFIX = ".json"
RECENT = 50  # Continue looks this far back, so that the menu never waits for a large library.
LARGE = 200

DAMAGED = N_("A saved game was damaged. It has been kept in {folder}.")
UNREADABLE = N_("A saved game in {folder} could not be read. It has been left as it is.")
TOO_NEW = N_("A saved game comes from a newer version of Kingdomino. It has been left as it is.")


class RecordHeader(NamedTuple):
    """What a record says of itself, a hundred times sooner than a replay of its moves would."""

    begun: bool  # The opening is over.
    complete: bool  # It holds every move of a full-length game.
    deal: str | None
    dynasty: Dynasty | None

    @classmethod
    def at(cls, value: object) -> "RecordHeader":
        data = expect(value, dict, "game")
        rules = parse_rules(data.get("rules"), len(required(data, "players", list)))
        moves = len(required(data, "moves", list))
        dynasty = parse_dynasty(optional(data, "dynasty", dict))
        return cls(moves >= rules.kings, moves == 2 * rules.rounds * rules.kings, optional(data, "deal", str), dynasty)


def is_file_name(id: str) -> bool:
    return id.isprintable() and 0 < len(id.encode()) <= 250 and id[0] != "." and Path(id).name == id


class GameFolder:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder = folder
        self._notices = notices
        self._odd_names: dict[str, str] = {}
        self._recent_path = folder.parent / "cache" / "recent.cache"
        self._last_written: str | None = None

    def path(self, id: str) -> Path:
        """Inside the folder, whatever the id."""
        return self._folder / (self._odd_names.get(id) or f"{id if is_file_name(id) else _digest(id)}{SUFFIX}")

    def stamps(self) -> dict[str, Stamp]:
        """Every game, the most recently saved first."""
        found = []
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                # Hidden files are the system's: macOS leaves a "._" twin of each file on some disks.
                if entry.name.endswith(SUFFIX) and entry.name[0] != ".":
                    try:
                        if entry.is_file():
                            status = entry.stat()
                            found.append((status.st_mtime_ns, self._id_of(entry.name), status.st_size))
                    except OSError:
                        continue
        return {id: Stamp(modified, size) for modified, id, size in sorted(found, reverse=True)}

    def recent(self) -> list[str]:
        """The last games saved, the latest first. In a large library a cached list spares a look at every file."""
        if ids := self._cached_recent():
            return ids
        ids = list(self.stamps())
        if len(ids) > LARGE:
            self._cache_recent(ids)
        return ids[:RECENT]

    def write(self, id: str, record: Record) -> None:
        if id != self._last_written and (ids := self._cached_recent()):
            self._cache_recent([id, *ids])
        self._last_written = id
        write_atomically(self.path(id), record.to_bytes())

    def read(self, id: str) -> Record:
        """Raises OSError or Unreadable."""
        return replace(Record.from_bytes(read_bytes(self.path(id))), id=id)

    def load(self, id: str) -> Record | None:
        """None for a file that cannot be played; the player is told why."""
        try:
            return self.read(id)
        except FileNotFoundError:
            pass
        except TooNew:
            self._notices.tell(TOO_NEW)
        except OSError:
            self._notices.tell(UNREADABLE, folder=self._folder)
        except Unreadable as error:
            log_message(f"{self.path(id)}: {error}")
            if keep_aside(self.path(id)):
                self._notices.tell(DAMAGED, folder=damaged_folder())
            else:
                self._notices.tell(UNREADABLE, folder=self._folder)
        return None

    def header(self, id: str) -> RecordHeader | None:
        try:
            return RecordHeader.at(parse_json(read_bytes(self.path(id))))
        except (OSError, Unreadable):
            return None

    def _cached_recent(self) -> list[str]:
        try:
            return [expect(id, str, "id") for id in expect(parse_json(read_bytes(self._recent_path)), list, "recent")]
        except (OSError, Unreadable):
            return []

    def _cache_recent(self, ids: list[str]) -> None:
        with suppress(OSError):
            write_atomically(self._recent_path, json.dumps(list(dict.fromkeys(ids))[:RECENT]).encode())

    def _id_of(self, name: str) -> str:
        if (id := name.removesuffix(SUFFIX)).isprintable():
            return id
        self._odd_names[id := _digest(id)] = name
        return id


def _digest(id: str) -> str:
    return hashlib.sha256(id.encode("utf-8", "backslashreplace")).hexdigest()[:20]
