"""Draws a player's castle on its own, outside a kingdom."""

from pygame import FRect

from game.table.player_views import PlayerColours
from game.ui.canvas import Canvas
from game.ui.geometry import centred
from game.ui.shapes import Variant


def draw_castle(colours: PlayerColours, canvas: Canvas, rect: FRect, opacity: float = 1) -> None:
    """Draws the castle with its shield, and without the paved square that it stands on in a kingdom."""
    side, (name, swaps) = min(rect.size), colours.castle_art
    without_ground = Variant(name, (*swaps, ('<g id="ground"', '<g display="none"')))
    canvas.sprite(without_ground, centred(rect.center, side), opacity)
    canvas.sprite(colours.shield, centred((rect.centerx, rect.centery - side * 0.01), side * 0.2), opacity)
