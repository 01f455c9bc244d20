"""The pictures on the Windows installer's pages, drawn from the game's own art."""

import os
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.asset_paths import ASSETS
from game.scenes.menus.parts.title_background import draw_title_picture
from game.ui.canvas import Canvas

# Windows resizes a bitmap coarsely, so the installer picks one that was drawn for the screen's scale, in percent.
SCALES = (100, 125, 150, 200)
SIDE, HEADER = (164, 314), (150, 57)

_MENU = (1366, 930)  # Taller than usual, so that the castle and its four kings fit a narrow strip.
_CASTLE_CENTRE = 1036
_KINGS = ("moon", "heart", "star", "leaf")


def write_all(folder: Path) -> None:
    side, header = _castle(), _kings()
    for scale in SCALES:
        for name, picture, size in (("side", side, SIDE), ("header", header, HEADER)):
            bitmap = pygame.Surface([round(length * scale / 100) for length in size], depth=24)
            bitmap.blit(pygame.transform.smoothscale(picture, bitmap.size))
            pygame.image.save(bitmap, folder / f"{name}-{scale}.bmp")


def _castle() -> pygame.Surface:
    """The part of the main menu's picture that has the castle."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"  # The game's drawing needs a window, but nobody needs to see it.
    pygame.font.init()
    canvas = Canvas(pygame.display.set_mode(_MENU, depth=32))
    draw_title_picture(canvas)
    width = _MENU[1] * SIDE[0] // SIDE[1]
    return canvas.surface.subsurface(_CASTLE_CENTRE - width // 2, 0, width, _MENU[1])


def _kings() -> pygame.Surface:
    picture = pygame.Surface((4 * HEADER[0], 4 * HEADER[1]), depth=32)
    picture.fill("white")
    for place, emblem in enumerate(_KINGS):
        king = pygame.image.load_sized_svg(ASSETS / "sprites" / f"king-{emblem}.svg", (132, 198))
        picture.blit(king, (32 + 134 * place, 16))
    return picture
