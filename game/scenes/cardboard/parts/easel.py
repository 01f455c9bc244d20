"""Drawing a kingdom that is being painted, and the things that it is painted with."""

from collections.abc import Collection

from pygame import FRect, Surface

from game.play.painting import Paint, PaintedKingdom, Piece
from game.rules import Face, Kingdom
from game.table import mats, tiles
from game.table.cast import PlayerColours
from game.table.grid import SMALL_SQUARE, Grid
from game.table.troupe import Looks, looks_on, usual_looks
from game.ui import theme
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset

_BLANK = theme.Skin(theme.FELT_LIGHT, radius=8)
_GAP = theme.Skin(theme.FELT_DARK, radius=8)


@cached
def _square(face: Face, variety: int, ends: tiles.Sides, cell: int, small: bool, giants: Looks) -> Surface:
    return tiles.square_image(face, variety, ends, cell, small, giants)


def draw_paint(canvas: Canvas, rect: FRect, paint: Paint, colours: PlayerColours) -> None:
    cell, small = canvas.px(rect.width), rect.width < SMALL_SQUARE
    if paint is Piece.CASTLE:
        with canvas.clipped(rect):
            canvas.put(tiles.castle_image(colours, cell, small), rect.topleft)
    elif paint is Piece.GAP:
        canvas.box(inset(rect, rect.width * 0.03), _GAP)
        canvas.icon("cross", centred(rect.center, rect.width * 0.36), "#D98E7E")
    else:
        canvas.put(_square(paint, 0, (0, 1, 2, 3), cell, small, ()), rect.topleft)


def draw_painted(
    canvas: Canvas, grid: Grid, kingdom: PaintedKingdom, colours: PlayerColours, doubtful: Collection[Face]
) -> None:
    """The `doubtful` faces are marked wherever they lie."""
    seated = Kingdom(kingdom.size, giants=tuple(sorted(kingdom.giants)))
    for square in kingdom.bounds.squares():
        rect, paint = grid.rect(square), kingdom.paint.get(square)
        if isinstance(paint, Face):
            ends, giants = tiles.region_ends(kingdom.faces, square), looks_on(seated, usual_looks(seated), square)
            image = _square(paint, square.x + 2 * square.y, ends, canvas.px(grid.cell), grid.is_small, giants)
            canvas.put(image, rect.topleft)
        elif paint:
            draw_paint(canvas, rect, paint, colours)
        else:
            canvas.box(inset(rect, grid.cell * 0.03), _BLANK._replace(radius=grid.cell * 0.08))
    for square, face in kingdom.faces.items():
        if face in doubtful:
            _draw_doubt(canvas, grid.rect(square))


def _draw_doubt(canvas: Canvas, rect: FRect) -> None:
    canvas.ring(rect, theme.RED, max(2, rect.width * 0.05), 4)
    if rect.width >= SMALL_SQUARE:
        badge = FRect(rect.right - 32, rect.bottom - 32, 26, 26)
        canvas.box(badge, theme.ALERT._replace(radius=13))
        canvas.icon("warning", inset(badge, 4), theme.PARCHMENT)


def draw_cursor(canvas: Canvas, grid: Grid, kingdom: PaintedKingdom) -> None:
    if (square := kingdom.cursor) is not None:
        if square not in kingdom.paint:
            canvas.box(inset(grid.rect(square), 3), theme.Skin(theme.GOLD_LIGHT, radius=8, opacity=0.55))
        mats.draw_lit(canvas, grid, frozenset((square,)))
