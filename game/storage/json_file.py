"""Stores small, versioned JSON files, such as the settings or a player's trophies.

A `FileFormat` says what a kind of file holds, and a `JsonFile` reads and writes one file of that kind. Its `read` and
`update` never raise, and report problems to the player. Its `load` and `write` raise instead, for callers that handle
failures themselves, such as the server.
"""

import json
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.i18n import _
from game.rules.errors import TooNew, Unreadable, WrongEncoding
from game.rules.json_fields import MAX_BYTES, expect, normalise_keys, one_of, optional, parse_json, plain_key, shown
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.files import damaged_folder, move_to_damaged, read_bytes, too_large, write_atomically
from game.storage.log import log_message
from game.storage.user_notices import DAMAGED, UNREADABLE, Notices, cause_of

T = TypeVar("T")
Json = dict[str, Any]


_LOCK_TIMEOUT = 5  # Seconds to wait for another running copy of the game.


class PartlyReadable(Unreadable):
    """Raised when only part of a stored file can be parsed. `fault` is the error, and `value` is what was recovered."""

    def __init__(self, fault: Unreadable, value: object) -> None:
        super().__init__(fault.field, fault.problem)
        self.fault, self.value = fault, value


@dataclass(frozen=True)
class FileFormat(Generic[T]):
    """Describes one kind of stored file: its name, its version, and how to turn it into a value and back.

    To change a format, append a function to `migrations` that converts the previous version's JSON. That raises the
    version by one, and older files are converted as they are read.
    """

    name: str  # The value of the file's "format" key.
    parse: Callable[[Json], T]  # Raises Unreadable. `read` and `update` give it an empty object for a missing file.
    dump: Callable[[T], Json]  # An object in a list must start with the key that identifies it, such as "id".
    keys: Collection[str] = ()  # Top-level keys that are also recognised with other capitals, spaces or dashes.
    migrations: tuple[Callable[[Json], Json], ...] = ()  # The first converts version 1 to version 2, and so on.
    private: bool = False  # The file holds a secret, so only its owner may read it.
    compact: bool = False  # The file is written on one line, because nobody is expected to edit it.
    is_cache: bool = False  # The file can be worked out again, so a damaged one is simply overwritten.
    damage_notice: str = DAMAGED

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def decode(self, raw: bytes) -> T:
        """Returns the value in the bytes of a file of this format. Raises Unreadable."""
        return self.parse(self.document_in(raw))

    def encode(self, value: T) -> bytes:
        """Returns the bytes of a file that holds this value. Raises OSError if it would be too large to read."""
        return self.bytes_of(self.dump(value))

    def document_in(self, raw: bytes) -> Json:
        """Parses a file's bytes as a JSON object, converted to the current version. Raises Unreadable."""
        data = normalise_keys(expect(parse_json(raw), dict, ""), ("format", "version", *self.keys))
        one_of(optional(data, "format", str) or self.name, (self.name,), "format")
        if (version := max(1, optional(data, "version", int) or 1)) > self.version:
            raise TooNew("version", _("{value} comes from a newer version of the game").format(value=shown(version)))
        for migrate in self.migrations[version - 1 :]:
            data = migrate(data)
        return {key: value for key, value in data.items() if key not in ("format", "version")}

    def bytes_of(self, document: Json) -> bytes:
        """Returns a JSON object as a file's bytes, stamped with this format's name and version. Raises OSError."""
        data = {"format": self.name, "version": self.version} | document
        for indent in (None,) if self.compact else (2, None):  # Indentation could make it too large to read again.
            text = json.dumps(data, indent=indent, separators=(",", ": " if indent else ":"), ensure_ascii=False)
            if len(raw := f"{text}\n".encode("utf-8", "backslashreplace")) <= MAX_BYTES:
                return raw
        raise too_large()


class _Contents(NamedTuple, Generic[T]):
    """The result of reading a stored file: its parsed `value`, its raw JSON `document`, and any `error`.

    `document` is empty if the file is missing or could not be parsed at all.
    """

    value: T
    document: Json
    error: OSError | Unreadable | None = None


@dataclass
class _Unsaved:
    """Changes to one file that have not reached the disk, oldest first."""

    save: Callable[[], object]
    changes: list[Callable[[Any], Any]] = field(default_factory=list)
    has_failed: bool = False


