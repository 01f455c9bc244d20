"""`kingdomino selftest`: checks that the installed program works, by playing a game and opening its screens.

It does so with simulated clicks.
"""

import argparse
import sys
from pathlib import Path

from game import __version__, ai
from game.commands.common.cli_errors import Failure
from game.commands.common.headless import prepare_unattended_drivers, scratch_home
from game.commands.common.launch_window import add_window_options, launched

WINDOW = (1366, 768)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="save a PNG of each scene in this folder")
    add_window_options(parser)


def run(options: argparse.Namespace) -> int:
    folder: Path | None = options.screenshots
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Failure(f"cannot make the folder {folder}: {error.strerror}") from None
    prepare_unattended_drivers()
    with scratch_home(), launched(options.window or WINDOW, options.lang, box=False) as app:
        from game.commands.common.simulated_player import Robot
        from game.commands.selftest.screen_tour import Tour

        totals = Tour(Robot(app), folder).run()
    if sys.stdout:
        kernel = "compiled" if ai.is_compiled() else "not compiled"
        print(f"Kingdomino {__version__} works (AI kernel {kernel}). Final scores: {', '.join(map(str, totals))}.")
    return 0
