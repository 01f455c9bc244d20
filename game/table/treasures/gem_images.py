"""Renders gems with their crowns and skulls, and the shade over a region that a skull spoils. Sizes are in pixels."""

from collections.abc import Iterable

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.rules import CASTLE, Gem, SetGem
from game.table.treasures.badge_layout import GEM_SIZE, GemBadge, GemCorner, arrange_badges
from game.ui import shapes, theme
from game.ui.image_cache import cached

GEM_COLOURS = {
    Gem.YELLOW: "#FFD83A",
    Gem.GREEN: "#22A866",
    Gem.PINK: "#FF98D8",
    Gem.BLUE: "#3D74F2",
    Gem.RED: "#D01F32",
    Gem.JOKER: "#FFFFFF",
}
_GREY_SHARE = 150  # Out of 255. Enough colour is left to match a domino with the terrain.
_STRIPES = 4  # Across a square.


def gem_sprite(gem: Gem) -> str:
    return f"gem-{gem.value}"


def in_pixels(rect: FRect, square: Rect) -> Rect:
    """Converts a badge's place, in fractions of a square, to pixels within `square`."""
    side = max(1, round(rect.width * square.width))
    return Rect(square.x + round(rect.x * square.width), square.y + round(rect.y * square.width), side, side)


def draw_gem(image: Surface, gem: Gem, centre: tuple[int, int], cell: float) -> None:
    side = round(cell * GEM_SIZE)
    sprite = shapes.sprite(gem_sprite(gem), side, side)
    image.blit(sprite, sprite.get_rect(center=centre))


def draw_links(image: Surface, badges: Iterable[GemBadge], square: Rect) -> None:
    """Draws a line in a gem's colour to each badge that it adds to a square. The badges are drawn over the lines."""
    for source, rect in badges:
        ends = Vector2(square.topleft) + Vector2(source.centre) * square.width, in_pixels(rect, square).center
        for colour, width in ((theme.INK, 0.085), (GEM_COLOURS[source.gem], 0.05)):
            pygame.draw.aaline(image, colour, *ends, max(1, round(square.width * width)))


def draw_badges(image: Surface, badges: Iterable[GemBadge], square: Rect) -> None:
    for source, rect in badges:
        place, rim = in_pixels(rect, square), ((theme.PARCHMENT, GEM_COLOURS[source.gem]),)
        name, swaps = ("skull", ()) if source.corner.skull else ("gem-crown", rim)
        image.blit(shapes.sprite(name, *place.size, swaps), place)


def draw_spoiled(image: Surface, square: Rect) -> None:
    """Fades a square and its crowns towards grey and strikes it through, to show that it scores nothing."""
    grey = pygame.transform.grayscale(image.subsurface(square).copy())  # It misreads the rows of a subsurface.
    grey.set_alpha(_GREY_SHARE)
    image.blit(grey, square)
    image.blit(_stripes(square.width), square)


@cached
def _stripes(cell: int) -> Surface:
    """Returns slanting stripes that join up from square to square. Each is dark and pale, to show on any terrain."""
    body = ""
    for shift, colour, opacity in ((0, theme.SHADOW, 0.5), (5, theme.PARCHMENT, 0.3)):
        path = "".join(f"M{100 * line / _STRIPES + shift} -10l-120 120" for line in range(2 * _STRIPES + 2))
        body += f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="3.5" opacity="{opacity}"/>'
    return shapes.drawn(cell, cell, body, (100, 100)).subsurface(0, 0, cell, cell).copy()


@cached
def gem_card(gem: Gem, side: int, turns: int = 0) -> Surface:
    """Returns the picture of a gem that has not been set: a card of four quarters, each with what that corner shows."""
    cell = side // 2
    card = shapes.box(2 * cell, 2 * cell, theme.Skin("#FBF3DF", "#E3D1A8", cell * 0.2, theme.INK, 1), 1).copy()
    for line in ((cell, 1, 1, 2 * cell - 2), (1, cell, 2 * cell - 2, 1)):
        card.fill("#A88E5C", line)
    for (x, y), corner in SetGem(gem, CASTLE, turns).corners.items():
        badges = arrange_badges(0, [GemCorner(gem, corner, (1 - x, 1 - y))], 0.47)
        draw_badges(card, badges.added, Rect(x * cell, y * cell, cell, cell))
    draw_gem(card, gem, (cell, cell), cell * 1.9)
    return card
