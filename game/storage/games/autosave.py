"""Saves a running game whenever it changes."""

from game.play.events import Event
from game.play.local_host import Host
from game.rules import Record
from game.storage.games.game_store import GameStore


class Autosave:
    """Listens to a running game's events, and saves the game whenever it changes."""

    def __init__(self, host: Host, game_store: GameStore) -> None:
        self._host, self._game_store = host, game_store
        self._saved: Record | None = None
        game_store.played.note(host.record.id or "")

    def hear(self, event: Event) -> None:
        if self._host.record is not self._saved:  # One move can bring several events.
            self._saved = self._host.record
            self._game_store.save(self._saved)

    @property
    def is_behind(self) -> bool:
        """Whether a save is still being written. Computer opponents wait for it, so a crash loses at most one move."""
        return self._game_store.saves.is_busy
