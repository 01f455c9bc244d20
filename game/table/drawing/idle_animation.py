"""Draws the decorative looping animations on a kingdom's crowned squares, and other animations of squares.

docs/development/art.md explains how the moving parts are marked in the SVG files.
"""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame
from pygame import Mask, Surface

from game.rules import Face, Kingdom, Square
from game.rules.treasures.gains import squares_under_skulls
from game.system.input_intents import Spot
from game.table.drawing import tile_images
from game.table.layout.kingdom_grid import Grid
from game.table.treasures.badge_layout import gem_corners
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.image_cache import cached
from game.ui.theme import Skin
from game.ui.tween import arc, part

FRAMES_A_SECOND = 10
FRAMES = 20  # In the loop that every part shares.
NEW_FRAMES_AT_ONCE = 3
SMALLEST_CELL = 32  # In pixels. On smaller squares, movement looks like flicker.

_MOVING_GROUP = re.compile(r"<g (data-[^>]*)>")
_ATTRIBUTE = re.compile(r'data-(\w+)="([^"]*)"')
_FOOT = re.compile(r'data-foot="(\S+) (\S+)"')
_RIPPLE_WIDTH = 2.4  # In squares.
_RIPPLE_LEVELS = 8


class _Look(NamedTuple):
    """The cache key for the animation frames of a kingdom's square: its drawing, terrain, crowns and size.

    It leaves out the borders drawn between different terrains, which the frames never draw over, so that similar
    squares can share frames.
    """

    name: str
    face: Face
    cell: int
    small: bool


class _Patch(Surface):
    """An image that is opaque where an animation frame differs from the still square, and transparent elsewhere."""

    corner = (0, 0)  # Within the square.


# The image cache owns the frames, so that they count against its budget. This tells which of them it still has.
_frames: WeakValueDictionary[tuple[_Look, int], _Patch] = WeakValueDictionary()


def _pose(data: Mapping[str, list[float]], time: float) -> str:
    """Returns the SVG attributes that position one moving part of a drawing at `time`, from 0 to 1, in its loop.

    `data` holds the part's `data-` attributes from the SVG file, which describe how it moves.
    """
    (x, y), (phase,) = data.get("about", (0, 0)), data.get("phase", (0,))
    time = (time + phase) % 1
    wave, later_wave = math.sin(math.tau * time), math.cos(math.tau * time)
    dx, dy = (reach * later_wave for reach in data.get("bob", (0, 0)))
    angle = data.get("turn", (0,))[0] * time + data.get("swing", (0,))[0] * wave
    width = (1 + data.get("pulse", (0,))[0] * later_wave) * math.cos(math.pi * time * data.get("spin", (0,))[0])
    height, fading = 1.0, ""
    if "drift" in data:  # The SVG file shows a drifting part as it is at its phase.
        dx, dy = (reach * (time - phase) for reach in data["drift"])
        width = height = (0.5 + time) / (0.5 + phase)
        fading = f' opacity="{0.9 * min(1, 8 * time, 2.2 * (1 - time)):.3f}"'
    moved = f"translate({x + dx:.3f} {y + dy:.3f}) rotate({angle:.3f}) scale({width:.3f} {height:.3f})"
    return f'transform="{moved} translate({-x} {-y})"{fading}'


def posed(name: str, frame: int, cell: int) -> Surface:
    """Renders one frame of the animated terrain drawing called `name`, as a square of `cell` pixels a side."""

    def group(tag: re.Match[str]) -> str:
        data = {key: [float(word) for word in words.split()] for key, words in _ATTRIBUTE.findall(tag[1])}
        return f"<g {_pose(data, frame / FRAMES)}>"

    return tile_images.square_sprite(_MOVING_GROUP.sub(group, shapes.sprite_source(name)), cell)


def _differences(picture: Surface, rest: Surface) -> Mask:
    mask = pygame.mask.from_threshold(picture, 0, (1, 1, 1, 255), rest)
    mask.invert()
    return mask


