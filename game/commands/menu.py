"""`kingdomino` with no command: opens the main menu, the first launch's welcome, or a game's file."""

import argparse
import os
import time


def run(options: argparse.Namespace) -> int:
    timing = os.environ.get("KINGDOMINO_FIRST_FRAME")  # Set to time the launch: quit after one frame.
    if timing == "bare":
        return _bare_window()
    from game.commands.common.launch_window import launched
    from game.services.first_launch import is_first_launch

    with launched() as app:
        if is_first_launch(app.settings) and not timing:
            app.go.profiles.welcome()
        if options.file:
            app.go.open_file(options.file)  # If it cannot be opened, the window says why: there may be no terminal.
        if timing:
            while not app.stack.top.is_ready:
                app.frame(0, draw=False)
                time.sleep(0.001)
            app.draw()
        else:
            app.run()
    return 0


def _bare_window() -> int:
    """Opens an empty pygame window and draws one frame, as a baseline for timing the game's launch."""
    import pygame

    pygame.display.init()
    window = pygame.Window("Kingdomino", (1366, 768))
    window.get_surface().fill("#33261A")
    window.flip()
    return 0
