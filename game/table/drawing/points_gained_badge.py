"""Draws a badge that shows points gained or lost."""

from pygame import FRect

from game.system.input_intents import Spot
from game.table.move_points import signed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.wood_ribbon_tooltips import draw_badge

_LOSS = theme.Skin("#B5342E", "#8F2824", 12, border=theme.PARCHMENT_LIGHT, border_width=2)
_NOTHING = theme.Skin(theme.PARCHMENT_LIGHT, theme.PARCHMENT_DARK, 12, border=theme.INK, border_width=2)


def draw_stake(
    canvas: Canvas, points: int, centre: Spot, size: float, opacity: float = 1, *, cost: bool = False
) -> FRect:
    """Draws a badge with a change in points, gold for a gain and red for a loss, and returns its rectangle.

    Set `cost` for a move that usually loses points: zero is then a neutral "0" instead of a gold "+0".
    """
    if points < 0:
        return draw_badge(canvas, signed(points), centre, size, opacity, skin=_LOSS, ink="#FFFFFF")
    if cost and not points:
        return draw_badge(canvas, "0", centre, size, opacity, skin=_NOTHING)
    return draw_badge(canvas, signed(points), centre, size, opacity)
