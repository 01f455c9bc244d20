"""Renders the images of squares, dominoes and whole kingdoms. Sizes are in pixels."""

import re
from collections.abc import Mapping

import pygame
from pygame import Rect, Surface

from game.play.giant_appearance import Looks, looks_on, usual_looks
from game.rules import CASTLE, Domino, Face, Kingdom, Place, Square, Terrain
from game.rules.dominoes import label_of
from game.rules.treasures.gains import squares_under_skulls
from game.table.layout.kingdom_grid import THICKNESS
from game.table.player_views import PlayerColours
from game.table.treasures import gem_images
from game.table.treasures.badge_layout import Badges, arrange_badges, gem_corners
from game.ui import shapes, text_layout, theme
from game.ui.image_cache import cached
from game.ui.theme import Skin

CROWN_STRIP = 0.33  # The top of a square that its crowns may fill, in the rows and in the large kingdom.

_PLAIN_DRAWINGS, _CROWNED_DRAWINGS = 4, 2
_ALL_SIDES = (0, 1, 2, 3)  # In the order of Square.neighbours: right, down, left, up.
_CORNER = 4  # Added to a side, it stands for the inner corner between that side and the next.
_EDGE_DEPTH = 0.16  # How far a region's border reaches into a square, as a fraction of it.
_BEVEL, _LIT, _SHADED = 0.016, (255, 248, 220, 120), (51, 38, 26, 140)
_CARD = "#C9A86A"
_GRAND = (Terrain.WHEAT, Terrain.FOREST, Terrain.LAKE)  # With two crowns, these have a drawing of their own.
_MARGIN, _BADGE, _SMALL_BADGE, _GIANT, _MARK = 0.03, 0.29, 0.45, 0.54, 0.47  # Fractions of a square.

Sides = tuple[int, ...]


def drawing(face: Face, variety: int) -> str:
    name = face.terrain.name.lower()
    if face.crowns > 1 and face.terrain in _GRAND:
        return f"{name}-grand"
    if face.crowns:
        return f"{name}-crown-{variety % _CROWNED_DRAWINGS + 1}"
    return f"{name}-{variety % _PLAIN_DRAWINGS + 1}"


def square_sprite(source: str, cell: int) -> Surface:
    """Renders SVG source as a square image of `cell` pixels a side.

    At some sizes the loader rounds up and adds a stray line of pixels to the right and below, which is cropped.
    """
    image = shapes.rendered(source, cell, cell)
    return image if image.size == (cell, cell) else image.subsurface(image.get_rect().clip(0, 0, cell, cell)).copy()


@cached
def square_drawing(name: str, cell: int) -> Surface:
    return square_sprite(shapes.sprite_source(name), cell)


def split_building(name: str) -> tuple[str, str]:
    """Splits a crowned square's drawing into two SVG documents: the building alone, and the square without it."""
    source = shapes.sprite_source(name)
    start = end = source.index('<g id="building"')
    depth = 0
    for tag in re.finditer(r"<g\b|</g>", source[start:]):
        depth += -1 if tag[0] == "</g>" else 1
        if not depth:
            end += tag.end()
            break
    return f"{source[: source.index('<g id=')]}{source[start:end]}</g></svg>", source[:start] + source[end:]


@cached
def _edge(name: str, side: int, cell: int) -> Surface:
    band = square_drawing(name, cell)
    band = band.subsurface(band.get_rect().clip(0, 0, cell, int(cell * _EDGE_DEPTH) + 1))
    return pygame.transform.rotate(band, -90 * (side + 1))


def draw_edges(image: Surface, terrain: Terrain, ends: Sides) -> None:
    edge, cell = f"edge-{terrain.name.lower()}", image.width
    layers = [(f"{edge}-corner", end - _CORNER) for end in ends if end >= _CORNER]
    for name in (f"{edge}-shallows", edge) if terrain is Terrain.LAKE else (edge,):
        layers += [(name, end) for end in ends if end < _CORNER]
    for name, side in layers:
        band = _edge(name, side, cell)
        image.blit(band, (cell - band.width if side == 0 else 0, cell - band.height if side == 1 else 0))


