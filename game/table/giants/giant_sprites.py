"""Draws a single giant: standing, walking or sitting on a crown."""

import pygame
from pygame import FRect, Surface

from game.rules import Kingdom, Square
from game.system.input_intents import Spot
from game.table.drawing import tile_images
from game.table.layout.kingdom_grid import Grid
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred
from game.ui.image_cache import cached
from game.ui.tween import arc, mix, mix_spots, overshoot, part, smooth

WAITING_HEIGHT = 94
WALKING_HEIGHT = 150
PACES = 6  # In a walk, however long.


@cached
def _figure(look: int, pace: int, height: int, leftward: bool) -> Surface:
    figure = shapes.sprite(f"giant-{look + 1}-stride-{pace % 2 + 1}", height, height)
    figure = shapes.outlined(figure, theme.PARCHMENT_LIGHT, max(1, round(height / 60)))
    return pygame.transform.flip(figure, leftward, False)


def draw_standing(
    canvas: Canvas, look: int, feet: Spot, height: float, *, pace: int = 1, leftward: bool = False, lift: float = 0
) -> None:
    """Draws a standing giant piece and its shadow. `look` selects its picture, and `pace` one of two walking poses.

    The picture is scaled from one of two cached sizes, since its height changes in every frame of a walk.
    """
    drawn = WAITING_HEIGHT if height <= WAITING_HEIGHT else WALKING_HEIGHT
    shadow = shapes.oval(canvas.px(drawn * 0.6), canvas.px(drawn * 0.15), theme.SHADOW, 0.4)
    canvas.stamp(shadow, (feet[0] + height * 0.04, feet[1] - height * 0.04), zoom=height / drawn, soft=True)
    figure = _figure(look, pace % 2, max(2, canvas.px(drawn)), leftward)
    canvas.stamp(figure, (feet[0], feet[1] - height / 2 - lift), zoom=height / drawn)


def draw_rising(canvas: Canvas, look: int, feet: Spot, height: float, progress: float) -> None:
    draw_standing(canvas, look, feet, height * mix(0.35, 1, overshoot(progress)))


def draw_walking(canvas: Canvas, look: int, start: tuple[Spot, float], end: tuple[Spot, float], t: float) -> None:
    """Draws a walking giant piece at the fraction `t` of its way. It is drawn larger in the middle of the walk.

    `start` and `end` are each a pair: the position of its feet, and its height.
    """
    height = mix(mix(start[1], end[1], t), WALKING_HEIGHT, arc(t))
    pace, within = int(t * PACES), t * PACES % 1
    feet, leftward = mix_spots(start[0], end[0], t), end[0][0] < start[0][0]
    feet = feet[0], max(feet[1], height)  # Its head stays in the window.
    draw_standing(canvas, look, feet, height, pace=pace, leftward=leftward, lift=7 * arc(within))


def height_on(grid: Grid) -> float:
    return min(WAITING_HEIGHT, max(56, grid.cell))


def perch(grid: Grid, kingdom: Kingdom, square: Square) -> FRect:
    """Returns the screen rectangle where a giant piece would sit to cover one of the uncovered crowns on `square`."""
    left, top, side = tile_images.free_perch(kingdom, square, grid.is_small)
    corner = grid.rect(square)
    return FRect(corner.x + left * grid.cell, corner.y + top * grid.cell, side * grid.cell, side * grid.cell)


def draw_seated(canvas: Canvas, look: int, rect: FRect, opacity: float = 1) -> None:
    canvas.sprite(tile_images.seated_giant(look), rect, opacity)


def draw_sitting_down(canvas: Canvas, look: int, rect: FRect, height: float, progress: float) -> None:
    """Draws a giant sitting down in `rect`, with a hop and a puff of dust, at `progress` from 0 to 1."""
    drop, dust = smooth(part(progress, 0, 0.6)), part(progress, 0.6, 1)
    for side in (-1, 1) if dust else ():
        at = rect.centerx + side * rect.width * (0.4 + 0.5 * dust), rect.bottom - rect.height * 0.15 * (1 + dust)
        canvas.disc(centred(at, rect.width * 0.4), theme.PARCHMENT, 0.8 * (1 - dust))
    size = mix(height * 0.8, rect.width, drop) * (1 + 0.15 * arc(dust))
    image = shapes.sprite(tile_images.seated_giant(look), canvas.px(WAITING_HEIGHT), canvas.px(WAITING_HEIGHT))
    centre = rect.centerx, rect.bottom - size / 2 - height * 0.3 * arc(drop)
    canvas.stamp(image, centre, zoom=size / WAITING_HEIGHT)