# Unsaved changes belong to a path and not to a JsonFile object, so that every reader in this process sees them.
_unsaved: dict[Path, _Unsaved] = {}
_unsaved_lock = threading.Lock()  # Never held while waiting for the disk, because the window's thread takes it.
_disk_lock = threading.RLock()


class JsonFile(Generic[T]):
    """Reads and writes one versioned JSON file. Every method but `update_later` waits for the disk.

    A file from a newer version of the game is never overwritten. A damaged file is moved to the `damaged` folder before
    it is replaced. Keys that this version does not know are kept.
    """

    def __init__(self, path: Path, format: FileFormat[T], notices: Notices | None = None) -> None:
        self.path, self._format, self._notices = path, format, notices or Notices()

    def read(self) -> T:
        """Returns the file's value with any unsaved changes applied. A file that cannot be read counts as empty."""
        with _disk_lock:
            contents = self._contents()
            value = _applied(self._unsaved_changes(), contents.value)
        if is_damage(contents.error):
            self.update_later(lambda value: value)  # Reading never writes, so the writer thread moves it aside.
        elif contents.error:
            self._tell(UNREADABLE, contents.error)
        return value

    def update(self, change: Callable[[T], T]) -> T:
        """Applies the function `change` to the file's current value, saves the result, and returns it.

        The file is read again under a lock, to keep other processes' changes, so `change` may be called more than once
        and must have no side effects. If writing fails, the player is told, and the change stays in memory until
        `retry_failed_writes` saves it.
        """
        self._queue(change)
        return self._save()

    def update_later(self, change: Callable[[T], T]) -> None:
        """Applies the function `change` to the file's value, and saves the result in the background without waiting.

        Reading the file through `read` shows the change immediately.
        """
        self._queue(change)
        writer_thread.later(self._save)

    def load(self) -> T:
        """Returns the value on the disk. Raises OSError if there is no file, and Unreadable if it makes no sense."""
        return self._format.parse(self._document())

    def write(self, value: T) -> None:
        """Replaces the file's value, without locking or retrying. Only unknown keys at the top level are kept.

        Raises OSError if writing fails, or if the old file must not be overwritten, as when a newer version wrote it.
        """
        old: Json = {}
        try:
            old = self._document()
        except FileNotFoundError:
            pass
        except Unreadable as error:
            if not (is_damage(error) and (self._format.is_cache or move_to_damaged(self.path))):
                raise FileExistsError(f"{self.path} is left as it is: {error}") from None
        new = self._format.dump(value)
        self._write_document(new | {key: each for key, each in old.items() if key not in new})

    def _document(self) -> Json:
        return self._format.document_in(read_bytes(self.path))

    def _write_document(self, data: Json) -> None:
        write_atomically(self.path, self._format.bytes_of(data), private=self._format.private)

    def _contents(self) -> _Contents[T]:
        try:
            document = self._document()
            return _Contents(self._format.parse(document), document)
        except (FileNotFoundError, NotADirectoryError):
            return _Contents(self._format.parse({}), {})
        except PartlyReadable as error:
            recovered: Any = error.value
            return _Contents(recovered, document, error.fault)
        except (OSError, Unreadable) as error:
            return _Contents(self._format.parse({}), {}, error)

    def _queue(self, change: Callable[[T], T]) -> None:
        with _unsaved_lock:
            _unsaved.setdefault(self.path, _Unsaved(self._save)).changes.append(change)

    def _unsaved_changes(self) -> list[Callable[[T], T]]:
        with _unsaved_lock:
            return list(_unsaved[self.path].changes) if self.path in _unsaved else []

    def _save(self) -> T:
        """Writes every unsaved change to the disk if it can, and returns the value with those changes applied."""
        with _disk_lock:
            changes, contents = self._unsaved_changes(), self._contents()
            value = _applied(changes, contents.value)
            is_saved, has_failed = value == contents.value, False
            if is_damage(contents.error) or not (is_saved or contents.error):  # Most updates need no lock.
                with other_copies_locked_out():
                    contents = self._contents()
                    value = _applied(changes, contents.value)
                    try:
                        is_saved = self._replace(contents, value)
                    except OSError as error:
                        self._notices.cannot_save(error)
                        is_saved, has_failed = False, True
            elif contents.error:
                self._tell(UNREADABLE, contents.error)
            self._settle(len(changes), is_saved=is_saved, has_failed=has_failed)
            return value

    def _replace(self, old: _Contents[T], value: T) -> bool:
        """Writes `value` over the file's `old` contents, first moving a damaged file aside. Raises OSError.

        Returns False, and writes nothing, if the old file is unreadable and cannot or must not be moved.
        """
        format = self._format
        if old.error:
            log_message(f"{self.path}: {old.error}")
            is_aside = is_damage(old.error) and move_to_damaged(self.path) is not None
            self._tell(format.damage_notice if is_aside else UNREADABLE, old.error)
            if not is_aside:
                return False
            if not old.document and value == old.value:
                return True
        self._write_document(_with_unknown_keys(format.dump(value), old.document, format.dump(old.value)))
        return True

    def _settle(self, count: int, *, is_saved: bool, has_failed: bool) -> None:
        """Records the outcome of writing the oldest `count` queued changes, and dequeues them if they were saved."""
        with _unsaved_lock:
            if unsaved := _unsaved.get(self.path):
                unsaved.has_failed = has_failed
                del unsaved.changes[: count if is_saved else 0]
                if not unsaved.changes:
                    del _unsaved[self.path]

    def _tell(self, message: str, error: Exception) -> None:
        self._notices.tell(
            message, about=self.path, file=self.path.name, cause=cause_of(error), folder=damaged_folder()
        )


