"""Writes errors to a log file, which a player can attach to a bug report.

The layers that cannot import this module use Python's `logging`, which `logging_stray_errors` sends here.
"""

import logging
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import __version__
from game.storage.data_folder import home

if TYPE_CHECKING:
    import asyncio
    from concurrent.futures import Future

MAX_LOG_BYTES = 1 << 20

# The last two report the errors of callbacks, and of tasks that nobody waits for.
_LOGGERS = ("game", "asyncio", "concurrent.futures")

_writing = threading.Lock()


def log_exception(error: BaseException) -> Path | None:
    return log_message("".join(traceback.format_exception(error)))


def log_if_failed(future: "Future[Any] | asyncio.Future[Any]") -> None:
    """A done callback for a future or a task whose result may never be read."""
    if not future.cancelled() and (error := future.exception()):
        log_exception(error)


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


class _EachEntryOnce(logging.Handler):
    """Writes each distinct entry once, so that an error which keeps recurring cannot push the others out of the log."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._written: set[int] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if hash(text := self.format(record)) not in self._written:
            self._written.add(hash(text))
            log_message(text)


@contextmanager
def logging_stray_errors() -> Iterator[None]:
    """Logs the errors that end a thread, and those that are reported through `logging`.

    Python would only print them, and a window that was opened by a double click has nowhere to print.
    """
    handler, usual_hook = _EachEntryOnce(), threading.excepthook

    def hook(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value:
            log_exception(failure.exc_value)
        usual_hook(failure)

    threading.excepthook = hook
    for name in _LOGGERS:
        logging.getLogger(name).addHandler(handler)
    try:
        yield
    finally:
        threading.excepthook = usual_hook
        for name in _LOGGERS:
            logging.getLogger(name).removeHandler(handler)
