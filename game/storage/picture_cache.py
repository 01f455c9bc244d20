"""A disk cache of pictures that are slow to draw, stored as raw pixels. Its files can safely be deleted."""

import zlib
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.files import write_atomically
from game.storage.no_disk_on_window_thread import assert_off_window_thread


def _path(name: str) -> Path:
    return home() / "cache" / f"{name}.pixels"


def _header(size: tuple[int, int], pixels: bytes) -> bytes:
    return f"{__version__} {size} {zlib.adler32(pixels):08x}\n".encode()


def load(name: str, size: tuple[int, int]) -> bytes | None:
    """Returns a cached picture's pixels, or None if it is missing, damaged, of another size or from another version."""
    assert_off_window_thread()
    with suppress(OSError), _path(name).open("rb") as file:
        header, pixels = file.readline(100), file.read()
        if header == _header(size, pixels):
            return pixels
    return None


def keep(name: str, size: tuple[int, int], pixels: bytes) -> None:
    """Saves a picture's pixels to the disk cache on a background thread, without waiting. Failures are ignored."""
    path = _path(name)

    def write() -> None:
        with suppress(OSError):
            write_atomically(path, _header(size, pixels) + pixels)

    writer_thread.later(write)
