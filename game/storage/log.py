"""Writes errors to a log file, which a player can attach to a bug report."""

import sys
import threading
import traceback
from contextlib import closing
from pathlib import Path

from game import __version__
from game.storage.data_folder import home

MAX_LOG_BYTES = 1 << 20

_writing = threading.Lock()


def log_exception(error: BaseException) -> Path | None:
    return log_message("".join(traceback.format_exception(error)))


def log_message(text: str) -> Path | None:
    """Appends an entry to the log file, and returns the file's path, or None if it could not be opened."""
    import logging.handlers  # Slow to load, and most runs log nothing.

    path = home() / "logs" / "kingdomino.log"
    layout = f"[%(asctime)s] Kingdomino {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n%(message)s\n"
    safe = "".join(letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in text)
    logging.raiseExceptions = False  # A full disk must not add errors of its own.
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Opened for each entry: Windows would not let another copy rotate a file that we hold.
        with _writing, closing(logging.handlers.RotatingFileHandler(path, "a", MAX_LOG_BYTES, 1, "utf-8")) as handler:
            handler.setFormatter(logging.Formatter(layout, "%Y-%m-%dT%H:%M:%S%z"))
            handler.handle(logging.makeLogRecord({"msg": safe.rstrip()}))
    except OSError:
        return None
    return path
