"""Saves a network game's moves by appending them to a log, which is four times as quick as rewriting its main file.

The main file gets a new random id whenever it is rewritten. Each line of the log starts with that id, so that older
lines can be ignored.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from game.rules import Game, IllegalMove, Move, Unreadable
from game.rules.notation import parse_move
from game.storage.files import append, read_bytes


class Journal:
    """A log file of the moves made since a network game's main file, `table_file`, was last written.

    `writing` is the random id stored in that version of the main file, and starts each line of the log.
    """

    def __init__(self, table_file: Path, writing: str) -> None:
        self.path, self._writing = table_file.with_suffix(".moves"), writing

    def make_file(self) -> None:
        """Creates the empty file in which moves will be logged, if it is missing. Raises OSError.

        Call it before writing the game's main file, since that write also flushes the folder's list of files to disk.
        """
        self.path.touch(mode=0o600)

    def drop_old_lines(self) -> None:
        with suppress(OSError):
            os.truncate(self.path, 0)

    def add(self, index: int, move: Move) -> None:
        """Appends a move to the log file, with `index`, the number of moves before it. Raises OSError.

        Each line ends with a full stop, so that a line left incomplete by a crash can be recognised and ignored.
        """
        append(self.path, f"\n{self._writing} {index} {move}.".encode())

    @property
    def is_cut(self) -> bool:
        """Whether the log is missing, or ends in the middle of a line. Raises OSError."""
        try:
            return read_bytes(self.path).rstrip()[-1:] not in (b"", b".")
        except FileNotFoundError:
            return True

    def replayed(self, game: Game) -> Game:
        """Returns `game` with the moves in this log file played on it. Raises OSError or Unreadable."""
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
