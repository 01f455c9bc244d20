"""Draws a player's name in a narrow space."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.graphemes import letters_of


def draw_name(name: str, style: theme.TextStyle, align: Align, canvas: Canvas, rect: FRect) -> None:
    """Draws a name to fit `rect`.

    If it is too wide even at the smallest size, it is split in the middle over two lines, since it may have no space to
    wrap at.
    """
    if canvas.measure(name, style.sized(theme.SMALLEST_TEXT)) > rect.width:
        letters = list(letters_of(name))
        half = (len(letters) + 1) // 2
        name, rect = f"{''.join(letters[:half])}\n{''.join(letters[half:])}", rect.inflate(0, max(0, 34 - rect.height))
    canvas.text(name, rect, style, align, wrap="\n" in name)
