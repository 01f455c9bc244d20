"""An append-only log of the moves made since a table's file was last written in full.

Appending a line takes a quarter of the time of rewriting that file. Each line starts with the random id of the write
that it follows, so lines left over from an earlier write are ignored.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from game.rules import Game, IllegalMove, Move, Unreadable
from game.rules.notation import parse_move
from game.storage.files import append, read_bytes


class Journal:
    """The append-only file of moves that follow one full write of a table's file. `writing` is that write's id."""

    def __init__(self, table_file: Path, writing: str) -> None:
        self.path, self._writing = table_file.with_suffix(".moves"), writing

    def make_file(self) -> None:
        """Creates the journal's file if it is missing. Raises OSError.

        Call it before writing the table's file, since that write also syncs the folder's list of files to disk.
        """
        self.path.touch(mode=0o600)

    def drop_old_lines(self) -> None:
        with suppress(OSError):
            os.truncate(self.path, 0)

    def add(self, index: int, move: Move) -> None:
        """Appends a move to the journal. Raises OSError.

        Each line ends with a full stop, so one that a crash cut short is ignored. Its move was never confirmed.
        """
        append(self.path, f"\n{self._writing} {index} {move}.".encode())

    def replayed(self, game: Game) -> Game:
        """Returns `game` with the journal's moves played on it. Raises OSError or Unreadable."""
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
