"""Points won or lost, as a badge."""

from pygame import FRect

from game.shell.intents import Spot
from game.table.stakes import signed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred

_LOSS = theme.Skin("#B5342E", "#8F2824", 12, border=theme.PARCHMENT_LIGHT, border_width=2)
_NOTHING = theme.Skin(theme.PARCHMENT_LIGHT, theme.PARCHMENT_DARK, 12, border=theme.INK, border_width=2)


def draw_stake(
    canvas: Canvas, points: int, centre: Spot, size: float, opacity: float = 1, *, cost: bool = False
) -> FRect:
    """A gain is gold, and a loss red. Where a `cost` is expected, nothing is a plain 0."""
    words, skin, style = signed(points), theme.BADGE, theme.FIGURE.sized(size)
    if points < 0:
        skin, style = _LOSS, style.coloured("#FFFFFF")
    elif cost and not points:
        words, skin = "0", _NOTHING
    badge = centred(centre, max(size * 1.6, canvas.measure(words, style) + size * 0.7), size * 1.55)
    badge.clamp_ip(canvas.viewport.area)
    canvas.box(badge, skin, opacity)
    with canvas.floating():
        canvas.text(words, badge, style, "centre", opacity=opacity)
    return badge
