"""Draws the wallpaper and the gilt picture frames that the Records tabs use."""

from pygame import FRect, Surface

from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.image_cache import cached
from game.ui.theme import Skin

FRAME = 11

_PAPER = Skin("#34506B", "#26394F", 14)
_GILT = Skin("#FFDC72", "#C9922C", 7, theme.INK, 1.6)
_PATTERN = 64


def draw_wall(canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect)
    canvas.box(rect, _PAPER)
    with canvas.clipped(inset(rect, 6)):
        sprig = _sprig(max(1, canvas.px(26)))
        for row, y in enumerate(range(14, int(rect.height), _PATTERN * 3 // 4)):
            for x in range(row % 2 * _PATTERN // 2, int(rect.width), _PATTERN):
                canvas.put(sprig, (rect.x + x, rect.y + y))
    canvas.ring(rect, "#B98A35", 3, 14)


def draw_frame(canvas: Canvas, rect: FRect, *, lit: bool) -> None:
    canvas.glow(rect) if lit else canvas.shadow(rect, 12, 0.7)
    canvas.box(rect, _GILT)
    canvas.ring(inset(rect, 4.5), "#A9772A", 1.5, 4)
    canvas.box(inset(rect, FRAME), Skin(theme.FELT, theme.FELT_DARK, 3, theme.INK, 1.5))
    for corner in (
        inset(rect, 5).topleft,
        inset(rect, 5).topright,
        inset(rect, 5).bottomleft,
        inset(rect, 5).bottomright,
    ):
        canvas.box(centred(corner, 17), _GILT._replace(radius=9))


@cached
def _sprig(side: int) -> Surface:
    leaves = "M10 1Q14 7 10 13Q6 7 10 1ZM9 14Q3 14 2 8Q8 8 9 14ZM11 14Q17 14 18 8Q12 8 11 14ZM10 14L12 17L10 20L8 17Z"
    return shapes.drawn(side, side, f'<path d="{leaves}" fill="{theme.GOLD_LIGHT}" opacity=".13"/>', (20, 20))