def draw_crowns(image: Surface, crowns: int, small: bool) -> None:
    badge, margin = round(image.width * (_SMALL_BADGE if small else _BADGE)), round(image.width * _MARGIN)
    for index in range(crowns):
        row, column = divmod(index, 2 if small else 3)
        image.blit(shapes.sprite("crown", badge, badge), (margin + column * badge, margin + row * badge))


def seated_giant(look: int) -> str:
    return f"giant-{look + 1}-seated"


def perch(crown: int, small: bool) -> tuple[float, float, float]:
    """Returns the left, top and size, as fractions of a square, of a giant piece on the crown at index `crown`.

    Giants cover a square's last crowns first, so one may extend right and down without hiding an uncovered crown.
    `small` is for squares drawn small, whose crowns are relatively larger.
    """
    row, column = divmod(crown, 2 if small else 3)
    badge = _SMALL_BADGE if small else _BADGE
    left, top = _MARGIN + column * badge, _MARGIN + row * badge
    return left, top, min(_GIANT, 1 - left, 1 - top)


def free_perch(kingdom: Kingdom, square: Square, small: bool) -> tuple[float, float, float]:
    """Returns the same as `perch` for the crown of `square` that the next giant would cover."""
    crown = kingdom.free_crowns[square] - 1
    if badges := badges_beside_gems(kingdom, small).get(square):
        return badges.printed[crown].x, badges.printed[crown].y, badges.printed[crown].width
    return perch(crown, small)


def badges_beside_gems(kingdom: Kingdom, small: bool) -> dict[Square, Badges]:
    """Returns where the crowns and skulls go on each square that a gem lies on."""
    return {
        square: arrange_badges(kingdom.faces[square].crowns, corners, _SMALL_BADGE if small else _BADGE)
        for square, corners in gem_corners(kingdom).items()
    }


@cached
def bevel(cell: int) -> Surface:
    """Returns the lit and the shaded rim of a square. On any terrain one of them shows, so squares can be counted."""
    image, line = shapes.blank(cell, cell), max(1, round(cell * _BEVEL))
    for side in ((0, 0, cell, line), (0, 0, line, cell)):
        image.fill(_LIT, side)
    for side in ((0, cell - line, cell, line), (cell - line, 0, line, cell)):
        image.fill(_SHADED, side)
    return image


def square_image(
    face: Face, variety: int, ends: Sides, cell: int, small: bool, giants: Looks = (), bare: bool = False
) -> Surface:
    """Returns the flat image of a square. One that is `bare` has no crowns or giants, which are added beside a gem."""
    pictured = Face(face.terrain, 0) if bare and small else face  # A building would make its badges hard to count.
    image = square_drawing(drawing(pictured, variety), cell).copy()
    draw_edges(image, face.terrain, ends)
    image.blit(bevel(cell))
    if bare:
        return image
    draw_crowns(image, face.crowns - len(giants), small)
    for index, look in enumerate(giants):
        left, top, side = (int(share * cell) for share in perch(face.crowns - 1 - index, small))
        image.blit(shapes.sprite(seated_giant(look), side, side), (left, top))
    return image


