"""Draws a QR code."""

from functools import lru_cache

import pygame
import segno
from pygame import FRect, Surface

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred

_PAPER = theme.Skin("#FFFFFF", radius=10)


def draw_qr_code(text: str, canvas: Canvas, rect: FRect) -> None:
    """Draws `text` as a code on a white card. Its squares are a whole number of pixels, so that they stay sharp."""
    card = centred(rect.center, min(rect.size))
    canvas.box(card, _PAPER)
    canvas.stamp(_image(text, canvas.px(card.width)), card.center)


@lru_cache(maxsize=4)
def _image(text: str, card_pixels: int) -> Surface:
    code = segno.make_qr(text)
    side = len(code.matrix)
    shades = bytes(0 if is_dark else 255 for row in code.matrix for is_dark in row for _channel in "RGB")
    square = max(1, card_pixels // (side + 2 * code.default_border_size))
    return pygame.transform.scale_by(pygame.image.frombytes(shades, (side, side), "RGB"), square)
