"""Writes games off the window's thread, and keeps those that the disk refuses."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from game.rules import Record
from game.storage import json_file, writer_thread
from game.storage.user_notices import Notices
from game.storage.window_thread import assert_off_window_thread

RETRY_SECONDS = 5


class SaveQueue:
    def __init__(self, write: Callable[[str, Record], None], notices: Notices) -> None:
        self._write = write
        self._notices = notices
        self._unsaved: dict[str, Record] = {}
        self._lock = threading.Lock()
        self._last_write: Future[object] | None = None
        self._since_retry = 0.0

    def add(self, id: str, record: Record) -> None:
        """Returns at once. If the disk refuses, the player is told, and each later save tries again."""
        with self._lock:
            self._unsaved.pop(id, None)
            self._unsaved[id] = record
        self._last_write = writer_thread.later(self._write_unsaved)

    def retry_now_and_then(self, seconds: float) -> None:
        """Tries every failed write again every few seconds, so a disk that has recovered need not wait for a move."""
        is_failing = self._notices.saving_fails or json_file.has_failed_writes()
        self._since_retry = self._since_retry + seconds if is_failing and not self.is_busy else 0
        if self._since_retry >= RETRY_SECONDS:
            self._last_write = writer_thread.later(self._write_unsaved)

    def drop(self, id: str) -> None:
        with self._lock:
            self._unsaved.pop(id, None)

    def unsaved(self) -> dict[str, Record]:
        """The games that are on their way to the disk, or were refused by it; the latest last."""
        with self._lock:
            return dict(self._unsaved)

    @property
    def is_busy(self) -> bool:
        """Whether the disk has yet to take, or to refuse, the last save."""
        return self._last_write is not None and not self._last_write.done()

    def flush(self) -> bool:
        """Waits for the disk, and says whether every game is on it."""
        assert_off_window_thread()
        writer_thread.later(self._write_unsaved).result()
        return not self._unsaved

    def _write_unsaved(self) -> None:
        json_file.retry_failed_writes()
        refused = False
        for id, record in self.unsaved().items():
            try:
                self._write(id, record)
            except Exception as error:  # Nobody waits on this thread, so nobody else would ever hear of it.
                self._notices.cannot_save(error)
                refused = True
                continue
            with self._lock:
                if self._unsaved.get(id) is record:
                    del self._unsaved[id]
        self._notices.saving_fails = refused
