"""Marks the games that this running copy is playing. The system lifts a lock when its process dies."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


MAX_HELD = 64  # Each is an open file, and macOS allows a program 256.


class Locks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, BinaryIO] = {}

    def take(self, name: str) -> bool:
        """False only if another copy holds it: a disk that cannot lock must not stop the game."""
        if name in self._held:
            return True
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            file = self._path(name).open("ab")
        except OSError:
            return True
        try:
            _lock(file)
            if not os.path.samestat(os.fstat(file.fileno()), self._path(name).stat()):
                raise BlockingIOError  # Its last holder removed this file, and somebody has made another.
        except OSError as error:
            file.close()
            return not isinstance(error, BlockingIOError | FileNotFoundError)
        self._held[name] = file
        if len(self._held) > MAX_HELD:
            self._release(next(iter(self._held)))
        return True

    def release_all(self) -> None:
        for name in list(self._held):
            self._release(name)

    def _release(self, name: str) -> None:
        with self._held.pop(name) as file, suppress(OSError):
            if sys.platform == "win32":
                file.close()  # Windows removes no file that is open, so it cannot be anyone else's either.
            self._path(name).unlink()

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.lock"
