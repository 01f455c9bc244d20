"""Helpers for laying out rectangles in layout units, which scale so that any window is at least 1366 by 768 of them."""

from typing import NamedTuple

from pygame import FRect

from game.system.input_intents import Spot
from game.ui.theme import GAP

WIDTH, HEIGHT = 1366, 768


class Viewport(NamedTuple):
    """A window's size in pixels and in layout units, which scale so that any window is at least 1366 by 768 units."""

    pixels: tuple[int, int]

    @property
    def scale(self) -> float:
        """The factor by which a layout designed for 1366 by 768 is scaled to fit the window. It is at least 0.1."""
        return max(0.1, min(self.pixels[0] / WIDTH, self.pixels[1] / HEIGHT))

    @property
    def area(self) -> FRect:
        return FRect(0, 0, max(WIDTH, self.pixels[0] / self.scale), max(HEIGHT, self.pixels[1] / self.scale))

    def centred(self, width: float = WIDTH, height: float = HEIGHT) -> FRect:
        """Returns a rectangle of this size in the middle of the window, shrunk to fit if necessary."""
        area = self.area
        return centred(area.center, min(width, area.width), min(height, area.height))


def centred(centre: Spot, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(rect: FRect, x: float, y: float | None = None) -> FRect:
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def _spans(start: float, length: float, sizes: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    share = (length - sum(sizes) - gap * (len(sizes) - 1)) / max(1, sizes.count(0))
    spans = []
    for size in sizes:
        spans.append((start, size or share))
        start += (size or share) + gap
    return spans


def across(rect: FRect, *widths: float, gap: float = GAP) -> list[FRect]:
    """Splits a rectangle into columns of these widths. Widths given as 0 share the space that is left."""
    return [FRect(x, rect.y, width, rect.height) for x, width in _spans(rect.x, rect.width, widths, gap)]


def down(rect: FRect, *heights: float, gap: float = GAP) -> list[FRect]:
    """Splits a rectangle into rows of these heights. Heights given as 0 share the space that is left."""
    return [FRect(rect.x, y, rect.width, height) for y, height in _spans(rect.y, rect.height, heights, gap)]


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    return across(rect, *[0] * count, gap=gap)


def rows(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    return down(rect, *[0] * count, gap=gap)
