"""Draws the main menu's background, a landscape of the game's terrain tiles in perspective, and the game's title."""

import math
import random
from collections.abc import Mapping

import pygame
from pygame import FRect, Surface

from game.rules import Face, Square, Terrain
from game.scenes.menus.parts.title_layout import title_stage
from game.table.drawing import tile_images
from game.table.drawing.dominoes_and_kings import draw_king
from game.table.player_views import PLAYER_COLOURS
from game.ui import shapes, text_layout, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred
from game.ui.image_cache import cached
from game.ui.wood_ribbon_tooltips import vignette

# The terrain of each square, from the horizon to the viewer. The outer columns repeat in a wide window.
_LAND = (
    "FFWWWFFFFFFFFFGWWW",
    "FWWWGGFFFFFFGGGWWW",
    "WWWGGGGLLGGGGGWWWW",
    "WWWWGGLLLGGGGGGWWW",
    "WWWWWWLLLGGGGGGGGG",
    "WWWWWWWLLGGGGGGGGG",
    "WWWWWWWWLGGGGGGGGG",
)
_HORIZON = 0.47
_LIGHT_STEP = 4  # In pixels.
_MAP_CELL = 150
_FAR, _NEAR = 84, 250  # The width of a square at the horizon, and at the foot of the window.
# Upright sprites: the name, x from the middle of the window, y from the horizon, and the height.
# For a square with a crown only the building is drawn, since the rest would hang in the air.
_PROPS = (
    ("mine-crown-1", 104, 72, 88),
    ("forest-crown-1", -40, 60, 92),
    ("wheat-crown-1", 600, 92, 150),
    ("prop-haystack", -598, 90, 42),
    ("prop-haystack", -566, 110, 42),
    ("lake-crown-1", -74, 190, 156),
    ("grass-crown-1", 622, 226, 150),
    ("prop-sheep", 590, 218, 36),
    ("prop-sheep", 62, 128, 30),
    ("prop-sheep", 100, 156, 36),
    ("prop-bush", 60, 270, 44),
    ("lake-2", -60, 330, 140),
)


def draw_title_picture(canvas: Canvas) -> None:
    stage = title_stage(canvas.viewport)
    _draw_landscape(canvas)
    _draw_title(canvas, FRect(stage.x + 60, stage.y + 96, 680, 130))


def _draw_landscape(canvas: Canvas) -> None:
    area = canvas.viewport.area
    horizon = area.bottom - 768 * (1 - _HORIZON)
    _draw_sky(canvas, area, horizon)
    _draw_land(canvas, area, horizon)
    _draw_wheat(canvas, area, horizon)
    chance = random.Random(7)
    for depth in (8, 22, 40):
        for x in range(-int(area.width / 2), int(area.width / 2), 27):
            if -340 < x < 420 or (depth < 40 and not -560 < x < 640):
                feet = area.centerx + x + chance.uniform(-9, 9), horizon + depth + chance.uniform(-4, 4)
                _draw_upright(canvas, chance.choice(("prop-fir", "prop-oak")), feet, 40 + depth * 0.5)
    for name, x, y, height in _PROPS:
        _draw_upright(canvas, name, (area.centerx + x, horizon + y), height)
    _draw_castle_and_kings(canvas, area, horizon)
    _dim_corners(canvas)


def _dim_corners(canvas: Canvas) -> None:
    """Darkens the corners of the window.

    The shading changes so gradually that several pixel rows can share it, which avoids a window-sized image.
    """
    width, height = canvas.surface.size
    light = vignette((math.ceil(width / _LIGHT_STEP), math.ceil(height / _LIGHT_STEP)), 1.0, 0.8)
    for y in range(light.height):
        row = pygame.transform.scale(light.subsurface(0, y, light.width, 1), (width, 1))
        lines = [(row, (0, y * _LIGHT_STEP + line)) for line in range(_LIGHT_STEP)]
        canvas.surface.fblits(lines, pygame.BLEND_RGB_MULT)
    canvas.forget()


