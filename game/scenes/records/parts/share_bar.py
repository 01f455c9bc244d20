"""Draws a proportion, such as a win rate, as a bar."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Skin

_TRACK = "#CDB888"


def draw_share(rate: float, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, Skin(_TRACK, radius=rect.height / 2))
    if rate:
        with canvas.clipped(FRect(rect.x, rect.y - 1, rect.width * rate, rect.height + 2)):
            canvas.box(rect, Skin(theme.GREEN, radius=rect.height / 2))
