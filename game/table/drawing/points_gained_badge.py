"""Draws a badge that shows points gained or lost."""

from pygame import FRect

from game.play.move_points import signed
from game.system.input_intents import Spot
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset
from game.ui.wood_ribbon_tooltips import draw_badge

_LOSS = theme.Skin("#B5342E", "#8F2824", 12, border=theme.PARCHMENT_LIGHT, border_width=2)
_NOTHING = theme.Skin(theme.PARCHMENT_LIGHT, theme.PARCHMENT_DARK, 12, border=theme.INK, border_width=2)


def draw_stake(
    canvas: Canvas, points: int, centre: Spot, size: float, opacity: float = 1, *, cost: bool = False
) -> FRect:
    """Draws a badge with a change in points, gold for a gain and red for a loss, and returns its rectangle.

    Set `cost` for a move that usually loses points: zero is then a neutral "0" instead of a gold "+0".
    """
    words, skin, ink = _look_of(points, cost=cost)
    return draw_badge(canvas, words, centre, size, opacity, skin=skin, ink=ink)


def draw_price_tag(canvas: Canvas, points: int, piece: FRect, *, cost: bool = False) -> FRect:
    """Draws the same as `draw_stake` in the lower right corner of a square or a domino, and returns its rectangle.

    The tag is slim enough to stay below the crowns and a seated giant's face, even on a small square.
    """
    words, skin, ink = _look_of(points, cost=cost)
    cell = min(piece.size)
    style = theme.FIGURE.sized(min(24, max(theme.SMALLEST_TEXT, round(cell * 0.22)))).coloured(ink)
    height = min(style.size * 1.5, max(17, cell * 0.36))
    tag = FRect(0, 0, max(height, canvas.measure(words, style) + height * 0.3), height)
    tag.bottomright = inset(piece, max(0, cell - 44) * 0.06).bottomright
    canvas.box(tag, skin._replace(radius=height * 0.4, border_width=1.5))
    with canvas.floating():
        canvas.text(words, tag, style, "centre")
    return tag


def _look_of(points: int, *, cost: bool) -> tuple[str, theme.Skin, str]:
    """Returns a badge's words, its skin and the colour of its words."""
    if points < 0:
        return signed(points), _LOSS, "#FFFFFF"
    return ("0", _NOTHING, theme.INK) if cost and not points else (signed(points), theme.BADGE, theme.INK)
