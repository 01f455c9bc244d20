"""A queue of messages for the player, such as a failure to save. Each is shown only once."""

import errno
import threading
from collections import deque
from pathlib import Path

from game.i18n import N_, _
from game.storage.data_folder import home
from game.storage.files import damaged_folder
from game.storage.log import log_exception, log_message

DAMAGED = N_("The file {file} was damaged ({cause}). It has been kept in {folder}.")
UNREADABLE = N_("The file {file} cannot be read ({cause}). It is left as it is, and changes are not kept.")
DISK_FULL = N_("The disk is full, so nothing can be saved for now. You can play on.")
CANNOT_WRITE = N_("Nothing can be saved in {folder} for now. You can play on.")


def cause_of(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


class Notices:
    """A thread-safe queue of messages for the player. Any thread adds with `tell`, and the window takes with `pop`."""

    def __init__(self) -> None:
        self.games_unsaved = self.facts_unsaved = False  # Set while the disk refuses one of these.
        self._lock = threading.Lock()
        self._told: set[tuple[str, object]] = set()
        self._logged: set[tuple[type[Exception], str]] = set()
        self._waiting: deque[tuple[str, dict[str, object]]] = deque()

    @property
    def saving_fails(self) -> bool:
        """Whether a game or some progress exists only in memory, because the disk has refused it."""
        return self.games_unsaved or self.facts_unsaved

    def tell(self, message: str, *, about: object = None, **fields: object) -> bool:
        """Queues an untranslated message to show to the player, with `fields` to fill its placeholders.

        Returns False, and queues nothing, if it was queued before with the same `about` (its subject, such as a file).
        """
        with self._lock:
            if (message, about) in self._told:
                return False
            self._told.add((message, about))
            self._waiting.append((message, fields))
            return True

    def cannot_save(self, error: Exception) -> None:
        full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        self.tell(DISK_FULL if full else CANNOT_WRITE, folder=home())
        if (kind := (type(error), cause_of(error))) not in self._logged:  # A save is tried again and again.
            self._logged.add(kind)
            log_exception(error)

    def damaged(self, path: Path, error: Exception) -> None:
        """Tells the player that a file was damaged, and has been moved to the `damaged` folder."""
        self._tell_about_file(DAMAGED, path, error)

    def cannot_read(self, path: Path, error: Exception) -> None:
        """Tells the player that a file or a folder cannot be read, and has been left as it is."""
        self._tell_about_file(UNREADABLE, path, error)

    def _tell_about_file(self, message: str, path: Path, error: Exception) -> None:
        if self.tell(message, about=path, file=path.name, cause=cause_of(error), folder=damaged_folder()):
            log_message(f"{path}: {error}")

    def pop(self) -> str | None:
        with self._lock:
            if not self._waiting:
                return None
            message, fields = self._waiting.popleft()
        return _(message).format(**fields)
