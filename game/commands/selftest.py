"""`kingdomino selftest`: a whole game by mouse, from the menu to the score screen."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game import __version__, ai
from game.commands.launch import add_window_options, launched
from game.commands.terminal import Failure

WINDOW = (1366, 768)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="save a PNG of each scene in this folder")
    add_window_options(parser)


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
    from game.shell.window import NoScreen, start_video

    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    try:
        start_video()
    except NoScreen:
        os.environ["SDL_VIDEODRIVER"] = "dummy"


def run(options: argparse.Namespace) -> int:
    folder: Path | None = options.screenshots
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Failure(f"cannot make the folder {folder}: {error.strerror}") from None
    with_or_without_screen()
    with scratch_home(), launched(options.window or WINDOW, options.lang, box=False) as app:
        from game.commands.robot import Robot
        from game.commands.tour import Tour

        totals = Tour(Robot(app), folder).run()
    if sys.stdout:
        kernel = "compiled" if ai.is_compiled() else "not compiled"
        print(f"Kingdomino {__version__} works (AI kernel {kernel}). Final scores: {', '.join(map(str, totals))}.")
    return 0
