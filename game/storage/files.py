"""Reads and writes files so that a crash, a power cut or a full disk cannot corrupt one."""

import errno
import itertools
import os
import stat
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.i18n import _
from game.rules.json_fields import MAX_BYTES
from game.storage.data_folder import home
from game.storage.no_disk_on_window_thread import assert_off_window_thread

_STALE_SECONDS = 3600


def read_bytes(path: Path) -> bytes:
    """Reads a file, up to one byte past the size limit so that callers can tell that it is too large.

    Raises OSError.
    """
    assert_off_window_thread()
    if not stat.S_ISREG(mode := path.stat().st_mode):  # Opening a pipe or a device could wait for ever.
        raise OSError(errno.EINVAL, _("it is a folder") if stat.S_ISDIR(mode) else _("it is not an ordinary file"))
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def too_large() -> OSError:
    """Returns the OSError to raise for data that is too large to be read back."""
    return OSError(errno.EFBIG, os.strerror(errno.EFBIG))


def write_atomically(path: Path, data: bytes, *, private: bool = False, durable: bool = True) -> None:
    """Writes a file atomically: it ends up with all the new data or, after an OSError or a crash, all the old.

    A `private` file can be read by its owner alone.
    One that is not `durable` is not flushed to the disk, so a power cut may spoil it.
    """
    assert_off_window_thread()
    mode = 0o600 if private else 0o666
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_relative_to(home()):
        try:
            return _write_through(_scratch(), path, data, mode, durable)
        except OSError as error:
            if error.errno != errno.EXDEV:  # The player has linked this folder to another disk.
                raise
    return _write_through(path.parent, path, data, mode, durable)


def append(path: Path, data: bytes) -> None:
    """Appends to an existing file and syncs it to the disk. A crash may leave part of the data. Raises OSError."""
    assert_off_window_thread()
    handle = os.open(path, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    try:
        if os.write(handle, data) < len(data):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        _sync(handle)
    finally:
        os.close(handle)


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Writes a new file and returns its path. If the name is taken, a number is added to it. Raises OSError."""
    path = _reserve(folder, stem, suffix)
    try:
        write_atomically(path, data)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path


def damaged_folder() -> Path:
    return home() / "damaged"


def move_to_damaged(path: Path) -> Path | None:
    """Moves a damaged file into the `damaged` folder, and returns its new path, or None if it could not be moved."""
    try:
        kept = _reserve(damaged_folder(), path.name[:50], ".damaged")
    except OSError:
        return None
    try:
        return path.replace(kept)
    except OSError:
        with suppress(OSError):
            kept.unlink()
        return None


def sweep_scratch(older_than: float = _STALE_SECONDS) -> None:
    """Deletes half-written temporary files left by a crash.

    Recent ones stay, as another process may be writing them.
    """
    assert_off_window_thread()
    with suppress(OSError):
        for path in _scratch().glob("*.part"):
            if time.time() - path.stat().st_mtime > older_than:
                path.unlink()


def _scratch() -> Path:
    return home() / "scratch"


def _write_through(folder: Path, path: Path, data: bytes, mode: int, durable: bool) -> None:
    folder.mkdir(exist_ok=True)
    part = folder / f"{os.urandom(8).hex()}.part"
    try:
        with open(part, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(data)
            file.flush()
            if durable:
                _sync(file.fileno())
        _replace(part, path)
    finally:
        with suppress(OSError):
            part.unlink()
    if durable:
        _sync_folder(path.parent)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # On macOS, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Some network disks do not offer it.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _replace(part: Path, path: Path) -> None:
    if sys.platform == "win32":
        # Windows refuses while anyone, such as a virus scanner, is reading the old file.
        for pause in (0.01, 0.03, 0.1, 0.3):
            with suppress(PermissionError):
                part.replace(path)
                return
            time.sleep(pause)
    part.replace(path)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and some network disks cannot sync one.
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def _reserve(folder: Path, stem: str, suffix: str) -> Path:
    assert_off_window_thread()
    folder.mkdir(parents=True, exist_ok=True)
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    while True:
        with suppress(FileExistsError):
            (path := folder / f"{next(names)}{suffix}").touch(exist_ok=False)
            return path