def _finished(top: Surface, cell: int) -> Surface:
    """Returns the flat image `top` as a cardboard tile, with round corners, an outline and a thick edge."""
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
    domino: Domino,
    turn: int,
    cell: int,
    small: bool = False,
    ends: tuple[Sides, Sides] | None = None,
    giants: tuple[Looks, Looks] = ((), ()),
    bare: tuple[bool, bool] = (False, False),
) -> Surface:
    """Returns the image of a domino's face, rotated by `turn` quarter turns, with halves of `cell` pixels a side.

    For a domino in a kingdom, `ends` lists each half's sides that need a terrain border, and `giants` the pictures of
    the giant pieces on each half. Such a domino omits any Age of Giants symbol, which matters only until it is placed.
    """
    mark = domino.mark if ends is None else None
    if ends is None:
        joined = domino.a.terrain is domino.b.terrain
        ends = _without(turn, joined), _without((turn + 2) % 4, joined)
    dx, dy = CASTLE.neighbours()[turn]
    top = shapes.blank(cell * (1 + abs(dx)), cell * (1 + abs(dy)))
    spots = (max(0, -dx), max(0, -dy)), (max(0, dx), max(0, dy))
    for half, (face, (x, y)) in enumerate(zip((domino.a, domino.b), spots, strict=True)):
        image = square_image(face, domino.number + half, ends[half], cell, small, giants[half], bare[half])
        top.blit(image, (x * cell, y * cell))
    if mark:  # The lower left has no crowns, however the domino is rotated.
        badge, margin = shapes.sprite(f"mark-{mark.value}", round(cell * _MARK), cell), round(cell * _MARGIN)
        top.blit(badge, (margin, top.height - badge.height - margin))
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
        figure = text_layout.line_image(str(label_of(number)), theme.FIGURE.font, round(cell * 0.31), theme.INK)
        ink = figure.get_bounding_rect()
        top.blit(figure, ink.move_to(center=top.get_rect().center), ink)
    return _finished(top, cell)


def with_shield(castle: Surface, colours: PlayerColours, width: float) -> Surface:
    """Draws a player's shield onto a castle image, and returns that image. `width` is a fraction of the castle's."""
    shield = shapes.sprite(colours.shield, round(castle.width * width), castle.width)
    castle.blit(shield, shield.get_rect(center=(castle.width / 2, castle.height * (0.38 + width / 2))))
    return castle


@cached
def castle_image(colours: PlayerColours, cell: int, small: bool = False) -> Surface:
    top = square_sprite(shapes.varied_source(*colours.castle_art), cell)
    return _finished(with_shield(top, colours, 0.34 if small else 0.22), cell)


def region_ends(faces: Mapping[Square, Face], square: Square) -> Sides:
    """Returns the sides of a square that need a border, because its region of terrain ends there.

    For a lake, it also includes the inner corners that the shore must go round.
    """
    terrain, around = faces[square].terrain, square.neighbours()

    def joins(other: Square) -> bool:
        return other in faces and faces[other].terrain is terrain

    ends = [side for side in _ALL_SIDES if not joins(around[side])]
    if terrain is Terrain.LAKE:
        for side, following in zip(_ALL_SIDES, (1, 2, 3, 0), strict=True):
            if side not in ends and following not in ends and not joins(around[side].neighbours()[following]):
                ends.append(_CORNER + side)
    return tuple(ends)


def varieties(kingdom: Kingdom) -> dict[Square, int]:
    """Returns a number for each square of a kingdom, which selects one of the alternative drawings of its terrain."""
    laid = {
        square: domino.number + half for domino, place in kingdom.laid for half, square in enumerate((place.a, place.b))
    }
    return {square: laid.get(square, lone_variety(square)) for square in kingdom.faces}


def lone_variety(square: Square) -> int:
    """Returns the variety of a square whose domino is unknown. `square` is counted from the castle."""
    return square.x + 2 * square.y


