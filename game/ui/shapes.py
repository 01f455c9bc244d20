"""Makes images of smooth shapes and sprites, sized in pixels. It uses SVG, since pygame's shapes have jagged edges."""

import io
import math
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.asset_paths import ASSETS
from game.ui import theme
from game.ui.image_cache import cached
from game.ui.theme import Skin


class Variant(NamedTuple):
    """A sprite's name, with text replacements to make in its SVG source, such as one colour for another."""

    name: str
    swaps: tuple[tuple[str, str], ...] = ()


Art = str | Variant


def blank(width: float, height: float, colour: str = theme.SHADOW) -> Surface:
    """Returns a transparent image. `colour` is what bleeds in at the edges when it is blurred or scaled."""
    image = Surface((max(1, math.ceil(width)), max(1, math.ceil(height))), pygame.SRCALPHA)
    image.fill((*pygame.Color(colour)[:3], 0))
    return image


def rendered(source: str, width: int, height: int) -> Surface:
    """Renders an SVG document as large as fits in the given size, keeping its proportions."""
    size = max(1, width), max(1, height)
    try:
        return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert_alpha()
    except pygame.error:
        if min(size) > 8:
            raise
        return blank(*size)  # In a tiny window a side can round to nothing.


def drawn(width: int, height: int, body: str, view: tuple[float, float] | None = None) -> Surface:
    """Renders the SVG elements in `body` as an image of this size.

    Their coordinates are pixels, unless `view` gives the width and height of a drawing area to stretch over the image.
    """
    width, height = max(1, width), max(1, height)
    stretch = f"scale({width / view[0]} {height / view[1]})" if view else "scale(1)"
    group = f'<g transform="{stretch}" stroke-linecap="round" stroke-linejoin="round">{body}</g>'
    return rendered(f'<svg width="{width}" height="{height}">{group}</svg>', width, height)


@cache
def sprite_source(name: str) -> str:
    return (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


def varied_source(name: str, swaps: tuple[tuple[str, str], ...]) -> str:
    source = sprite_source(name)
    for old, new in swaps:
        source = source.replace(old, new)
    return source


@cached
def sprite(name: str, width: int, height: int, swaps: tuple[tuple[str, str], ...] = ()) -> Surface:
    return rendered(varied_source(name, swaps), width, height)


def _widened(image: Surface, width: int) -> Surface:
    """Widens an image by repeating its middle column, which is far quicker than drawing a large shape."""
    if width <= image.width:
        return image
    half, height = image.width // 2, image.height
    wide = pygame.transform.scale(image.subsurface(half, 0, 1, height), (width, height))
    for left, target, span in ((0, 0, half), (half, width - image.width + half, image.width - half)):
        wide.fill((0, 0, 0, 0), (target, 0, span, height))
        wide.blit(image, (target, 0), (left, 0, span, height), pygame.BLEND_RGBA_MAX)
    return wide


@cached
def box(width: int, height: int, skin: Skin, scale: float) -> Surface:
    lip = round(skin.lip_height * scale) if skin.lip else 0
    face = max(1, height - lip)
    radius = min(skin.radius * scale, width / 2, face / 2)
    line = max(1.0, skin.border_width * scale) if skin.border else 0
    narrow = min(width, 2 * math.ceil(max(radius, line)) + 5)
    body, fill = "", skin.top or "none"
    if skin.lip:
        body += f'<rect y="{lip}" width="{narrow}" height="{face}" rx="{radius}" fill="{skin.lip}"/>'
    if skin.bottom:
        stops = f'<stop offset="0" stop-color="{skin.top}"/><stop offset="1" stop-color="{skin.bottom}"/>'
        body += f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{face}">'
        body += f"{stops}</linearGradient></defs>"
        fill = "url(#g)"
    stroke = f'stroke="{skin.border}" stroke-width="{line}"' if line else ""
    body += (
        f'<rect x="{line / 2}" y="{line / 2}" width="{max(0.1, narrow - line)}" height="{max(0.1, face - line)}" '
        f'rx="{max(0, radius - line / 2)}" fill="{fill}" {stroke}/>'
    )
    image = drawn(narrow, height, body)
    if skin.opacity < 1:
        image.fill((255, 255, 255, round(255 * skin.opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return _widened(image, width)


@cached
def halo(width: int, height: int, spread: int, colour: str, opacity: float) -> Surface:
    """Returns an image of a blurred box, `spread` pixels larger on each side, for use as a shadow or a glow."""
    step = max(1.0, spread / 5)  # A blur hides how coarsely it was drawn.
    small = blank((width + 2 * spread) / step, (height + 2 * spread) / step, colour)
    inset = max(1, round(spread / step * 0.8))
    core = small.get_rect().inflate(-2 * inset, -2 * inset)
    pygame.draw.rect(small, (*pygame.Color(colour)[:3], round(255 * opacity)), core, border_radius=inset)
    if min(small.size) > 2 * inset:
        small = pygame.transform.box_blur(pygame.transform.box_blur(small, max(1, inset // 2)), max(1, inset // 2))
    return pygame.transform.smoothscale(small, (max(1, width + 2 * spread), max(1, height + 2 * spread)))


@cached
def dashed(width: int, height: int, radius: float, colour: str, line: float, dash: float) -> Surface:
    # The SVG loader's own dashes leave spikes at the corners, so each dash is a line of its own.
    near, right, bottom, path = line / 2, width - line / 2, height - line / 2, ""
    for length, across in ((width, True), (height, False)):
        run = max(0.0, length - line - 2 * radius)
        count = max(1, round(run / max(4, 2 * dash) + 0.5))
        for index in range(1, count):
            start = near + radius + run * (index - 0.25) / count
            for side in (near, bottom if across else right):
                path += f"M{start} {side}h{run / count / 2}" if across else f"M{side} {start}v{run / count / 2}"
    for x, dx in ((near, radius), (right, -radius)):
        for y, dy in ((near, radius), (bottom, -radius)):
            path += f"M{x} {y + dy}Q{x} {y} {x + dx} {y}"
    return drawn(width, height, f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{line}"/>')


@cached
def oval(width: int, height: int, colour: str, opacity: float = 1) -> Surface:
    shape = f'<ellipse cx="50" cy="50" rx="50" ry="50" fill="{colour}" opacity="{opacity}"/>'
    return drawn(width, height, shape, (100, 100))


def silhouette(image: Surface, colour: str) -> Surface:
    shape = image.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*pygame.Color(colour)[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    return shape


def outlined(image: Surface, colour: str, line: int) -> Surface:
    """Returns a copy of an image with an outline around its shape, which makes it `line` pixels larger on each side."""
    shape, result = silhouette(image, colour), blank(image.width + 2 * line, image.height + 2 * line, colour)
    for step in range(16):
        offset = pygame.Vector2(line, 0).rotate(step * 22.5)
        result.blit(shape, (round(line + offset.x), round(line + offset.y)))
    result.blit(image, (line, line))
    return result


def gradient(size: tuple[int, int], *colours: str) -> Surface:
    """Returns an image of a vertical gradient, from the first colour at the top to the last at the bottom."""
    strip = Surface((1, len(colours)), pygame.SRCALPHA)
    for y, colour in enumerate(colours):
        strip.set_at((0, y), colour)
    return pygame.transform.scale(pygame.transform.smoothscale(strip, (1, size[1])), size)
