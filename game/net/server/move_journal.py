"""The moves made since a table's file was written. To add a line costs a quarter of writing that file afresh.

Each line names the writing that it follows, so the lines of an earlier one are never taken for its own.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from game.rules import Game, IllegalMove, Move, Unreadable
from game.rules.notation import parse_move
from game.storage.files import append, read_bytes


class Journal:
    def __init__(self, table_file: Path, writing: str) -> None:
        self.path, self._writing = table_file.with_suffix(".moves"), writing

    def make_file(self) -> None:
        """Before the table's file is written, which also makes the folder's list of files durable. Raises OSError."""
        self.path.touch(mode=0o600)

    def drop_old_lines(self) -> None:
        with suppress(OSError):
            os.truncate(self.path, 0)

    def add(self, index: int, move: Move) -> None:
        """Raises OSError. A line that is cut short has no full stop, and was never confirmed."""
        append(self.path, f"\n{self._writing} {index} {move}.".encode())

    def replayed(self, game: Game) -> Game:
        """Raises OSError or Unreadable."""
        try:
            text = read_bytes(self.path).decode("ascii", "replace")
        except FileNotFoundError:
            return game
        for index, move in re.findall(rf"{re.escape(self._writing)} ([0-9]{{1,4}}) ([^.\n]*)\.", text):
            if int(index) != len(game.moves):
                raise Unreadable(self.path.name, "has a gap")
            try:
                game = game.play(parse_move(move, self.path.name))
            except IllegalMove:
                raise Unreadable(self.path.name, "has an illegal move") from None
        return game
