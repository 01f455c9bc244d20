"""The folder of saved games, one file each. A game's id is its file's name."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.i18n import N_
from game.play.player_names import clean_name
from game.rules import Record, Unreadable
from game.rules.errors import TooNew, WrongEncoding
from game.storage.files import damaged_folder, move_to_damaged, read_bytes
from game.storage.log import log_message
from game.storage.no_disk_on_window_thread import assert_off_window_thread
from game.storage.user_notices import Notices, cause_of

SUFFIX = ".json"
_OTHER_SUFFIX = re.compile(r"(?!\.json$)\.(?i:(json|kingdomino)(\.txt)?)$")  # Such as ".JSON" or ".json.txt".

DAMAGED = N_("The saved game {file} was damaged ({cause}). It has been kept in {folder}.")
UNREADABLE_FOLDER = N_("Your saved games cannot be read from {folder} ({cause}). Nothing has been deleted.")
UNREADABLE = N_("The saved game {file} cannot be opened ({cause}). It has been left as it is.")


class Stamp(NamedTuple):
    """A file's modification time and size, used to detect that it has changed."""

    modified_ns: int
    size: int


def is_file_name(id: str) -> bool:
    return id.isprintable() and 0 < len(id.encode()) <= 250 and id[0] != "." and Path(id).name == id


class GameFolder:
    """Lists, reads and writes the files of saved games in one folder."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder = folder
        self._notices = notices
        self._odd_names: dict[str, str] = {}
        self.is_readable = True  # False if the folder exists, but could not be listed at the last attempt.

    def path(self, id: str) -> Path:
        """Returns the path of a game's file.

        It is always inside the folder, even for an id that is no valid file name.
        """
        if id in self._odd_names or not is_file_name(id):
            return self._folder / self._odd_names.get(id, _digest(id) + SUFFIX)
        return self._folder / (id if _OTHER_SUFFIX.search(id) else id + SUFFIX)

    def stamps(self) -> Iterator[tuple[str, Stamp]]:
        """Yields the id of every saved game, with its file's modification time and size."""
        assert_off_window_thread()
        try:
            entries = list(os.scandir(self._folder))
            self.is_readable = True
        except OSError as error:
            entries, self.is_readable = [], not os.path.lexists(self._folder)
            if not self.is_readable:
                self._notices.tell(UNREADABLE_FOLDER, folder=self._folder, cause=cause_of(error))
        for entry in entries:
            # Hidden files are the system's: macOS leaves a "._" twin of each file on some disks.
            if entry.name[0] != "." and (entry.name.endswith(SUFFIX) or _OTHER_SUFFIX.search(entry.name)):
                with suppress(OSError):
                    if entry.is_file():
                        status = entry.stat()
                        yield self._id_of(entry.name), Stamp(status.st_mtime_ns, status.st_size)

    def read(self, id: str) -> Record:
        """Reads the saved game with this id. Raises OSError or Unreadable."""
        return replace(Record.from_bytes(read_bytes(self.path(id))), id=id)

    def load(self, id: str) -> Record | None:
        """Reads a saved game, or returns None if it is missing or unreadable.

        The player is told about an unreadable file, and a damaged one is moved to the `damaged` folder.
        """
        path = self.path(id)
        try:
            return self.read(id)
        except FileNotFoundError:
            return None
        except (OSError, Unreadable) as error:
            log_message(f"{path}: {error}")
            damaged = not isinstance(error, OSError | TooNew | WrongEncoding) and move_to_damaged(path)
            facts = {"file": clean_name(path.name)[-40:], "cause": cause_of(error), "folder": damaged_folder()}
            self._notices.tell(DAMAGED if damaged else UNREADABLE, about=path, **facts)
            return None

    def _id_of(self, name: str) -> str:
        id = name.removesuffix(SUFFIX)
        if id.isprintable() and (id == name or not _OTHER_SUFFIX.search(id)):
            return id
        self._odd_names[id := _digest(name.removesuffix(SUFFIX))] = name
        return id


def _digest(id: str) -> str:
    return hashlib.sha256(id.encode("utf-8", "backslashreplace")).hexdigest()[:20]
