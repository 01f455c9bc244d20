"""Opens the player's data folder for a command that has no window."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.commands.common.cli_errors import show_error
from game.player_data import PlayerData
from game.storage.user_notices import Notices


@contextmanager
def player_data() -> Iterator[PlayerData]:
    """Yields the stores. Afterwards it saves them, and prints any notice that the window would have shown."""
    data = PlayerData(notices := Notices())
    try:
        yield data
    finally:
        data.game_store.close()
        for notice in iter(notices.pop, None):
            show_error(notice)
