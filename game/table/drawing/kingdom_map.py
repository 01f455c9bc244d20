"""Draws the pale, hand-drawn map that a kingdom is built on. It covers the squares that the kingdom may still fill."""

from functools import cache
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, FRect, Surface

from game.rules import CASTLE, Bounds, Kingdom, Square
from game.table.layout.kingdom_grid import THICKNESS, Grid
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import inset
from game.ui.image_cache import cached

PAPER = "#F1E7C4"
MIDDLE, OUTER = "#D3E0A6", "#DDD6AC"  # The squares of a kingdom with its castle in the centre, and the others.
_LINE = "#8F9C62"
_MARGIN = 2  # The paper that shows round the squares.
_SMALL_OPACITY = 0.5  # On a small board the drawings are fainter, so that the tiles are all that one counts.
_FARTHEST = 6  # From the castle, in a kingdom of 7×7.


class Landmark(NamedTuple):
    """A drawing on the map, and the squares that it spans, counted from the castle."""

    name: str
    span: Bounds


_NEAR_THE_CASTLE = (
    Landmark("peaks", Bounds(-2, -2, -1, -2)),
    Landmark("balloon", Bounds(0, -2, 0, -2)),
    Landmark("hills", Bounds(1, -2, 2, -2)),
    Landmark("brook", Bounds(-2, -1, -2, 1)),
    Landmark("flowers", Bounds(-1, -1, -1, -1)),
    Landmark("orchard", Bounds(1, -1, 1, -1)),
    Landmark("dragon", Bounds(2, 0, 2, 0)),
    Landmark("road", Bounds(0, 1, 0, 2)),
    Landmark("cart", Bounds(-1, 1, -1, 1)),
    Landmark("camp", Bounds(1, 1, 1, 1)),
    Landmark("knoll", Bounds(-2, 2, -2, 2)),
    Landmark("fox", Bounds(-1, 2, -1, 2)),
    Landmark("flowers", Bounds(1, 2, 1, 2)),
    Landmark("compass", Bounds(2, 2, 2, 2)),
)
_FARTHER_OUT = ("knoll", None, "flowers", None, "orchard", None, "flowers")


@cache
def _landmarks() -> tuple[Landmark, ...]:
    far = (
        Landmark(name, Bounds(x, y, x, y))
        for x, y in Bounds(-_FARTHEST, -_FARTHEST, _FARTHEST, _FARTHEST).squares()
        if max(abs(x), abs(y)) > 2 and (name := _FARTHER_OUT[(3 * x + 5 * y + x * y) % len(_FARTHER_OUT)])
    )
    return *_NEAR_THE_CASTLE, *far


def _ground_colour(square: Square, kingdom: Kingdom) -> str:
    return MIDDLE if max(map(abs, square)) <= kingdom.size // 2 else OUTER


@cached
def _ground(cell: int, colour: str) -> Surface:
    """Returns an empty square, with dashes along its top and left sides."""
    image, line = Surface((cell, cell)).convert(), max(1, round(cell * 0.014))
    image.fill(colour)
    dashes = 7 if cell > 60 else 4
    for index in range(dashes):
        start, length = round(cell * (index + 0.2) / dashes), round(cell * 0.6 / dashes)
        image.fill(_LINE, (start, 0, length, line))
        image.fill(_LINE, (0, start, line, length))
    return image


@cached
def _drawing(name: str, width: int, height: int, small: bool) -> Surface:
    image = shapes.rendered(shapes.sprite_source(f"map-{name}"), width, height)
    if small:
        image.fill((255, 255, 255, round(255 * _SMALL_OPACITY)), special_flags=BLEND_RGBA_MULT)
    return image


def _paper_round(grid: Grid, bounds: Bounds) -> FRect:
    paper = inset(grid.around(bounds), -_MARGIN)
    paper.height += grid.cell * THICKNESS * 0.7
    return paper


def draw_map(canvas: Canvas, grid: Grid, rest: Grid, kingdom: Kingdom, mat: FRect) -> None:
    """Draws the part of the map that is inside `mat`, at the position and scale `grid`.

    Its images are cached at the scale `rest`, which differs from `grid` only in the middle of a zoom.
    """
    cell, zoom = max(1, canvas.px(rest.cell)), grid.cell / rest.cell
    shown = {
        square for square in kingdom.reach.squares() if kingdom.is_empty(square) and mat.colliderect(grid.rect(square))
    }
    open_squares = shown - kingdom.holes  # A hole is left bare for its cross.
    with canvas.clipped(mat):
        canvas.fill(_paper_round(grid, kingdom.reach).clip(mat), PAPER)
        with canvas.clipped(grid.around(kingdom.reach)):
            for square in sorted(shown):
                rect, colour = grid.rect(square), _ground_colour(square, kingdom)
                if zoom == 1:
                    canvas.put(_ground(cell, colour), rect.topleft)
                else:
                    canvas.fill(inset(rect, 0.5), colour)
            for name, span in _landmarks():
                if not open_squares.isdisjoint(span.squares()):
                    image = _drawing(name, span.width * cell, span.height * cell, rest.is_small)
                    canvas.stamp(image, grid.around(span).center, zoom=zoom, soft=True)


def draw_margin(canvas: Canvas, grid: Grid, kingdom: Kingdom) -> None:
    """Draws a strip of paper round a kingdom's tiles, so that dark ones stand out from any cloth."""
    for x, y in (CASTLE, *kingdom.faces):
        canvas.fill(_paper_round(grid, Bounds(x, y, x, y)), PAPER)
