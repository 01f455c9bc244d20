"""Screens that are drawn out of sight to fill the image cache, so that jumping through a game is quick."""

from collections.abc import Callable, Iterator
from functools import partial

from game.rules import Pick, Position, Record
from game.scenes.framework.context import Context
from game.scenes.framework.table_scene import TableScene
from game.scenes.learning.parts.move_thumbnails import draw_in_line
from game.table.modes import Mode
from game.table.table_painter import TableHints
from game.ui.canvas import Canvas


class PrerenderedTable(TableScene):
    """One position of a game, with the move list's thumbnails. It is drawn only to cache its images, never shown."""

    def __init__(self, context: Context, mode: Mode, record: Record, position: Position) -> None:
        super().__init__(context, mode, record, position)
        self._position = position

    def cues(self) -> TableHints:
        return TableHints("", self._position.seat)

    def draw_marks(self, canvas: Canvas) -> None:
        if not self.table.mode.has_panel:
            return
        line = self.table.layout.panel.copy()
        line.height = 25
        for number in self._position.seen if self._position.seat is not None else ():
            draw_in_line(canvas, line, self.table.cast, self._position, Pick(number))


def prerendered_tables(context: Context, mode: Mode, record: Record) -> Iterator[Callable[[], PrerenderedTable]]:
    """Yields a function for each round of a game that builds a hidden screen, drawn only to cache its images."""
    for position in {position.round: position for position in record.game.positions}.values():
        yield partial(PrerenderedTable, context, mode, record, position)
