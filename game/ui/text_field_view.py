"""Lays out and draws the letters, the caret and the selection of a text field that is being edited."""

from contextlib import nullcontext

from pygame import FRect

from game.system.input_intents import Spot
from game.ui import text_layout, theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset
from game.ui.text_buffer import TextBuffer

STYLE = theme.STRONG.sized(19)
_CARET_WIDTH, _CARET_HEIGHT = 2, 22


def text_room(field: FRect) -> FRect:
    return inset(field, 10, 4)


class FieldView:
    """Draws a text field's contents while it is edited, and maps mouse positions to places in its text."""

    def __init__(self) -> None:
        self._size, self._scale = round(STYLE.size), 1.0  # As last drawn: letters do not widen evenly with their size.
        self._field = FRect()
        self._line = TextBuffer("", 0, 0)
        self._underlined = (0, 0)
        self._letters: list[tuple[int, float, float]] = []  # The index of each, and where it begins and ends.
        self._gaps = {0: 0.0}
        self._width = self._scroll = 0.0

    def show(self, field: FRect, line: TextBuffer, underlined: tuple[int, int] = (0, 0)) -> None:
        """Lays out the text `line` in the rectangle `field`, scrolled just far enough to keep the text cursor visible.

        `underlined` gives the start and end indexes of any characters that are still being composed.
        """
        self._field, self._line, self._underlined = field, line, underlined
        edges = text_layout.letter_edges(line.text, STYLE.font, self._size)
        self._letters = [(edge.start, edge.leading / self._scale, edge.trailing / self._scale) for edge in edges]
        self._gaps = {0: self._letters[0][1] if edges else 0.0}
        self._gaps |= {edge.end: edge.trailing / self._scale for edge in edges}
        self._width = text_layout.width_of(line.text, STYLE.font, self._size) / self._scale
        caret, room = self._x_of(line.caret), text_room(field).width - _CARET_WIDTH
        self._scroll = max(0, caret - room, min(self._scroll, caret, self._width - room))

    @property
    def caret(self) -> FRect:
        x, y = self._left + self._x_of(self._line.caret), self._field.centery - _CARET_HEIGHT / 2
        return FRect(x - _CARET_WIDTH / 2, y, _CARET_WIDTH, _CARET_HEIGHT)

    def gap_at(self, at: Spot) -> int:
        """Returns the index in the text at which a click at the screen position `at` would put the text cursor."""
        return min(self._gaps, key=lambda gap: abs(self._left + self._gaps[gap] - at[0]))

    def letter_at(self, at: Spot) -> int:
        x = at[0] - self._left
        outside = {index: max(min(a, b) - x, x - max(a, b)) for index, a, b in self._letters}
        return min(outside, key=outside.__getitem__, default=0)

    def draw(self, canvas: Canvas) -> None:
        self._size, self._scale = canvas.size_of(STYLE), canvas.scale
        self.show(self._field, self._line, self._underlined)
        room = text_room(self._field)
        with canvas.clipped(inset(room, -3, 0)), canvas.floating() if self._width > room.width else nullcontext():
            self._mark(canvas, self._line.span, room.y + 3, room.height - 6, theme.GOLD_LIGHT)
            self._mark(canvas, self._underlined, room.centery + 12, 2, theme.INK_SOFT)
            canvas.text(self._line.text, FRect(self._left, room.y, self._width + 4, room.height), STYLE)
            canvas.fill(self.caret, theme.INK)

    @property
    def _left(self) -> float:
        return text_room(self._field).x - self._scroll

    def _x_of(self, index: int) -> float:
        return self._gaps[max(gap for gap in self._gaps if gap <= index)]

    def _mark(self, canvas: Canvas, span: tuple[int, int], y: float, height: float, colour: str) -> None:
        """Fills a coloured band along the text between the two indexes in `span`, as a highlight or an underline.

        It goes letter by letter, since consecutive letters may be drawn apart in a line that mixes, say, Arabic and
        English.
        """
        for index, a, b in self._letters:
            if span[0] <= index < span[1]:
                canvas.fill(FRect(self._left + min(a, b), y, abs(b - a) + 1, height), colour)
