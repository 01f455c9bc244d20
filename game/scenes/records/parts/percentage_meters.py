"""Draws proportions, such as win rates, as bars and rings."""

import math
from collections.abc import Sequence

from pygame import FRect, Surface

from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.image_cache import cached
from game.ui.theme import Skin

TRACK = "#CDB888"


def draw_bar(parts: Sequence[tuple[float, str]], canvas: Canvas, rect: FRect) -> None:
    """Draws a horizontal bar divided in proportion to `parts`, each of which is an amount and a colour."""
    total, x = sum(amount for amount, _colour in parts), rect.x
    canvas.box(rect, Skin(TRACK, radius=rect.height / 2))
    for amount, colour in parts:
        if amount:
            with canvas.clipped(part := FRect(x, rect.y - 1, rect.width * amount / total, rect.height + 2)):
                canvas.box(rect, Skin(colour, radius=rect.height / 2))
            x = part.right


def draw_share(rate: float, canvas: Canvas, rect: FRect) -> None:
    draw_bar([(rate, theme.GREEN), (1 - rate, TRACK)], canvas, rect)


def draw_ring(rate: float, canvas: Canvas, rect: FRect) -> None:
    canvas.put(_ring(canvas.pixels(rect).width, min(rate, 0.999)), rect.topleft)


@cached
def _ring(side: int, rate: float) -> Surface:
    body = f'<circle cx="50" cy="50" r="45" fill="{theme.PARCHMENT_LIGHT}" stroke="{TRACK}" stroke-width="8"/>'
    if rate:
        x, y = 50 + 45 * math.sin(math.tau * rate), 50 - 45 * math.cos(math.tau * rate)
        arc = f"M50 5A45 45 0 {rate > 0.5:d} 1 {x:.2f} {y:.2f}"
        body += f'<path d="{arc}" fill="none" stroke="{theme.GREEN}" stroke-width="8"/>'
    return shapes.drawn(side, side, body, (100, 100))