def has_failed_writes() -> bool:
    """Whether any change to a JSON file failed to be written and is still unsaved. This does not wait for the disk."""
    with _unsaved_lock:
        return any(unsaved.has_failed for unsaved in _unsaved.values())


def retry_failed_writes() -> None:
    """Tries again to save every change that the disk has refused."""
    with _unsaved_lock:
        failed = [unsaved for unsaved in _unsaved.values() if unsaved.has_failed]
    for unsaved in failed:
        unsaved.save()


def forget_unsaved_changes() -> None:
    """Drops every unsaved change, as the end of the program would."""
    with _unsaved_lock:
        _unsaved.clear()


def _applied(changes: list[Callable[[T], T]], value: T) -> T:
    for change in changes:
        value = change(value)
    return value


def is_damage(error: Exception | None) -> bool:
    """Whether a file is broken, as opposed to locked, newer, or saved in an encoding that its owner can change."""
    return isinstance(error, Unreadable) and not isinstance(error, TooNew | WrongEncoding)


def _with_unknown_keys(new: Any, stored: Any, known: Any) -> Any:
    """Adds to `new` the keys of `stored` that this version does not know, at any depth.

    `known` is what `stored` becomes when it is parsed and dumped again, so a key that is missing from it is unknown.
    """
    if isinstance(new, dict) and isinstance(stored, dict) and isinstance(known, dict):
        spelt = normalise_keys(stored, known)
        ours = set(map(plain_key, (*known, *new)))
        merged = {key: _with_unknown_keys(value, spelt.get(key), known.get(key)) for key, value in new.items()}
        return merged | {key: value for key, value in stored.items() if plain_key(key) not in ours}
    if isinstance(new, list) and isinstance(stored, list) and isinstance(known, list) and len(stored) == len(known):
        earlier = {_identity(parsed): (item, parsed) for item, parsed in zip(stored, known, strict=True)}
        return [_with_unknown_keys(item, *earlier.get(_identity(item), (None, None))) for item in new]
    return new


def _identity(item: object) -> str:
    """Returns what identifies an object in a JSON list, which is the value of its first key."""
    return repr(next(iter(item.values()), None)) if isinstance(item, Mapping) else ""


@contextmanager
def other_copies_locked_out() -> Iterator[None]:
    import filelock  # It is slow to import, and opening the menu needs no lock.

    with ExitStack() as held:
        with suppress(OSError):  # A disk that cannot lock must not stop the game.
            held.enter_context(
                filelock.FileLock(home() / "locks" / "files.lock", _LOCK_TIMEOUT, fallback_to_soft=False)
            )
        yield
