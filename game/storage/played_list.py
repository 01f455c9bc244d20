"""The order in which games were last played. File times would not do: clocks are set back, and folders are copied."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.rules import Unreadable
from game.rules.fields import expect, required
from game.storage import writer
from game.storage.files import read_versioned, write_json

FORMAT = "kingdomino-played"
VERSION = 1
LONGEST = 100


class PlayedList:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: list[str] = []

    def note(self, id: str) -> None:
        """Returns at once."""
        self._unwritten = list(dict.fromkeys([id, *self._unwritten]))
        writer.later(partial(self._write, self._unwritten))

    def latest_first(self) -> list[str]:
        unwritten, kept = self._unwritten, []
        with suppress(OSError, Unreadable):
            kept = [
                expect(id, str, "games") for id in required(read_versioned(self._path, FORMAT, VERSION), "games", list)
            ]
        return [id for id in dict.fromkeys([*unwritten, *kept]) if id.isprintable()][:LONGEST]

    def _write(self, noted: list[str]) -> None:
        with suppress(OSError):  # Saving the game itself tells the player of a disk that refuses.
            write_json(self._path, {"format": FORMAT, "version": VERSION, "games": self.latest_first()})
            if self._unwritten is noted:
                self._unwritten = []