def _pieces(
    kingdom: Kingdom, colours: PlayerColours, cell: int, small: bool, looks: Looks
) -> list[tuple[Surface, Square]]:
    """Returns an image of the castle and of each domino in a kingdom, each paired with the top left square it covers.

    They are in drawing order, from top to bottom, so that each hides the cardboard edge of the one above.
    """
    pieces, bare = [(0, castle_image(colours, cell, small), CASTLE)], gem_corners(kingdom)
    for domino, place in kingdom.laid:
        ends = region_ends(kingdom.faces, place.a), region_ends(kingdom.faces, place.b)
        giants = looks_on(kingdom, looks, place.a), looks_on(kingdom, looks, place.b)
        image = domino_image(domino, turn_of(place), cell, small, ends, giants, (place.a in bare, place.b in bare))
        pieces.append((max(place.a.y, place.b.y), image, min(place.a, place.b)))
    joined = {square for _domino, place in kingdom.laid for square in (place.a, place.b)}
    for square, face in kingdom.land:
        if square not in joined:  # It was not placed by a move, so its domino is unknown.
            sides = region_ends(kingdom.faces, square)
            seated = looks_on(kingdom, looks, square)
            image = square_image(face, lone_variety(square), sides, cell, small, seated, square in bare)
            pieces.append((square.y, _finished(image, cell), square))
    return [(image, corner) for _, image, corner in sorted(pieces, key=lambda piece: piece[0])]


@cached
def kingdom_image(kingdom: Kingdom, colours: PlayerColours, cell: int, small: bool, looks: Looks = ()) -> Surface:
    """Returns the image of a whole kingdom, with squares of `cell` pixels a side.

    The image starts exactly at the kingdom's leftmost column and top row. The dominoes' thickness and shadow add a
    little below and to the right.
    """
    bounds, drop, looks = kingdom.bounds, max(1, round(cell * 0.04)), looks or usual_looks(kingdom)
    image = shapes.blank(bounds.width * cell + drop, (bounds.height + THICKNESS) * cell + drop + 1)
    pieces = [
        (piece, ((corner.x - bounds.left) * cell, (corner.y - bounds.top) * cell))
        for piece, corner in _pieces(kingdom, colours, cell, small, looks)
    ]
    for piece, (x, y) in pieces:
        shadow = (x + drop, y + drop, *piece.size)
        pygame.draw.rect(image, (14, 16, 18, 110), shadow, border_radius=2 * drop)
    image.fblits(pieces)
    draw_gems(image, kingdom, cell, small, looks)
    return image


def draw_gems(image: Surface, kingdom: Kingdom, cell: int, small: bool, looks: Looks) -> None:
    """Adds the gems to a kingdom's image, with all the crowns of their squares, and shades what skulls spoil."""

    def area(square: Square) -> Rect:
        return Rect((square.x - kingdom.bounds.left) * cell, (square.y - kingdom.bounds.top) * cell, cell, cell)

    beside_gems = badges_beside_gems(kingdom, small)
    for square, (printed, added) in beside_gems.items():
        gem_images.draw_links(image, () if small else added, area(square))
        giants = [seated_giant(look) for look in reversed(looks_on(kingdom, looks, square))]
        for name, rect in zip(["crown"] * (len(printed) - len(giants)) + giants, printed, strict=True):
            place = gem_images.in_pixels(rect, area(square))
            image.blit(shapes.sprite(name, *place.size), place)
        gem_images.draw_badges(image, added, area(square))
    for square in squares_under_skulls(kingdom):
        gem_images.draw_spoiled(image, area(square))
    for square in kingdom.skulls:  # They are drawn again, to stay bright.
        skulls = (badge for badge in beside_gems[square].added if badge.source.corner.skull)
        gem_images.draw_badges(image, skulls, area(square))
    for move in kingdom.gems:
        gem_images.draw_gem(image, move.gem, area(move.block).bottomright, cell)


@cached
def patch_image(terrain: Terrain, cell: int) -> Surface:
    """Returns the image of a square with no crowns, as an icon for its terrain in a list."""
    top = square_drawing(drawing(Face(terrain, 0), 0), cell).copy()
    top.blit(shapes.box(cell, cell, Skin("#FFFFFF", radius=cell * 0.2), 1), special_flags=pygame.BLEND_RGBA_MULT)
    return top
