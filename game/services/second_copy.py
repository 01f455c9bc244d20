"""Starts another copy of this program, for work that must go on after the window has closed."""

import subprocess
import sys
import webbrowser
from contextlib import suppress

from game.i18n import _

_START_SECONDS = 3


def own_command() -> list[str]:
    """Returns the command line that runs this program, whether it is a download or a Python package."""
    return [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]


def start_without_sight(language: str) -> None:
    """Runs `kingdomino without-sight`, and waits a moment to see whether it fails. Raises OSError."""
    try:
        webbrowser.get()
    except webbrowser.Error:
        raise OSError(0, _("No browser was found on this computer")) from None
    command, nowhere = [*own_command(), "without-sight", "--lang", language], subprocess.DEVNULL
    process = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
    with suppress(subprocess.TimeoutExpired):
        if process.wait(_START_SECONDS):
            raise OSError(0, _("Run “kingdomino without-sight” in a terminal to see why"))
