"""Tells whether anybody has played with this data folder before. It waits for the disk, but opens no file."""

import os

from game.storage.data_folder import home
from game.storage.settings import Settings

# Any of these means that there are players, games or progress, whichever version wrote them.
_FOLDERS = ("games", "facts", "tickets", "daily")
_OLD_FILES = ("profiles.conf", "campaign.progress", "trophies.progress", "puzzles.progress")


def is_first_launch(settings: Settings) -> bool:
    """Whether the welcome screen is due: it has never been answered, and the data folder has no players or games."""
    if settings.tutorial_offered:
        return False
    try:
        names = set(os.listdir(home()))  # noqa: PTH208 (only the names are wanted)
        return names.isdisjoint(_OLD_FILES) and not any(
            any((home() / name).iterdir()) for name in _FOLDERS if name in names
        )
    except FileNotFoundError:
        return True
    except OSError:  # A folder that cannot be read may well have players in it.
        return False
