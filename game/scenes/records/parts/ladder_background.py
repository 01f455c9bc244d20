"""Draws the background of the Opponents tab: a sky with mountains, and a rising terrace for each opponent level."""

from pygame import FRect, Surface

from game.rules import Face, Terrain
from game.table.drawing import tile_images
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred
from game.ui.image_cache import cached
from game.ui.theme import Skin

_SKY = Skin("#5C9CCB", "#FBEBB8", 14)
_SQUARES_ACROSS = 4
# For each terrace: its terrain, and the two things that stand on it, with their widths.
_TERRACES = (
    (Terrain.WHEAT, ("prop-haystack", 46), ("prop-wheat", 36)),
    (Terrain.GRASS, ("prop-sheep", 40), ("prop-bush", 42)),
    (Terrain.LAKE, ("prop-bush", 38), ("prop-oak", 54)),
    (Terrain.FOREST, ("prop-fir", 52), ("prop-oak", 46)),
    (Terrain.MINE, ("prop-fir", 44), ("crown-grand", 50)),
)


def draw_sky(canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect)
    canvas.box(rect, _SKY)
    with canvas.clipped(rect):
        for x, y, width in ((0.54, 0.13, 130), (0.9, 0.07, 110), (0.1, 0.36, 130)):
            canvas.sprite("prop-cloud", centred(_within(rect, x, y), width, width * 0.42))
        for x, y, width in ((0.22, 0.51, 330), (0.41, 0.43, 380), (0.61, 0.34, 400), (0.8, 0.25, 420)):
            canvas.sprite("prop-mountain", centred(_within(rect, x, y), width, width / 2))
        for x, y, width in ((0.68, 0.06, 26), (0.71, 0.09, 20)):
            canvas.sprite("prop-bird", centred(_within(rect, x, y), width))


def draw_terrace(index: int, canvas: Canvas, rect: FRect) -> None:
    terrain, *props = _TERRACES[index % len(_TERRACES)]
    for (name, width), x in zip(props, (rect.x + 28, rect.right - 32), strict=True):
        image = shapes.sprite(name, canvas.px(width), canvas.px(2 * width))
        canvas.stamp(image, (x, rect.y + 3 - image.height / canvas.scale / 2))
    canvas.put(_ground(terrain, *canvas.pixels(rect).size), rect.topleft)
    canvas.box(FRect(rect.x - 3, rect.y - 2, rect.width + 6, 13), theme.CARD._replace(radius=4, border=theme.INK))


def draw_edge(canvas: Canvas, rect: FRect) -> None:
    canvas.ring(rect.inflate(6, 6), theme.INK, 9, 14)
    canvas.ring(rect.inflate(3, 3), theme.GOLD, 5, 12.5)


def _within(rect: FRect, x: float, y: float) -> tuple[float, float]:
    return rect.x + x * rect.width, rect.y + y * rect.height


@cached
def _ground(terrain: Terrain, width: int, height: int) -> Surface:
    cell, image = -(-width // _SQUARES_ACROSS), Surface((width, height))
    for y in range(0, height, cell):
        for x in range(0, width, cell):
            variety = (x + 3 * y) // cell
            image.blit(tile_images.square_drawing(tile_images.drawing(Face(terrain, 0), variety), cell), (x, y))
    image.fill(theme.INK, (0, 0, max(1, width // 100), height))
    return image