def _draw_sky(canvas: Canvas, area: FRect, horizon: float) -> None:
    sky = shapes.gradient((1, max(1, canvas.px(horizon))), "#4C8FC0", "#8FC4D8", "#DDE6CB", "#FBEBB8")
    for line in range(sky.height):
        canvas.surface.fill(sky.get_at((0, line)), (0, line, canvas.surface.width, 1))
    for x, height in ((-900, 140), (-640, 92), (-130, 92), (20, 140), (460, 92), (620, 140), (860, 92)):
        if abs(x) < area.width / 2 + height * 1.4:
            _draw_upright(canvas, "prop-mountain", (area.centerx + x, horizon - 4), height)
    hills = '<path d="M0 60V26Q60 0 130 30T290 18T450 24T600 14V60Z" fill="#A4C694"/>'
    hills += '<path d="M0 60V44Q90 26 190 46T400 40T600 42V60Z" fill="#82B177"/>'
    canvas.put(shapes.drawn(canvas.surface.width, canvas.px(62), hills, (600, 60)), (0, horizon - 60))
    for x, y, width in ((130, 0.2, 170), (590, 0.38, 220), (-620, 0.72, 130), (60, 0.66, 110), (-860, 0.3, 190)):
        if abs(x) < (area.width + width) / 2:
            canvas.sprite("prop-cloud", centred((area.centerx + x, horizon * y), width, width * 0.42))
    for x, y, width in ((190, 0.46, 30), (226, 0.41, 24), (470, 0.17, 26)):
        canvas.sprite("prop-bird", centred((area.centerx + x, horizon * y), width))


@cached
def _ground(terrain: Terrain, cell: int) -> Surface:
    """Returns a terrain's flat ground tile. Wheat and trees are left out, because they are drawn upright later."""
    source = shapes.sprite_source(tile_images.drawing(Face(terrain, 0), 1 if terrain is Terrain.GRASS else 0))
    if terrain not in (Terrain.GRASS, Terrain.LAKE):
        source = source[: source.index('<g id="props"')] + "</g></svg>"
    return tile_images.square_sprite(source, cell).convert(32)


