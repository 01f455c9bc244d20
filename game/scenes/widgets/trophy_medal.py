"""Draws a trophy as a medal: its picture inside a metal rim."""

import pygame
from pygame import FRect, Surface

from game.progress.trophies import Trophy
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.image_cache import cached

_UNEARNED_TINT = (176, 150, 124, 180)


def draw_medal(trophy: Trophy, canvas: Canvas, rect: FRect, *, earned: bool = True, zoom: float = 1) -> None:
    """Draws a trophy's medal. One that has not been earned is dull, but its picture is still recognisable."""
    if zoom > 0.05:
        canvas.stamp(_medal(trophy, canvas.px(min(rect.size)), earned), rect.center, zoom=zoom)


@cached
def _medal(trophy: Trophy, side: int, earned: bool) -> Surface:
    medal = shapes.sprite(f"trophies/rim-{trophy.metal.value}", side, side).copy()
    medal.blit(shapes.sprite(f"trophies/{trophy.key}", side, side))
    if not earned:
        medal = pygame.transform.grayscale(medal)
        medal.fill(_UNEARNED_TINT, special_flags=pygame.BLEND_RGBA_MULT)
    return medal
