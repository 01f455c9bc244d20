"""Draws the kingdom editor's grid, its cursor, and the squares that can be put in it."""

from collections.abc import Collection

from pygame import FRect, Surface

from game.play.game_night.painted_kingdom import Paint, PaintedKingdom, Piece
from game.play.giant_appearance import Looks, looks_on, usual_looks
from game.rules import Face, Kingdom, Square
from game.rules.moves import block_squares
from game.table.drawing import kingdom_mat, tile_images
from game.table.layout.kingdom_grid import SMALL_SQUARE, Grid
from game.table.player_views import PlayerColours
from game.table.treasures.badge_layout import gem_corners
from game.table.treasures.chests import outline_blocks
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.image_cache import cached

_BLANK = theme.Skin(theme.FELT_LIGHT, radius=8)
_GAP = theme.Skin(theme.FELT_DARK, radius=8)


@cached
def _square(
    face: Face, variety: int, ends: tile_images.Sides, cell: int, small: bool, giants: Looks, bare: bool = False
) -> Surface:
    return tile_images.square_image(face, variety, ends, cell, small, giants, bare)


@cached
def _land(kingdom: Kingdom, castle: Square, cell: int, small: bool) -> Surface:
    """Returns the image of the painted squares and their pieces. The `kingdom` is in the grid's own coordinates."""
    image, looks, bare = (
        shapes.blank(kingdom.size * cell, kingdom.size * cell),
        usual_looks(kingdom),
        gem_corners(kingdom),
    )
    for square, face in kingdom.land:
        ends, giants = tile_images.region_ends(kingdom.faces, square), looks_on(kingdom, looks, square)
        variety = tile_images.lone_variety(Square(square.x - castle.x, square.y - castle.y))
        image.blit(
            _square(face, variety, ends, cell, small, giants, square in bare), (square.x * cell, square.y * cell)
        )
    tile_images.draw_gems(image, kingdom, cell, small, looks)
    return image


def draw_paint(canvas: Canvas, rect: FRect, paint: Paint, colours: PlayerColours) -> None:
    """Draws one square of the editor: a terrain, the castle, or the cross for an empty square."""
    cell, small = canvas.px(rect.width), rect.width < SMALL_SQUARE
    if paint is Piece.CASTLE:
        with canvas.clipped(rect):
            canvas.put(tile_images.castle_image(colours, cell, small), rect.topleft)
    elif paint is Piece.GAP:
        canvas.box(inset(rect, rect.width * 0.03), _GAP)
        canvas.icon("cross", centred(rect.center, rect.width * 0.36), "#D98E7E")
    else:
        canvas.put(_square(paint, 0, (0, 1, 2, 3), cell, small, ()), rect.topleft)


def draw_painted(
    canvas: Canvas, grid: Grid, kingdom: PaintedKingdom, colours: PlayerColours, doubtful: Collection[Face]
) -> None:
    """Draws a kingdom as entered so far in the editor, with a red warning on squares that may be mistakes.

    `doubtful` holds the combinations of terrain and crowns to warn about.
    """
    for square in kingdom.bounds.squares():
        rect, paint = grid.rect(square), kingdom.paint.get(square)
        if isinstance(paint, Piece):
            draw_paint(canvas, rect, paint, colours)
        elif paint is None:
            canvas.box(inset(rect, grid.cell * 0.03), _BLANK._replace(radius=grid.cell * 0.08))
    land = _land(kingdom.on_grid, kingdom.castle or Square(0, 0), canvas.px(grid.cell), grid.is_small)
    canvas.put(land, grid.rect(Square(0, 0)).topleft)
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
    if kingdom.block is not None:
        kingdom_mat.draw_dimmed(canvas, grid, kingdom.paint.keys() - block_squares(kingdom.block))
        outline_blocks(canvas, grid, [kingdom.block])
    elif (square := kingdom.cursor) is not None:
        if square not in kingdom.paint:
            canvas.box(inset(grid.rect(square), 3), theme.Skin(theme.GOLD_LIGHT, radius=8, opacity=0.55))
        kingdom_mat.draw_outline_round(canvas, grid, frozenset((square,)))
