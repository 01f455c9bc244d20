"""Paints the background picture of the campaign map: the island, its road, its landmarks and its plants."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.scenes.campaign.parts.map_road import END, Island
from game.storage import picture_cache
from game.system.input_intents import Spot
from game.table.drawing import tile_images
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Viewport, centred

_SEA = "#3F8BC8"
_BRIDGES = ((6.36, 6.64), (8.3, 8.7), (9.26, 9.62))  # The start and end of each, as positions along the road.
_PICTURE = "campaign"
_STEP = 19  # The spacing of the spots where vegetation may be drawn.


class Prop(NamedTuple):
    """A decorative sprite at a position on the map, such as a castle or a tree."""

    sprite: str
    x: float
    y: float  # The bottom edge of the sprite.
    height: float


class Vegetation(NamedTuple):
    """A sprite that is scattered over one kind of ground, with its height and its probability at each spot."""

    sprite: str
    height: int
    chance: float


_GROWTH = {  # Keyed by the ground's colour in `land.svg`.
    _SEA: (Vegetation("campaign/wave", 10, 0.06),),
    "#4C9BD6": (Vegetation("campaign/wave", 7, 0.3),),
    "#F8D968": (Vegetation("prop-wheat", 19, 1),),
    "#A3CC62": (
        Vegetation("campaign/flowers", 13, 0.16),
        Vegetation("campaign/tuft", 9, 0.2),
        Vegetation("campaign/tree", 38, 0.08),
    ),
    "#80BA5E": (
        Vegetation("campaign/tuft", 9, 0.22),
        Vegetation("campaign/tree", 38, 0.12),
        Vegetation("prop-bush", 18, 0.08),
        Vegetation("campaign/flowers", 13, 0.06),
    ),
    "#3B7547": (
        Vegetation("prop-fir", 46, 0.42),
        Vegetation("prop-oak", 40, 0.34),
        Vegetation("campaign/toadstools", 17, 0.07),
    ),
    "#857052": (Vegetation("campaign/reeds", 20, 0.4),),
    "#8F89A3": (
        Vegetation("campaign/rock", 20, 0.12),
        Vegetation("campaign/crystals", 20, 0.06),
        Vegetation("campaign/peak", 48, 0.16),
    ),
    "#F1F1F6": (Vegetation("prop-fir", 30, 0.15),),
}
_LANDMARKS = (
    Prop("castle-heart", 112, 218, 140),
    Prop("wheat-crown-1", 322, 206, 128),
    Prop("prop-haystack", 258, 164, 26),
    Prop("wheat-crown-2", 130, 338, 104),
    Prop("wheat-grand", 312, 502, 124),
    Prop("campaign/hives", 206, 478, 38),
    Prop("prop-haystack", 130, 618, 28),
    Prop("prop-haystack", 176, 650, 24),
    Prop("grass-crown-1", 262, 674, 78),
    Prop("prop-sheep", 72, 540, 22),
    Prop("prop-sheep", 364, 370, 22),
    Prop("prop-sheep", 204, 150, 22),
    Prop("prop-sheep", 416, 268, 22),
    Prop("castle-moon", 637, 364, 118),
    Prop("lake-crown-1", 652, 480, 80),
    Prop("lake-crown-2", 474, 176, 104),
    Prop("grass-crown-2", 428, 440, 84),
    Prop("lake-3", 586, 664, 64),
    Prop("lake-2", 668, 414, 52),
    Prop("campaign/great-tree", 962, 226, 150),
    Prop("forest-grand", 790, 664, 104),
    Prop("forest-crown-2", 984, 330, 92),
    Prop("giant-2-stride-1", 900, 436, 104),
    Prop("swamp-crown-2", 976, 440, 96),
    Prop("swamp-2", 912, 520, 76),
    Prop("swamp-4", 976, 510, 76),
    Prop("campaign/peak", 1104, 184, 124),
    Prop("campaign/peak", 1286, 214, 84),
    Prop("campaign/peak", 1150, 132, 122),
    Prop("campaign/peak", 1250, 146, 116),
    Prop("castle-sun", 1206, 196, 168),
    Prop("campaign/peak", 1078, 268, 84),
    Prop("campaign/dragon", 1272, 334, 60),
    Prop("mine-crown-1", 1090, 436, 92),
    Prop("campaign/peak", 1302, 498, 66),
    Prop("mine-crown-2", 1204, 680, 88),
    Prop("giant-1-stride-2", 1068, 566, 72),
    Prop("lake-grand", 690, 100, 116),
    Prop("campaign/serpent", 860, 70, 54),
    Prop("campaign/balloon", 1006, 78, 66),
    Prop("lake-crown-1", 712, 712, 80),
    Prop("prop-bird", 596, 52, 18),
    Prop("prop-bird", 620, 36, 14),
    Prop("campaign/compass", 44, 722, 68),
)


def _sprite_without_ground(name: str, height: int) -> Surface:
    """Renders a sprite at the given height, leaving out the patch of ground under it, for use on the campaign map."""
    source = (
        tile_images.split_building(name)[0] if "-crown-" in name or "-grand" in name else shapes.sprite_source(name)
    )
    return shapes.rendered(source.replace('<g id="ground"', '<g display="none"'), 4 * height, height)


def _line(spots: Iterable[Spot | Vector2]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in spots)


def _stroke(path: str, colour: str, width: float, cap: str = "round") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>'


def _bridge(island: Island, start: float, end: float) -> str:
    spots = [Vector2(spot) for spot in island.along(start, end, 22)]
    sides = [(here, (there - here).normalize().rotate(90) * 13) for here, there in pairwise(spots)]
    deck = _line(island.along(start, end))
    planks = "".join(_line((here - side, here + side)) for here, side in sides)
    return _stroke(deck, theme.INK, 30, "butt") + _stroke(deck, "#C08A50", 26, "butt") + _stroke(planks, "#6F4628", 1.4)


def _road(island: Island) -> str:
    line = _line(island.along(0, END))
    bridges = "".join(_bridge(island, *span) for span in _BRIDGES)
    return _stroke(line, "#7A5A34", 21) + _stroke(line, "#F6E6B8", 17) + bridges


def _ground(island: Island) -> Surface:
    source, rect, area = shapes.sprite_source("campaign/land"), island.rect, island.viewport.area
    land = source[source.index("<g") : source.rindex("</svg>")]
    placing = f"translate({rect.x} {rect.y}) scale({rect.width / WIDTH} {rect.height / HEIGHT})"
    ground = Surface(island.viewport.pixels)
    ground.fill(_SEA)
    ground.blit(shapes.drawn(*ground.size, f'<g transform="{placing}">{land}</g>{_road(island)}', area.size))
    return ground


def _scatter_vegetation(canvas: Canvas, clearings: list[FRect]) -> Iterator[Prop]:
    """Yields plants, rocks and waves for the campaign map, chosen to suit the colour painted at each spot.

    `clearings` are the areas to leave bare.
    """
    chance, area, pixels = random.Random(5), canvas.viewport.area, canvas.surface.get_rect()

    def colour_at(x: float, y: float) -> str:
        at = canvas.px(x), canvas.px(y)
        return canvas.surface.get_at(at).hex[:7].upper() if pixels.collidepoint(at) else ""

    for row in range(int(area.height / _STEP) + 1):
        for column in range(int(area.width / _STEP)):
            x, y = (column + row % 2 / 2) * _STEP + chance.uniform(-4, 4), row * _STEP + chance.uniform(-3, 3)
            ground, luck = colour_at(x, y), chance.random()
            for sprite, height, share in _GROWTH.get(ground, ()):
                if 0 <= luck < share:
                    reach = max(6, height * 0.3)
                    is_inland = all(colour_at(x + dx, y + dy) == ground for dx, dy in ((-reach, 0), (reach, 0)))
                    if is_inland and centred((x, y - height / 2), reach, height * 0.8).collidelist(clearings) < 0:
                        yield Prop(sprite, x, y, height)
                luck -= share


def paint_scenery(viewport: Viewport) -> Surface:
    """Paints the map's background at the window's size, and returns it.

    This is slow, so it is meant for a background thread, and does not use the window's image cache.
    """
    island, upright = Island(viewport), cache(_sprite_without_ground)
    canvas = Canvas(_ground(island))
    landmarks = [Prop(sprite, *island.spot(x, y), height) for sprite, x, y, height in _LANDMARKS]
    clearings = [
        centred(
            (x, y - height * 0.3), upright(sprite, max(1, canvas.px(height))).width / canvas.scale * 0.55, height * 0.5
        )
        for sprite, x, y, height in landmarks
    ]
    clearings += [centred(spot, 14) for spot in island.along(0, END)]
    for sprite, x, y, height in sorted([*landmarks, *_scatter_vegetation(canvas, clearings)], key=lambda prop: prop.y):
        canvas.stamp(upright(sprite, max(1, canvas.px(height))), (x, y - height / 2))
    return canvas.surface


def cached_scenery(viewport: Viewport) -> Surface:
    """Returns the map's background from the disk cache, or paints and caches it if there is none of this size."""
    if pixels := picture_cache.load(_PICTURE, viewport.pixels):
        return pygame.image.frombuffer(pixels, viewport.pixels, "RGBX")
    picture = paint_scenery(viewport)
    picture_cache.keep(_PICTURE, viewport.pixels, pygame.image.tobytes(picture, "RGBX"))
    return picture
