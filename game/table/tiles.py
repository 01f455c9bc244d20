"""Images of squares, dominoes and whole kingdoms. Sizes are in pixels."""

from collections.abc import Mapping

import pygame
from pygame import Surface

from game.rules import CASTLE, Domino, Face, Kingdom, Place, Square, Terrain
from game.table.cast import PlayerColours
from game.ui import shapes, text, theme
from game.ui.cache import cached
from game.ui.theme import Skin

GROUNDS = {
    Terrain.WHEAT: "#F8D968",
    Terrain.FOREST: "#2C6140",
    Terrain.LAKE: "#4592D0",
    Terrain.GRASS: "#80BA5E",
    Terrain.SWAMP: "#857052",
    Terrain.MINE: "#433D4E",
}
THICKNESS = 0.06  # Of a square.
CROWN_STRIP = 0.33  # The top of a square that its crowns may fill, in the rows and in the large kingdom.
SMALL_SQUARE = 52  # In units. Crowns are drawn larger on anything smaller.

_PLAIN_DRAWINGS, _CROWNED_DRAWINGS = 4, 2
_ALL_SIDES = (0, 1, 2, 3)  # In the order of Square.neighbours: right, down, left, up.
_CARD = "#C9A86A"

Sides = tuple[int, ...]


def drawing(face: Face, variety: int) -> str:
    name = face.terrain.name.lower()
    if face.crowns:
        return f"{name}-crown-{variety % _CROWNED_DRAWINGS + 1}"
    return f"{name}-{variety % _PLAIN_DRAWINGS + 1}"


@cached
def _edge(name: str, side: int, cell: int) -> Surface:
    return pygame.transform.rotate(shapes.sprite(name, cell, cell), -90 * (side + 1))


def square_image(face: Face, variety: int, ends: Sides, cell: int, small: bool) -> Surface:
    image = shapes.sprite(drawing(face, variety), cell, cell).copy()
    edge = f"edge-{face.terrain.name.lower()}"
    for name in (f"{edge}-shallows", edge) if face.terrain is Terrain.LAKE else (edge,):
        for side in ends:
            image.blit(_edge(name, side, cell))
    badge, margin = round(cell * (0.45 if small else 0.29)), round(cell * 0.03)
    for index in range(face.crowns):
        row, column = divmod(index, 2 if small else 3)
        image.blit(shapes.sprite("crown", badge, badge), (margin + column * badge, margin + row * badge))
    return image


def _finished(top: Surface, cell: int) -> Surface:
    """Gives a flat picture round corners, an outline and a cardboard edge."""
    width, height = top.size
    radius, thickness = cell * 0.07, max(1, round(cell * THICKNESS))
    top.blit(shapes.box(width, height, Skin("#FFFFFF", radius=radius), 1), special_flags=pygame.BLEND_RGBA_MULT)
    top.blit(shapes.box(width, height, Skin(None, None, radius, theme.INK, cell * 0.011, opacity=0.5), 1))
    piece = shapes.blank(width, height + thickness)
    piece.blit(shapes.box(width, height, Skin(_CARD, None, radius, "#6B4E28", 1), 1), (0, thickness))
    piece.blit(top)
    return piece


@cached
def domino_image(
    domino: Domino, turn: int, cell: int, small: bool = False, ends: tuple[Sides, Sides] | None = None
) -> Surface:
    """`turn` is the side of half a on which half b lies. `ends` are the sides where each half's region ends."""
    if ends is None:
        joined = domino.a.terrain is domino.b.terrain
        ends = _without(turn, joined), _without((turn + 2) % 4, joined)
    dx, dy = CASTLE.neighbours()[turn]
    top = shapes.blank(cell * (1 + abs(dx)), cell * (1 + abs(dy)))
    spots = (max(0, -dx), max(0, -dy)), (max(0, dx), max(0, dy))
    for half, (face, (x, y)) in enumerate(zip((domino.a, domino.b), spots, strict=True)):
        top.blit(square_image(face, domino.number + half, ends[half], cell, small), (x * cell, y * cell))
    seam = shapes.blank(1 if dx else cell, cell if dx else 1)
    seam.fill((51, 38, 26, 34))
    top.blit(seam, (cell * abs(dx), cell * abs(dy)))
    return _finished(top, cell)