def _cut(picture: Surface, mask: Mask) -> _Patch:
    whole = mask.to_surface(shapes.blank(*picture.size), setsurface=picture, unsetcolor=None)
    used = whole.get_bounding_rect()
    patch = _Patch(used.size, pygame.SRCALPHA)
    patch.blit(whole, (0, 0), used)
    patch.corner = used.topleft
    return patch


@cached
def _kept_still(look: _Look) -> Surface:
    """Returns an image of the parts of a kingdom's square that no animation may cover: its crowns and edges."""
    image = shapes.blank(look.cell, look.cell)
    tile_images.draw_edges(image, look.face.terrain, (0, 1, 2, 3))
    image.blit(tile_images.bevel(look.cell))
    tile_images.draw_crowns(image, look.face.crowns, look.small)
    return image


@cached
def _frame(look: _Look, frame: int) -> Surface:
    picture = posed(look.name, frame, look.cell)
    moved = _differences(picture, tile_images.square_drawing(look.name, look.cell))
    moved.erase(pygame.mask.from_surface(_kept_still(look), 0), (0, 0))
    _frames[look, frame] = patch = _cut(picture, moved)
    return patch


@lru_cache(16)
def _looks(cell: int, small: bool, kingdom: Kingdom) -> dict[Square, _Look]:
    """Returns the squares of a kingdom that have an animation at this size, and how each one looks."""
    varieties = tile_images.varieties(kingdom)
    still = {*kingdom.giants, *gem_corners(kingdom), *squares_under_skulls(kingdom)}  # A frame would draw over them.
    return {
        square: _Look(tile_images.drawing(face, varieties[square]), face, cell, small)
        for square, face in kingdom.land
        if face.crowns and cell >= SMALLEST_CELL and square not in still
    }


def _place(canvas: Canvas, grid: Grid, kingdom: Kingdom, square: Square, within: Spot) -> Spot:
    """Converts the pixel offset `within` a kingdom's square to canvas coordinates.

    It rounds exactly as the drawing of the whole kingdom does, so that an image put there lines up with that drawing.
    """
    cell, (left, top) = canvas.px(grid.cell), _castle_corner(canvas, grid, kingdom)
    return (left + square.x * cell + within[0]) / canvas.scale, (top + square.y * cell + within[1]) / canvas.scale


def _castle_corner(canvas: Canvas, grid: Grid, kingdom: Kingdom) -> tuple[int, int]:
    """Returns the pixel at which the castle's square begins in the kingdom's cached picture."""
    bounds, cell = kingdom.bounds, canvas.px(grid.cell)
    left, top = map(canvas.px, grid.around(bounds).topleft)
    return left - bounds.left * cell, top - bounds.top * cell


@lru_cache(maxsize=1)
def _frame_budget(_seconds: float) -> Iterator[int]:
    """Returns an iterator with one item for each new animation frame that may still be rendered in this redraw.

    The clock time `_seconds` is only the cache key, so that all kingdoms drawn at that time share one iterator.
    """
    return iter(range(NEW_FRAMES_AT_ONCE))


def draw_idle_animations(canvas: Canvas, grid: Grid, kingdom: Kingdom, seconds: float, *, idle: bool = True) -> None:
    """Draws the decorative looping animations of a kingdom's crowned squares, as they are at the time `seconds`.

    A square stays still until all its frames have been rendered. That happens only if `idle` is true, which means that
    no move is being animated.
    """
    cell, (left, top) = canvas.px(grid.cell), _castle_corner(canvas, grid, kingdom)
    for square, look in _looks(cell, grid.is_small, kingdom).items():
        frame = (int(seconds * FRAMES_A_SECOND) + 7 * square.x + 3 * square.y) % FRAMES  # Keeps squares out of step.
        if (look, FRAMES - 1) in _frames and (patch := _frames.get((look, frame))):
            # Fetching the frame through the cache stops it from being evicted.
            x, y = left + square.x * cell + patch.corner[0], top + square.y * cell + patch.corner[1]
            canvas.put(_frame(look, frame), (x / canvas.scale, y / canvas.scale))
        elif idle:
            missing = (other for other in range(FRAMES) if (look, other) not in _frames)
            for other, _ in zip(missing, _frame_budget(seconds), strict=False):
                _frame(look, other)


