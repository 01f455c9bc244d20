"""Draws a kingdom, the felt background (its mat) that it lies on, and the highlights that go over it."""

from collections.abc import Collection

import pygame
from pygame import FRect, Surface

from game.play.giant_appearance import Looks
from game.rules import Kingdom, Place, Square
from game.table.drawing import kingdom_map, tile_images
from game.table.layout.kingdom_grid import Grid
from game.table.layout.table_layout import SeatArea
from game.table.player_views import PlayerColours
from game.table.treasures.badge_layout import GEM_SIZE
from game.table.treasures.gem_images import gem_sprite
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.image_cache import cached
from game.ui.theme import Skin


def draw_mat(canvas: Canvas, rect: FRect, colours: PlayerColours) -> None:
    large = rect.width > 420
    canvas.box(rect, Skin(theme.FELT, theme.FELT_DARK, 18 if large else 10, colours.main, 6 if large else 3))


def draw_card(canvas: Canvas, area: SeatArea, colours: PlayerColours, *, to_move: bool) -> None:
    canvas.box(area.card, Skin(colours.light if to_move else colours.main, colours.main, 14, colours.dark, 1))
    canvas.box(area.mat, Skin(theme.FELT, theme.FELT_DARK, 10))


def draw_empty_squares(canvas: Canvas, grid: Grid, kingdom: Kingdom, mat: FRect) -> None:
    """Draws the map of the squares that a kingdom may still grow into, clipped to its background rectangle `mat`."""
    draw_moving_room(canvas, grid, grid, kingdom, mat)


def draw_moving_room(canvas: Canvas, grid: Grid, rest: Grid, kingdom: Kingdom, mat: FRect) -> None:
    """Draws those squares in mid-zoom, at the position and scale `grid`, from images cached at the scale `rest`."""
    kingdom_map.draw_map(canvas, grid, rest, kingdom, inset(mat, 3))


def draw_kingdom(canvas: Canvas, grid: Grid, kingdom: Kingdom, colours: PlayerColours, looks: Looks = ()) -> None:
    draw_moving_kingdom(canvas, grid, grid, kingdom, colours, looks)


def draw_moving_kingdom(
    canvas: Canvas, grid: Grid, rest: Grid, kingdom: Kingdom, colours: PlayerColours, looks: Looks = ()
) -> None:
    """Draws a kingdom in mid-zoom, at the position and scale `grid`, by resizing its image cached at the scale `rest`.

    Rendering it afresh for each frame would be too slow. `looks` selects the pictures of any giant pieces on it.
    """
    image = tile_images.kingdom_image(kingdom, colours, canvas.px(rest.cell), rest.is_small, looks)
    if grid.cell != rest.cell:
        image = pygame.transform.smoothscale_by(image, grid.cell / rest.cell)
    kingdom_map.draw_margin(canvas, grid, kingdom)
    canvas.put(image, grid.around(kingdom.bounds).topleft)


def draw_holes(canvas: Canvas, grid: Grid, kingdom: Kingdom) -> None:
    for square in kingdom.holes:
        mark = centred(grid.rect(square).center, max(16, grid.cell * 0.36))
        canvas.disc(inset(mark, -mark.width * 0.15), kingdom_map.PAPER)
        canvas.icon("cross", mark, theme.RED_DARK)


def draw_last_move(canvas: Canvas, grid: Grid, kingdom: Kingdom) -> None:
    if kingdom.laid and not _has_gem_on(kingdom, kingdom.laid[-1].place):
        rect, line = grid.under(kingdom.laid[-1].place), 2 if grid.is_small else 2.5
        canvas.ring(inset(rect, -1.5), theme.INK, line + 2, grid.cell * 0.1)
        canvas.ring(inset(rect, -0.5), theme.PARCHMENT_LIGHT, line, grid.cell * 0.09)


def _has_gem_on(kingdom: Kingdom, place: Place) -> bool:
    """Whether a gem lies on the edge of a domino, so that a ring round the domino would cross it."""
    return any(place.a in move.corners or place.b in move.corners for move in kingdom.gems)


@cached
def _border(squares: frozenset[Square], cell: int, line: float, colour: str) -> Surface:
    left, top = min(x for x, _ in squares), min(y for _, y in squares)
    right, bottom = max(x for x, _ in squares), max(y for _, y in squares)
    margin, corners = round(line) + 2, ((1, 0), (1, 1), (0, 1), (0, 0), (1, 0))
    path = "".join(
        command + f"{(square.x - left + dx) * cell + margin} {(square.y - top + dy) * cell + margin}"
        for square in squares
        for side, other in enumerate(square.neighbours())
        if other not in squares
        for command, (dx, dy) in zip("ML", corners[side : side + 2], strict=True)
    )
    pens = ((theme.INK, line * 1.7), (colour, line))
    body = "".join(f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>' for ink, width in pens)
    return shapes.drawn((right - left + 1) * cell + 2 * margin, (bottom - top + 1) * cell + 2 * margin, body)


def extent(grid: Grid, squares: Collection[Square]) -> FRect:
    first, *others = map(grid.rect, squares)
    return first.unionall(others)


def draw_outline_round(canvas: Canvas, grid: Grid, squares: frozenset[Square]) -> None:
    """Draws a bright outline round a group of squares."""
    line = min(5, max(2.5, grid.cell * 0.06)) * canvas.scale
    image = _border(squares, canvas.px(grid.cell), line, "#FFF0B0")
    canvas.stamp(image, extent(grid, squares).center)


def draw_outline_in(canvas: Canvas, grid: Grid, kingdom: Kingdom, squares: frozenset[Square]) -> None:
    """Outlines some of a kingdom's squares. The line passes under any gem that lies on it."""
    draw_outline_round(canvas, grid, squares)
    side = round(canvas.px(grid.cell) * GEM_SIZE)
    for move in kingdom.gems:
        if not squares.isdisjoint(move.corners):
            canvas.stamp(shapes.sprite(gem_sprite(move.gem), side, side), grid.rect(move.block).bottomright)


def draw_dimmed(canvas: Canvas, grid: Grid, squares: Collection[Square]) -> None:
    for square in squares:
        canvas.box(grid.rect(square), Skin(theme.SHADOW, radius=0, opacity=0.5))
