"""The title picture: a land made of our own tiles, laid flat and seen from its edge."""

import random

import pygame
from pygame import FRect, Surface

from game.rules import Face, Square, Terrain
from game.table import tiles
from game.table.cast import PLAYER_COLOURS
from game.table.pieces import draw_king
from game.ui import shapes, text, theme
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.decor import vignette
from game.ui.geometry import centred

# From the horizon to the viewer; the outer columns repeat in a wide window.
_LAND = (
    "FFWWWFFFFMMFFFGWWW",
    "FWWWGGFFFFFFGGGWWW",
    "WWWGGGGLLGGGGGWWWW",
    "WWWWGGLLLGGGGGGWWW",
    "WWWWWWLLLGGGGGGGGG",
    "WWWWWWWLLGGGGGGGGG",
    "WWWWWWWWLGGGGGGGGG",
)
_HORIZON = 0.47
_FAR, _NEAR = 84, 250  # The width of a square at the horizon, and at the foot of the window.
# A sprite that stands up, across from the middle of the window, down from the horizon, and its height.
_PROPS = (
    ("mine-1", 120, 34, 74),
    ("forest-crown-1", -40, 56, 92),
    ("wheat-crown-1", 600, 92, 150),
    ("wheat-2", -590, 130, 110),
    ("lake-crown-1", -74, 190, 140),
    ("grass-crown-1", 628, 226, 150),
    ("prop-sheep", 62, 128, 30),
    ("prop-sheep", 100, 156, 36),
    ("prop-bush", 60, 270, 44),
    ("lake-2", -60, 330, 140),
)


def draw_landscape(canvas: Canvas) -> None:
    area = canvas.viewport.area
    horizon = area.bottom - 768 * (1 - _HORIZON)
    _draw_sky(canvas, area, horizon)
    _draw_land(canvas, area, horizon)
    chance = random.Random(7)
    for depth in (8, 22, 40):
        for x in range(-int(area.width / 2), int(area.width / 2), 27):
            if -130 < x < 420 or (depth < 40 and not -560 < x < 640):
                feet = area.centerx + x + chance.uniform(-9, 9), horizon + depth + chance.uniform(-4, 4)
                _stand(canvas, chance.choice(("prop-fir", "prop-oak")), feet, 40 + depth * 0.5)
    for name, x, y, height in _PROPS:
        _stand(canvas, name, (area.centerx + x, horizon + y), height)
    _draw_court(canvas, area, horizon)
    canvas.cover(vignette(canvas.surface.size, 1.0, 0.8), pygame.BLEND_RGB_MULT)


def _draw_sky(canvas: Canvas, area: FRect, horizon: float) -> None:
    sky = shapes.gradient((canvas.surface.width, canvas.px(horizon) + 2), "#4C8FC0", "#8FC4D8", "#DDE6CB", "#FBEBB8")
    canvas.surface.fill("#80BA5E")
    canvas.surface.blit(sky.convert())
    for x, height in ((-900, 120), (-640, 90), (-130, 84), (20, 130), (460, 104), (620, 150), (860, 110)):
        _stand(canvas, "prop-mountain", (area.centerx + x, horizon - 4), height)
    hills = '<path d="M0 60V26Q60 0 130 30T290 18T450 24T600 14V60Z" fill="#A4C694"/>'
    hills += '<path d="M0 60V44Q90 26 190 46T400 40T600 42V60Z" fill="#82B177"/>'
    canvas.put(shapes.drawn(canvas.surface.width, canvas.px(62), hills, (600, 60)), (0, horizon - 60))
    for x, y, width in ((130, 0.2, 170), (590, 0.38, 220), (-620, 0.72, 130), (60, 0.66, 110), (-860, 0.3, 190)):
        canvas.sprite("prop-cloud", centred((area.centerx + x, horizon * y), width, width * 0.42))
    for x, y, width in ((190, 0.46, 30), (226, 0.41, 24), (470, 0.17, 26)):
        canvas.sprite("prop-bird", centred((area.centerx + x, horizon * y), width))


def _ground(terrain: Terrain, ends: tuple[int, ...], cell: int) -> Surface:
    variety = {Terrain.GRASS: 1}.get(terrain, 0)
    return tiles.square_image(Face(terrain, 0), variety, ends, cell, small=False)


