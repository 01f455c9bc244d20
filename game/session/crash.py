"""The log: what a player sends us when something has gone wrong."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.session.home import home

MAX_LOG_BYTES = 1 << 20


def log_exception(error: BaseException) -> Path | None:
    return log_message("".join(traceback.format_exception(error)))


def log_message(text: str) -> Path | None:
    """Returns the log's path, or None if it could not be written."""
    path = home() / "logs" / "kingdomino.log"
    when = datetime.now().astimezone().isoformat(timespec="seconds")
    heading = f"[{when}] Kingdomino {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    safe = "".join(letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in text)
    with suppress(OSError):
        if path.stat().st_size > MAX_LOG_BYTES:
            path.replace(path.with_name("kingdomino-older.log"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            log.write(f"{heading}\n{safe.rstrip()}\n\n")
    except OSError:
        return None
    return path
