"""An overlay that shows a finished kingdom enlarged, with every line of its score."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.rules.plural_phrases import points
from game.scenes.framework.context import Context
from game.scenes.overlays.enlarged_kingdom import KingdomsScene
from game.scenes.score.podium import Podium
from game.scenes.widgets.score_breakdown import ScoreLine, draw_breakdown
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, columns, down
from game.ui.widgets import Label, Painting, Sprite, Widget

_COLUMN_LINES = 13  # This leaves room for a few long names, which take two rows.


class WholeCountScene(KingdomsScene):
    """Lists what the score screen has no room for. A long list takes several columns, and merges no lines."""

    def __init__(self, context: Context, podium: Podium, seat: int) -> None:
        super().__init__(context, podium.cast, podium.position, seat, podium.skins)
        self._lines = podium.entries
        if max(map(len, self._lines)) > _COLUMN_LINES:
            self.size = (1320, 720)

    def content(self, body: FRect) -> Iterator[Widget]:
        mat, side = across(body, body.height, 0, gap=18)
        head, breakdown, arrows = down(side, 70, 0, 50, gap=12)
        seat_view, lines, (face, total) = self._cast[self.seat], self._lines[self.seat], across(head, 70, 0)
        yield Painting(mat, self._draw_kingdom)
        yield Sprite(face, seat_view.portrait)
        yield Label(total, points(sum(line.points for line in lines)), theme.FIGURE.coloured(seat_view.colours.ink))
        for index, column in enumerate(columns(breakdown, max(1, math.ceil(len(lines) / _COLUMN_LINES)))):
            yield Painting(column, partial(_draw_lines, lines[index * _COLUMN_LINES :][:_COLUMN_LINES]))
        yield from self._arrows(arrows)


def _draw_lines(lines: Sequence[ScoreLine], canvas: Canvas, rect: FRect) -> None:
    draw_breakdown(canvas, rect, lines, len(lines), theme.WELL, top=True)
