"""File locks that stop two running copies of the program from playing the same saved game.

The system releases a lock when its process dies.
"""

import logging
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.no_disk_on_window_thread import assert_off_window_thread

if TYPE_CHECKING:
    from filelock import BaseFileLock

MAX_HELD = 64  # Each is an open file, and macOS allows a program 256.


class Locks:
    """Named locks that exclude other running copies of the game. Each is a file `NAME.lock` in one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, BaseFileLock] = {}
        self._mutex = threading.Lock()

    def take(self, name: str) -> bool:
        """Tries to take a lock, and returns False only if another process holds it.

        On a disk that cannot lock it returns True, so that the game can still be played.
        """
        assert_off_window_thread()
        with self._mutex:
            return self._take(name)

    def _take(self, name: str) -> bool:
        import filelock  # Slow to load, and the menu needs no lock.

        if name in self._held:
            return True
        lock = filelock.FileLock(self._folder / f"{name}.lock", thread_local=False, fallback_to_soft=False)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            return False
        except OSError:
            logging.getLogger(__name__).exception("A game is played without its lock.")
            return True
        self._held[name] = lock
        if len(self._held) > MAX_HELD:
            self._release(next(iter(self._held)))
        return True

    def release_all(self) -> None:
        with self._mutex:
            for name in list(self._held):
                self._release(name)

    def _release(self, name: str) -> None:
        lock = self._held.pop(name)
        # Delete the file while the lock is still held. Windows refuses, but there filelock deletes it itself.
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        with suppress(OSError):
            lock.release()
