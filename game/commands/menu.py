"""`kingdomino` with no command: opens the menu."""

import argparse
import os

from game.commands.launch import launched


def run(options: argparse.Namespace) -> int:
    with launched() as app:
        if os.environ.get("KINGDOMINO_FIRST_FRAME"):  # For timing the launch.
            app.draw()
        else:
            app.run()
    return 0
