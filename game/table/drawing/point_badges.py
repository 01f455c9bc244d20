"""Points won or lost, as a badge."""

from pygame import FRect

from game.system.input_intents import Spot
from game.table.move_points import signed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decorations import draw_badge

_LOSS = theme.Skin("#B5342E", "#8F2824", 12, border=theme.PARCHMENT_LIGHT, border_width=2)
_NOTHING = theme.Skin(theme.PARCHMENT_LIGHT, theme.PARCHMENT_DARK, 12, border=theme.INK, border_width=2)


def draw_stake(
    canvas: Canvas, points: int, centre: Spot, size: float, opacity: float = 1, *, cost: bool = False
) -> FRect:
    """A gain is gold, and a loss red. Where a `cost` is expected, nothing is a plain 0."""
    if points < 0:
        return draw_badge(canvas, signed(points), centre, size, opacity, skin=_LOSS, ink="#FFFFFF")
    if cost and not points:
        return draw_badge(canvas, "0", centre, size, opacity, skin=_NOTHING)
    return draw_badge(canvas, signed(points), centre, size, opacity)
