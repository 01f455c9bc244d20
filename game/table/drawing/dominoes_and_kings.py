"""Draws a single domino or king, either resting on the table or lifted above it."""

import math

import pygame
from pygame import FRect, Surface

from game.rules import Domino
from game.system.input_intents import Spot
from game.table.drawing import tile_images
from game.table.layout.kingdom_grid import SMALL_SQUARE, THICKNESS
from game.table.player_views import PlayerColours, SeatView
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred
from game.ui.image_cache import cached
from game.ui.shapes import Variant

KING_SHAPE = 64 / 96


def domino_rect(centre: Spot, cell: float, turn: int = 0) -> FRect:
    return centred(centre, cell, 2 * cell) if turn % 2 else centred(centre, 2 * cell, cell)


def draw_domino(
    canvas: Canvas,
    domino: Domino,
    centre: Spot,
    cell: float,
    *,
    turn: float = 0,
    lift: float = 0,
    zoom: float = 1,
    opacity: float = 1,
) -> None:
    """Draws a domino face up, with its shadow. `cell` is the size of one half.

    `turn` is its rotation in quarter turns, and may be fractional. `lift` is its height above the table.
    """
    nearest, pixels = round(turn), max(2, canvas.px(cell))
    angle = (turn - nearest) * 90
    width, height = canvas.pixels(domino_rect(centre, cell, nearest)).size
    shadow = shapes.halo(width, height, max(1, canvas.px(cell * 0.1)), theme.SHADOW, 0.55)
    fall = (centre[0] + cell * 0.03 + lift * 0.5, centre[1] + cell * 0.09 + lift * 0.5)
    canvas.stamp(shadow, fall, angle=angle, zoom=zoom, opacity=opacity, soft=True)
    image = tile_images.domino_image(domino, nearest % 4, pixels, cell < SMALL_SQUARE)
    middle = centre[0], centre[1] + cell * zoom * THICKNESS / 2 - lift
    canvas.stamp(image, middle, angle=angle, zoom=zoom, opacity=opacity)


def draw_back(canvas: Canvas, centre: Spot, cell: float, number: int | None, *, zoom: float = 1) -> None:
    middle = centre[0], centre[1] + cell * zoom * THICKNESS / 2
    canvas.stamp(tile_images.back_image(max(2, canvas.px(cell)), number), middle, zoom=zoom)


def draw_turning_over(canvas: Canvas, domino: Domino, centre: Spot, cell: float, progress: float) -> None:
    pixels = max(2, canvas.px(cell))
    image = (
        tile_images.back_image(pixels, domino.number) if progress < 0.5 else tile_images.domino_image(domino, 0, pixels)
    )
    height = max(1, round(image.height * abs(math.cos(math.pi * progress))))
    lift = math.sin(math.pi * progress) * cell * 0.15
    squashed = pygame.transform.smoothscale(image, (image.width, height))
    canvas.stamp(squashed, (centre[0], centre[1] + cell * THICKNESS / 2 - lift))


@cached
def _figure(art: Variant, shield: str | None, height: int) -> Surface:
    figure = shapes.sprite(art.name, height, height, art.swaps).copy()
    if shield:
        emblem = shapes.sprite(shield, height, round(height * 0.22))
        figure.blit(emblem, emblem.get_rect(center=(figure.width / 2, height * 66 / 96)))
    return shapes.outlined(figure, theme.PARCHMENT_LIGHT, max(1, round(height / 48)))


def king_rect(feet: Spot, height: float) -> FRect:
    return FRect(feet[0] - height * KING_SHAPE / 2, feet[1] - height, height * KING_SHAPE, height)


def _stand(canvas: Canvas, figure: Surface, feet: Spot, height: float, lift: float, opacity: float) -> None:
    shadow = centred((feet[0] + height * 0.08 + lift * 0.25, feet[1] - height * 0.05), height * 0.62, height * 0.19)
    canvas.disc(shadow, theme.SHADOW, 0.45 * opacity / (1 + lift / 60))
    canvas.stamp(figure, (feet[0], feet[1] - height / 2 - lift), opacity=opacity)


def draw_pawn(canvas: Canvas, player: SeatView, feet: Spot, height: float, lift: float = 0, opacity: float = 1) -> None:
    """Draws a player's king piece: their character, in their colour, with their emblem."""
    _stand(canvas, _figure(player.pawn, player.colours.shield, max(2, canvas.px(height))), feet, height, lift, opacity)


def draw_king(canvas: Canvas, colours: PlayerColours, feet: Spot, height: float, lift: float = 0) -> None:
    """Draws a generic king piece in these colours, with no player's character, for illustrations."""
    _stand(canvas, _figure(Variant(colours.king), None, max(2, canvas.px(height))), feet, height, lift, 1)
