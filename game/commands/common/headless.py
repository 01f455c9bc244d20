"""Helpers for running the game unattended: a temporary data folder, and dummy drivers if there is no screen."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def scratch_home() -> Iterator[None]:
    """Uses a temporary data folder inside the `with` block, so that the player's games and settings are untouched."""
    own = os.environ.get("KINGDOMINO_HOME")
    with tempfile.TemporaryDirectory(prefix="kingdomino-", ignore_cleanup_errors=True) as folder:
        os.environ["KINGDOMINO_HOME"] = folder
        try:
            yield
        finally:
            os.environ.pop("KINGDOMINO_HOME") if own is None else os.environ.update(KINGDOMINO_HOME=own)


def prepare_unattended_drivers() -> None:
    """Starts pygame's display, or selects a dummy video driver if the machine has no screen.

    Sound goes to a silent dummy driver, unless another has been chosen.
    """
    from game.system.window import NoScreen, start_video

    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    try:
        start_video()
    except NoScreen:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
