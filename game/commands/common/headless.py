"""Running the game with nobody there: away from the player's data, and with or without a screen."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def scratch_home() -> Iterator[None]:
    """Keeps a run away from the player's own games and settings."""
    own = os.environ.get("KINGDOMINO_HOME")
    with tempfile.TemporaryDirectory(prefix="kingdomino-", ignore_cleanup_errors=True) as folder:
        os.environ["KINGDOMINO_HOME"] = folder
        try:
            yield
        finally:
            os.environ.pop("KINGDOMINO_HOME") if own is None else os.environ.update(KINGDOMINO_HOME=own)


def with_or_without_screen() -> None:
    from game.system.window import NoScreen, start_video

    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    try:
        start_video()
    except NoScreen:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