def _draw_land(canvas: Canvas, area: FRect, horizon: float) -> None:
    """Each line of pixels is a slice of a flat map, stretched more the nearer that it is."""
    surface, top = canvas.surface, canvas.px(horizon)
    columns = 2 * int(area.width / _FAR / 2 + 1)
    first = (len(_LAND[0]) - columns) // 2
    faces = {
        Square(x, y): Face(Terrain(line[min(len(line) - 1, max(0, first + x))]), 0)
        for y, line in enumerate(_LAND)
        for x in range(-1, columns + 1)
    }
    faces |= {Square(x, len(_LAND)): face for (x, y), face in faces.items() if y == len(_LAND) - 1}
    cell = max(4, canvas.px(min(150, _NEAR)))
    strips: dict[int, Surface] = {}
    grounds: dict[tuple[Terrain, tuple[int, ...]], Surface] = {}
    for line in range(top, surface.height):
        near = _FAR + (_NEAR - _FAR) * (line - top) / max(1, surface.height - top)
        depth = (1 / _FAR - 1 / near) / (1 / _FAR - 1 / _NEAR) * len(_LAND)
        if (y := int(depth)) not in strips:
            strips = {y: Surface((columns * cell, cell), 0, 32)}
            for x in range(columns):
                key = faces[Square(x, y)].terrain, tiles.region_ends(faces, Square(x, y))
                grounds[key] = grounds.get(key) or _ground(*key, cell)
                strips[y].blit(grounds[key], (x * cell, 0))
        strip = strips[y]
        span = min(strip.width // 2, int(area.width / near * cell / 2) + 2)
        width = round(2 * span * near / cell * canvas.scale)
        slice_ = strip.subsurface(strip.width // 2 - span, int(depth % 1 * cell), 2 * span, 1)
        surface.blit(pygame.transform.smoothscale(slice_, (width, 1)), ((surface.width - width) // 2, line))


def _without_ground(source: str) -> str:
    return source.replace('<g id="ground"', '<g display="none"')


@cached
def _upright(name: str, height: int) -> Surface:
    return shapes.rendered(_without_ground(shapes.sprite_source(name)), 4 * height, height)


def _stand(canvas: Canvas, name: str, feet: tuple[float, float], height: float) -> None:
    canvas.stamp(_upright(name, max(1, canvas.px(height))), (feet[0], feet[1] - height / 2))


def _draw_court(canvas: Canvas, area: FRect, horizon: float) -> None:
    red, x = PLAYER_COLOURS["red"], area.centerx + 340
    side = max(2, canvas.px(450))
    castle = shapes.rendered(_without_ground(shapes.sprite_source(red.castle)), side, side)
    canvas.stamp(tiles.with_shield(castle, red, 0.14), (x, horizon + 10))
    for colour, dx, dy in (("blue", -170, 338), ("green", 186, 346), ("red", -52, 372), ("pink", 66, 376)):
        draw_king(canvas, PLAYER_COLOURS[colour], (x + dx, horizon + dy), 176)


@cached
def _title(words: str, size: int) -> Surface:
    letters = text.font("Vollkorn-Black", size).render(words, True, "#FFFFFF").convert_alpha()
    letters = letters.subsurface(letters.get_bounding_rect()).copy()
    gold = shapes.gradient(letters.size, theme.PARCHMENT_LIGHT, theme.GOLD_LIGHT, "#F2B93C", "#E39A28")
    letters.blit(gold, special_flags=pygame.BLEND_RGBA_MULT)
    face, drop = shapes.outlined(letters, "#4A2A16", max(1, round(size * 0.055))), max(1, round(size * 0.06))
    title = shapes.blank(face.width, face.height + drop)
    title.blit(shapes.silhouette(face, "#2A180C"), (0, drop))
    title.blit(face)
    return title


def draw_title(canvas: Canvas, rect: FRect) -> None:
    title = _title("Kingdomino", max(8, canvas.px(rect.width / 6.5)))
    canvas.stamp(title, rect.center)
    crown = shapes.sprite("crown-grand", canvas.px(rect.width * 0.125), canvas.px(rect.width * 0.125))
    canvas.stamp(crown, (rect.x + rect.width * 0.05, rect.centery - rect.width * 0.124), angle=-14)