def _terrain(x: int, y: int) -> Terrain:
    """Returns the terrain of one square of the landscape behind the main menu.

    `x` counts squares from the middle of the window, and `y` from the horizon.
    """
    line = _LAND[min(y, len(_LAND) - 1)]
    return Terrain(line[min(len(line) - 1, max(0, len(line) // 2 + x))])


def _width_at(depth: float) -> float:
    """Returns the on-screen width of a square that is `depth` squares in front of the horizon."""
    return 1 / (1 / _FAR - depth / len(_LAND) * (1 / _FAR - 1 / _NEAR))


def _draw_map_row(strip: Surface, faces: Mapping[Square, Face], y: int, reach: int) -> None:
    """Draws row `y` of the main menu's landscape on `strip`, as seen from above, before perspective is applied.

    It draws `reach` squares on each side of the middle.
    """
    cell = strip.height
    for x in range(-reach, reach):
        square = strip.subsurface(strip.width // 2 + x * cell, 0, cell, cell)
        terrain = faces[Square(x, y)].terrain
        square.blit(_ground(terrain, cell))
        tile_images.draw_edges(square, terrain, tile_images.region_ends(faces, Square(x, y)))


def _draw_land(canvas: Canvas, area: FRect, horizon: float) -> None:
    """Draws the ground in perspective. Each pixel row is a slice of a flat map, stretched more the nearer it is."""
    surface, top, cell = canvas.surface, canvas.px(horizon), max(4, canvas.px(_MAP_CELL))
    reach = int(area.width / _FAR / 2) + 2
    strip, drawn_row = Surface((2 * reach * cell, cell), 0, 32), None
    faces = {Square(x, y): Face(_terrain(x, y), 0) for y in range(len(_LAND) + 1) for x in range(-reach - 1, reach + 1)}
    for line in range(top, surface.height):
        near = _FAR + (_NEAR - _FAR) * (line - top) / max(1, surface.height - top)
        depth = (1 / _FAR - 1 / near) / (1 / _FAR - 1 / _NEAR) * len(_LAND)
        span = int(area.width / near * cell / 2) + 2
        if int(depth) != drawn_row:
            _draw_map_row(strip, faces, drawn_row := int(depth), math.ceil(span / cell))
        width = round(2 * span * near / cell * canvas.scale)
        slice_ = strip.subsurface(strip.width // 2 - span, int(depth % 1 * cell), 2 * span, 1)
        surface.blit(pygame.transform.smoothscale(slice_, (width, 1)), ((surface.width - width) // 2, line))


def _draw_wheat(canvas: Canvas, area: FRect, horizon: float) -> None:
    """Draws upright wheat on the wheat squares: three rows of three clumps on each, in a few sizes."""
    chance = random.Random(3)
    for row in range(3 * len(_LAND)):
        near = _width_at((row + 0.7) / 3)
        y = horizon + (near - _FAR) / (_NEAR - _FAR) * (area.bottom - horizon)
        clump, reach = _upright("prop-wheat", max(1, canvas.px(10 * round(near / 50)))), int(area.width / near / 2) + 1
        for field in (x for x in range(-reach, reach) if _terrain(x, row // 3) is Terrain.WHEAT):
            for across in (0.2, 0.5, 0.8):
                x = area.centerx + (field + across + chance.uniform(-0.05, 0.05)) * near
                canvas.put(clump, (x - clump.width / 2 / canvas.scale, y - clump.height / canvas.scale))


def _without_ground(source: str) -> str:
    return source.replace('<g id="ground"', '<g display="none"')


@cached
def _upright(name: str, height: int) -> Surface:
    source = tile_images.split_building(name)[0] if "-crown-" in name else _without_ground(shapes.sprite_source(name))
    return shapes.rendered(source, 4 * height, height)


def _draw_upright(canvas: Canvas, name: str, feet: tuple[float, float], height: float) -> None:
    canvas.stamp(_upright(name, max(1, canvas.px(height))), (feet[0], feet[1] - height / 2))


def _draw_castle_and_kings(canvas: Canvas, area: FRect, horizon: float) -> None:
    red, x = PLAYER_COLOURS["red"], area.centerx + 340
    side = max(2, canvas.px(450))
    castle = shapes.rendered(_without_ground(shapes.sprite_source(red.castle)), side, side)
    canvas.stamp(tile_images.with_shield(castle, red, 0.14), (x, horizon + 10))
    for colour, dx, dy in (("blue", -170, 338), ("green", 186, 346), ("red", -52, 372), ("pink", 66, 376)):
        draw_king(canvas, PLAYER_COLOURS[colour], (x + dx, horizon + dy), 176)


@cached
def _title(words: str, size: int) -> Surface:
    font, line, drop = text_layout.font("Vollkorn-Black", size), max(1, round(size * 0.055)), max(1, round(size * 0.06))
    letters = font.render(words, True, "#FFFFFF")
    font.outline = line  # The font strokes its own curves, so the outline is smooth.
    try:
        border = font.render(words, True, "#4A2A16")
    finally:
        font.outline = 0
    ink = letters.get_bounding_rect()
    letters, border = letters.subsurface(ink), border.subsurface(ink.inflate(2 * line, 2 * line).move(line, line))
    gold = shapes.gradient(ink.size, theme.PARCHMENT_LIGHT, theme.GOLD_LIGHT, "#F2B93C", "#E39A28")
    letters.blit(gold, special_flags=pygame.BLEND_RGBA_MULT)
    title, side = shapes.blank(border.width, border.height + drop), shapes.silhouette(border, "#2A180C")
    title.fblits([(side, (0, drop)), (side, (0, drop // 2)), (border, (0, 0)), (letters, (line, line))])
    return title


@cached
def _tilted_crown(size: int) -> Surface:
    """Returns the tilted crown for the title, with a margin so that its corners are not cut off.

    It is rotated as SVG before it is rendered, which keeps its edges smooth.
    """
    source = shapes.sprite_source("crown-grand")
    body = source[source.index(">") + 1 : source.rindex("</svg>")]
    return shapes.drawn(size, size, f'<g transform="rotate(-14 62.5 62.5) translate(12.5 25.5)">{body}</g>', (125, 125))


def _draw_title(canvas: Canvas, rect: FRect) -> None:
    canvas.stamp(_title("Kingdomino", max(8, canvas.px(rect.width / 6.5))), rect.center)
    crown = _tilted_crown(canvas.px(rect.width * 0.156))
    canvas.stamp(crown, (rect.x + rect.width * 0.05, rect.centery - rect.width * 0.124))
