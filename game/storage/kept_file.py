"""A small versioned file of the player's own work. One that cannot be read is never written over."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

from game.i18n import N_
from game.rules import Unreadable
from game.rules.errors import TooNew, WrongEncoding
from game.storage.files import damaged_folder, keep_aside, read_versioned, write_json
from game.storage.notices import Notices, cause_of

T = TypeVar("T")

DAMAGED = N_("The file {file} was damaged ({cause}). It has been kept in {folder}.")
UNREADABLE = N_("The file {file} cannot be read ({cause}). It is left as it is, and changes are not kept.")


class KeptFile:
    """Both methods wait for the disk, and tell the player of any trouble."""

    def __init__(self, path: Path, kind: str, version: int, keys: Collection[str], notices: Notices) -> None:
        self._path, self._kind, self._version, self._keys, self._notices = path, kind, version, keys, notices
        self._found: dict[str, Any] | None = None  # None until the file is known to be ours to write.

    def read(self, parse: Callable[[dict[str, Any]], T]) -> T:
        """`parse` raises Unreadable. It is given an empty object in place of a file that is missing or of no use."""
        try:
            self._found = read_versioned(self._path, self._kind, self._version, self._keys)
            return parse(self._found)
        except (FileNotFoundError, NotADirectoryError):
            self._found = {}
        except (OSError, Unreadable) as error:
            is_aside = not isinstance(error, OSError | TooNew | WrongEncoding) and keep_aside(self._path)
            facts = {"file": self._path.name, "cause": cause_of(error), "folder": damaged_folder()}
            self._notices.tell(DAMAGED if is_aside else UNREADABLE, **facts)
            self._found = {} if is_aside else None
        return parse({})

    def write(self, changes: dict[str, Any]) -> None:
        """After a `read`. Keys that this version does not know are kept."""
        if self._found is not None:
            try:
                write_json(self._path, {"format": self._kind, "version": self._version} | self._found | changes)
            except OSError as error:
                self._notices.cannot_save(error)
