"""Draws confetti falling over the whole window."""

import math
import random

import pygame

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.tween import ease_out, mix, part

_PIECES = 90
_COLOURS = (theme.GOLD_LIGHT, theme.PARCHMENT, "#EE7A62", "#7F9CEA", "#F2B4E6", "#6CD2BE")
_CORNERS = ((-7, -4), (7, -4), (7, 4), (-7, 4))


def draw_confetti(canvas: Canvas, progress: float) -> None:
    chance, area = random.Random(1), canvas.viewport.area
    for _piece in range(_PIECES):
        start, x, spin = chance.uniform(0, 0.35), chance.random(), chance.uniform(12, 30)
        colour = chance.choice(_COLOURS)
        if 0 < (t := part(progress, start, start + 0.65)) < 1:
            y = mix(-10, area.height + 10, (t + 1 - ease_out(1 - t)) / 2)
            centre = pygame.Vector2(x * area.width + 24 * math.sin(spin * t / 2), y)
            corners = (pygame.Vector2(dx, dy * math.cos(spin * t)).rotate(spin * t * 20) for dx, dy in _CORNERS)
            canvas.polygon([centre + corner for corner in corners], colour)
