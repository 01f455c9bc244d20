"""Finds files that a player may want to open. Every function waits for the disk, and skips what cannot be read."""

import os
import stat
import string
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.storage.data_folder import download_folders


class FoundFile(NamedTuple):
    """A file or a folder, with the time when it was last changed."""

    path: Path
    modified: datetime
    is_folder: bool = False


def dated(paths: Iterable[Path]) -> Iterator[FoundFile]:
    """Yields those of `paths` that are folders or ordinary files. Reading anything else could wait for ever."""
    for path in paths:
        with suppress(OSError, ValueError, OverflowError):
            status = path.stat()
            if stat.S_ISDIR(status.st_mode) or stat.S_ISREG(status.st_mode):
                yield FoundFile(path, datetime.fromtimestamp(status.st_mtime), stat.S_ISDIR(status.st_mode))


def in_usual_folders(suffixes: Collection[str], is_wanted: Callable[[Path], bool]) -> list[FoundFile]:
    """Returns the wanted files in Documents, in Downloads and on the desktop, newest first."""
    paths = {path for folder in download_folders() for path in _entries(folder) if path.suffix.lower() in suffixes}
    return _newest_first(each for each in dated(paths) if not each.is_folder and is_wanted(each.path))


def in_folder(folder: Path, suffixes: Collection[str]) -> list[FoundFile]:
    """Returns a folder's files with these suffixes, newest first, and then its folders by name.

    The top folder of a Windows drive also lists the other drives, so that a USB stick can be reached.
    """
    paths = [path for path in _entries(folder) if not path.name.startswith(".")]
    if os.name == "nt" and folder.parent == folder:
        paths += [drive for letter in string.ascii_uppercase if (drive := Path(f"{letter}:/")) != folder]
    found = list(dated(paths))
    files = _newest_first(each for each in found if not each.is_folder and each.path.suffix.lower() in suffixes)
    return files + sorted((each for each in found if each.is_folder), key=lambda each: each.path.name.casefold())


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return list(folder.iterdir())
    return []


def _newest_first(files: Iterable[FoundFile]) -> list[FoundFile]:
    return sorted(files, key=lambda each: (each.modified, each.path), reverse=True)
