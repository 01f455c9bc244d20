"""Draws a kingdom, the felt background (its mat) that it lies on, and the highlights that go over it."""

import random
from collections.abc import Collection

import pygame
from pygame import FRect, Surface

from game.rules import Bounds, Kingdom, Square
from game.table.drawing import tile_images
from game.table.giants.giant_appearance import Looks
from game.table.layout.kingdom_grid import THICKNESS, Grid
from game.table.layout.table_layout import SeatArea
from game.table.player_views import PlayerColours
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.image_cache import cached
from game.ui.theme import Skin

_GROUNDS = 4
_SEAM = 0.02  # The gap on each side of an empty square, as a fraction of the square.
_OUTER_OPACITY, _OUTER = 0.45, "#597253"  # _OUTER is the solid colour that this opacity gives on the felt.


def draw_mat(canvas: Canvas, rect: FRect, colours: PlayerColours) -> None:
    large = rect.width > 420
    canvas.box(rect, Skin(theme.FELT, theme.FELT_DARK, 18 if large else 10, colours.main, 6 if large else 3))


def draw_card(canvas: Canvas, area: SeatArea, colours: PlayerColours, *, to_move: bool) -> None:
    canvas.box(area.card, Skin(colours.light if to_move else colours.main, colours.main, 14, colours.dark, 1))
    canvas.box(area.mat, Skin(theme.FELT, theme.FELT_DARK, 10))


@cached
def _ground(cell: int, variety: int, opacity: float) -> Surface:
    image = shapes.box(cell, cell, Skin(theme.FELT_LIGHT, radius=cell * 0.1, opacity=opacity), 1).copy()
    if variety:
        image.fblits([(shapes.sprite(f"ground-{variety}", cell, cell), (0, 0))] * (2 if opacity == 1 else 1))
    return image


def _is_central(square: Square, kingdom: Kingdom) -> bool:
    return max(map(abs, square)) <= kingdom.size // 2


def draw_empty_squares(canvas: Canvas, grid: Grid, kingdom: Kingdom, mat: FRect) -> None:
    """Draws the empty squares that a kingdom may still grow into, clipped to its background rectangle `mat`.

    The squares that it would fill if it ended with the castle in the centre are lighter.
    """
    with canvas.clipped(inset(mat, 1)):
        for square in filter(kingdom.is_empty, kingdom.reach.squares()):
            if mat.colliderect(rect := inset(grid.rect(square), grid.cell * _SEAM)):
                variety = 0 if grid.is_small else 1 + (square.x * 7 + square.y * 3 + square.x * square.y) % _GROUNDS
                opacity = 1 if _is_central(square, kingdom) else _OUTER_OPACITY
                canvas.put(_ground(max(1, canvas.px(grid.cell * (1 - 2 * _SEAM))), variety, opacity), rect.topleft)
        _draw_bushes(canvas, grid, kingdom, mat)
        frame = inset(grid.around(kingdom.reach), -2)
        frame.height += grid.cell * THICKNESS * 0.7
        if frame.width < mat.width + 8 or frame.height < mat.height + 8:
            canvas.dashes(frame.clip(inset(mat, -20)), "#E2CDA2", 1.3 if grid.is_small else 2)


def _draw_bushes(canvas: Canvas, grid: Grid, kingdom: Kingdom, mat: FRect) -> None:
    """Draws decorative bushes on the background squares that the kingdom's size limit stops it from growing into."""
    for square in Bounds(*grid.square(mat.topleft), *grid.square(mat.bottomright)).squares():
        if not kingdom.reach.holds(square):
            chance, rect = random.Random(square.x * 31 + square.y), grid.rect(square)
            at = (
                rect.centerx + chance.uniform(-0.2, 0.2) * grid.cell,
                rect.centery + chance.uniform(-0.1, 0.1) * grid.cell,
            )
            if mat.contains(bush := centred(at, grid.cell * chance.choice((0.4, 0.52)))) and chance.random() < 0.7:
                canvas.sprite("prop-bush", bush, 0.6)


def draw_moving_room(canvas: Canvas, grid: Grid, kingdom: Kingdom) -> None:
    """Draws the empty squares that a kingdom may grow into as plain rectangles, which is fast enough for a zoom."""
    for square in filter(kingdom.is_empty, kingdom.reach.squares()):
        canvas.fill(
            inset(grid.rect(square), grid.cell * _SEAM), theme.FELT_LIGHT if _is_central(square, kingdom) else _OUTER
        )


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
    canvas.put(image, grid.around(kingdom.bounds).topleft)


def draw_holes(canvas: Canvas, grid: Grid, kingdom: Kingdom) -> None:
    for square in kingdom.holes:
        canvas.icon("cross", centred(grid.rect(square).center, max(16, grid.cell * 0.36)), "#D98E7E")


def draw_last_move(canvas: Canvas, grid: Grid, kingdom: Kingdom) -> None:
    if kingdom.laid:
        rect, line = grid.under(kingdom.laid[-1].place), 2 if grid.is_small else 2.5
        canvas.ring(inset(rect, -1.5), theme.INK, line + 2, grid.cell * 0.1)
        canvas.ring(inset(rect, -0.5), theme.PARCHMENT_LIGHT, line, grid.cell * 0.09)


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


def draw_dimmed(canvas: Canvas, grid: Grid, squares: Collection[Square]) -> None:
    for square in squares:
        canvas.box(grid.rect(square), Skin(theme.SHADOW, radius=0, opacity=0.5))
