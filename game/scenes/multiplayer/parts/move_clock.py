"""Draws the time that is left for a move in a network game."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset


def paint_clock(time: str, is_short: bool, canvas: Canvas, rect: FRect) -> None:
    sign, figure = across(inset(rect, 10, 4), 24, 0, gap=2)
    canvas.box(rect, theme.ALERT if is_short else theme.TIP._replace(border="#7A5A3A"))
    canvas.icon("clock", centred(sign.center, 24), theme.PARCHMENT)
    canvas.text(time or "–", figure, theme.FIGURE.sized(24).coloured(theme.PARCHMENT), "centre")