@cached
def _building(name: str, cell: int) -> Surface:
    return tile_images.square_sprite(tile_images.split_building(name)[0], cell)


@cached
def _bare_ground(look: _Look, ends: tile_images.Sides) -> Surface:
    """Returns a patch of plain terrain that hides the building pictured on a crowned square when drawn over it.

    `ends` lists the square's sides that have a terrain border.
    """
    bare = tile_images.square_sprite(tile_images.split_building(look.name)[1], look.cell)
    built = _differences(bare, tile_images.square_drawing(look.name, look.cell))
    tile_images.draw_edges(bare, look.face.terrain, ends)
    bare.blit(tile_images.bevel(look.cell))
    built.erase(pygame.mask.from_surface(_crowns(look), 0), (0, 0))
    return built.to_surface(shapes.blank(*bare.size), setsurface=bare, unsetcolor=None)


@cached
def _crowns(look: _Look) -> Surface:
    image = shapes.blank(look.cell, look.cell)
    tile_images.draw_crowns(image, look.face.crowns, look.small)
    return image


def draw_growing_building(canvas: Canvas, grid: Grid, kingdom: Kingdom, square: Square, progress: float) -> None:
    """Draws a crowned square's building growing from the ground with a bounce, at `progress` from 0 to 1.

    At 1 it draws nothing, since the kingdom's own image shows the building.
    """
    look = _looks(canvas.px(grid.cell), grid.is_small, kingdom).get(square)
    if look is None or progress >= 1:
        return
    corner = _place(canvas, grid, kingdom, square, (0, 0))
    canvas.put(_bare_ground(look, tile_images.region_ends(kingdom.faces, square)), corner)
    rise = 1 - (1 - part(progress, 0, 0.5)) ** 2
    bounce = 0.2 * arc(part(progress, 0.25, 0.75)) - 0.06 * arc(part(progress, 0.75, 1))
    width, height = (0.5 + rise / 2) * (1 - bounce * 0.4), rise + bounce
    foot = _FOOT.search(shapes.sprite_source(look.name))
    x, y = (float(word) * look.cell / 100 for word in (foot.groups() if foot else (50, 100)))
    size = round(look.cell * width), round(look.cell * height)
    if size[1] > 1:
        building = pygame.transform.smoothscale(_building(look.name, look.cell), size)
        canvas.put(building, _place(canvas, grid, kingdom, square, (x * (1 - width), y * (1 - height))))
        canvas.put(_crowns(look), corner)


def _steps_from(origin: Square, squares: Collection[Square]) -> dict[Square, int]:
    steps, queue = {origin: 0}, [origin]
    for square in queue:
        for other in square.neighbours():
            if other in squares and other not in steps:
                steps[other] = steps[square] + 1
                queue.append(other)
    return steps


@cached
def _light(cell: int, level: int) -> Surface:
    share = level / _RIPPLE_LEVELS
    image = shapes.box(cell, cell, Skin("#FFF3BC", radius=cell * 0.07, opacity=0.42 * share), 1).copy()
    image.blit(shapes.box(cell, cell, Skin(None, None, cell * 0.07, "#FFF6DE", cell * 0.03, opacity=0.9 * share), 1))
    return image


def draw_ripple(canvas: Canvas, grid: Grid, squares: Collection[Square], origin: Square, progress: float) -> None:
    """Draws a wave of light that spreads from `origin` through `squares`, as `progress` goes from 0 to 1."""
    steps = _steps_from(origin, squares)
    front = progress * (max(steps.values()) + _RIPPLE_WIDTH)
    for square, step in steps.items():
        level = round(_RIPPLE_LEVELS * arc(part(front, step, step + _RIPPLE_WIDTH)))
        if level and square in squares:
            canvas.put(_light(canvas.px(grid.cell), level), grid.rect(square).topleft)
