"""Saves games on a background thread, and keeps those that fail to save so that it can try again."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from game.rules import Record
from game.storage import json_file, writer_thread
from game.storage.fact_store import FactStore
from game.storage.no_disk_on_window_thread import assert_off_window_thread
from game.storage.user_notices import Notices

RETRY_SECONDS = 5


class SaveQueue:
    """The games that are waiting to be written to the disk. A game stays queued until its write succeeds."""

    def __init__(self, write: Callable[[str, Record], None], facts: FactStore, notices: Notices) -> None:
        self._facts = facts
        self._write = write
        self._notices = notices
        self._unsaved: dict[str, Record] = {}
        self._lock = threading.Lock()
        self._last_write: Future[object] | None = None
        self._since_retry = 0.0

    def add(self, id: str, record: Record) -> None:
        """Queues a game for saving, without waiting. If that fails, the player is told and each later save retries."""
        with self._lock:
            self._unsaved.pop(id, None)
            self._unsaved[id] = record
        self._last_write = writer_thread.later(self._write_unsaved)

    def retry_now_and_then(self, seconds: float) -> None:
        """Retries failed writes every few seconds. Call it each frame with the `seconds` that have passed."""
        is_failing = self._notices.saving_fails or json_file.has_failed_writes()
        self._since_retry = self._since_retry + seconds if is_failing and not self.is_busy else 0
        if self._since_retry >= RETRY_SECONDS:
            self._last_write = writer_thread.later(self._write_unsaved)

    def drop(self, id: str) -> None:
        with self._lock:
            self._unsaved.pop(id, None)

    def unsaved(self) -> dict[str, Record]:
        """Returns the games that are still queued or failed to save, by id, the most recent last."""
        with self._lock:
            return dict(self._unsaved)

    @property
    def is_busy(self) -> bool:
        """Whether the most recent save is still in progress."""
        return self._last_write is not None and not self._last_write.done()

    def flush(self) -> bool:
        """Writes every queued game, waits for the disk, and returns whether they were all saved."""
        assert_off_window_thread()
        writer_thread.later(self._write_unsaved).result()
        return not (self._unsaved or self._notices.facts_unsaved)

    def _write_unsaved(self) -> None:
        json_file.retry_failed_writes()
        self._facts.flush()
        refused = False
        for id, record in self.unsaved().items():
            try:
                self._write(id, record)
            except Exception as error:  # noqa: BLE001 (it is logged, and the other games must still be saved)
                self._notices.cannot_save(error)
                refused = True
                continue
            with self._lock:
                if self._unsaved.get(id) is record:
                    del self._unsaved[id]
        self._notices.games_unsaved = refused