def _without(side: int, joined: bool) -> Sides:
    return tuple(other for other in _ALL_SIDES if not (joined and other == side))


def turn_of(place: Place) -> int:
    return place.a.neighbours().index(place.b)


@cached
def back_image(cell: int, number: int | None) -> Surface:
    top = shapes.blank(2 * cell, cell)
    top.blit(shapes.sprite("domino-back", 2 * cell, cell))
    if number is not None:
        figure = text.line_image(str(number), theme.FIGURE.font, round(cell * 0.31), theme.INK)
        ink = figure.get_bounding_rect()
        top.blit(figure, ink.move_to(center=top.get_rect().center), ink)
    return _finished(top, cell)


def with_shield(castle: Surface, colours: PlayerColours, width: float) -> Surface:
    """`width` is a share of the square."""
    shield = shapes.sprite(colours.shield, round(castle.width * width), castle.width)
    castle.blit(shield, shield.get_rect(center=(castle.width / 2, castle.height * (0.38 + width / 2))))
    return castle


@cached
def castle_image(colours: PlayerColours, cell: int, small: bool = False) -> Surface:
    top = shapes.sprite(colours.castle, cell, cell).copy()
    return _finished(with_shield(top, colours, 0.34 if small else 0.22), cell)


def region_ends(faces: Mapping[Square, Face], square: Square) -> Sides:
    terrain = faces[square].terrain
    return tuple(
        side for side, other in enumerate(square.neighbours()) if other not in faces or faces[other].terrain != terrain
    )


def _pieces(kingdom: Kingdom, colours: PlayerColours, cell: int, small: bool) -> list[tuple[Surface, Square]]:
    """Each piece with its top left square, in an order that lets the lower hide the edge of the upper."""
    pieces = [(0, castle_image(colours, cell, small), CASTLE)]
    for domino, place in kingdom.laid:
        ends = region_ends(kingdom.faces, place.a), region_ends(kingdom.faces, place.b)
        image = domino_image(domino, turn_of(place), cell, small, ends)
        pieces.append((max(place.a.y, place.b.y), image, min(place.a, place.b)))
    joined = {square for _domino, place in kingdom.laid for square in (place.a, place.b)}
    for square, face in kingdom.land:
        if square not in joined:  # No move put it there, so nobody knows its other half.
            image = square_image(face, square.x + 2 * square.y, region_ends(kingdom.faces, square), cell, small)
            pieces.append((square.y, _finished(image, cell), square))
    return [(image, corner) for _, image, corner in sorted(pieces, key=lambda piece: piece[0])]


@cached
def kingdom_image(kingdom: Kingdom, colours: PlayerColours, cell: int, small: bool) -> Surface:
    """Its top left is that of the kingdom's bounds; an edge and a shadow stand out below and to the right."""
    bounds, drop = kingdom.bounds, max(1, round(cell * 0.04))
    image = shapes.blank(bounds.width * cell + drop, (bounds.height + THICKNESS) * cell + drop + 1)
    pieces = [
        (piece, ((corner.x - bounds.left) * cell, (corner.y - bounds.top) * cell))
        for piece, corner in _pieces(kingdom, colours, cell, small)
    ]
    for piece, (x, y) in pieces:
        shadow = (x + drop, y + drop, *piece.size)
        pygame.draw.rect(image, (14, 16, 18, 110), shadow, border_radius=2 * drop)
    image.fblits(pieces)
    return image


@cached
def patch_image(terrain: Terrain, cell: int) -> Surface:
    """A plain square, to stand for its terrain in a list."""
    top = shapes.sprite(drawing(Face(terrain, 0), 0), cell, cell).copy()
    top.blit(shapes.box(cell, cell, Skin("#FFFFFF", radius=cell * 0.2), 1), special_flags=pygame.BLEND_RGBA_MULT)
    return top
