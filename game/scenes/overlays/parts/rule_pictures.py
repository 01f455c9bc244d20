"""The illustrations beside the rules, drawn with the game's own dominoes and pieces."""

from collections.abc import Sequence

from pygame import FRect

from game.rules import ALL_DOMINOES, Kingdom, Place, Square
from game.rules.dominoes import LETTERS
from game.rules.notation import parse_move
from game.rules.regions import regions
from game.scenes.widgets.quest_tile import tile_sprite
from game.table.drawing import kingdom_mat
from game.table.drawing.dominoes_and_kings import draw_domino, draw_king
from game.table.layout.kingdom_grid import Grid
from game.table.player_views import PLAYER_COLOURS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.wood_ribbon_tooltips import draw_badge


def kingdom_of(*placed: tuple[int, str]) -> Kingdom:
    """Builds a kingdom from domino numbers, each with the squares of its two halves."""
    kingdom = Kingdom(5)
    for number, squares in placed:
        if isinstance(place := parse_move(f"place {squares}"), Place):
            kingdom = kingdom.with_domino(ALL_DOMINOES[number], place)
    return kingdom


_JOINED = kingdom_of((17, "1,0 2,0"), (30, "2,1 1,1"))
FOREST = kingdom_of((24, "1,0 2,0"), (3, "1,1 0,1"), (28, "2,1 3,1"), (4, "0,2 1,2"))
_CENTRED = kingdom_of((19, "-1,0 -1,-1"), (28, "0,-1 1,-1"), (37, "1,0 1,1"), (15, "-1,1 0,1"))
_COVERED = kingdom_of((24, "1,0 2,0"), (28, "1,1 2,1")).with_giant(Square(1, 0))
_ROW_OF_FIVE = (LETTERS["C"], 17, 30, 41, 50)


def _draw_kingdom(kingdom: Kingdom, canvas: Canvas, rect: FRect) -> Grid:
    grid = Grid.showing(kingdom.bounds, inset(rect, 10), canvas.scale)
    kingdom_mat.draw_kingdom(canvas, grid, kingdom, PLAYER_COLOURS["red"])
    return grid


def draw_joined(canvas: Canvas, rect: FRect) -> None:
    _draw_kingdom(_JOINED, canvas, rect)


def draw_centred(canvas: Canvas, rect: FRect) -> None:
    _draw_kingdom(_CENTRED, canvas, rect)


def draw_covered(canvas: Canvas, rect: FRect) -> None:
    _draw_kingdom(_COVERED, canvas, rect)


def draw_region(canvas: Canvas, rect: FRect) -> None:
    grid, region = _draw_kingdom(FOREST, canvas, rect), regions(FOREST)[0]
    kingdom_mat.draw_outline_round(canvas, grid, region.squares)
    words = f"{len(region.squares)} × {region.crowns} = {region.points}"
    draw_badge(canvas, words, (rect.right - 50, rect.bottom - 18), 15)


def draw_scored(kingdom: Kingdom, canvas: Canvas, rect: FRect) -> None:
    """Draws a kingdom with its largest region outlined and its squares counted, above the sum for its points."""
    land, line = down(rect, 0, 56)
    grid, region = _draw_kingdom(kingdom, canvas, land), max(regions(kingdom), key=lambda each: len(each.squares))
    kingdom_mat.draw_outline_round(canvas, grid, region.squares)
    for count, square in enumerate(sorted(region.squares, key=lambda each: (each.y, each.x)), 1):
        draw_badge(canvas, str(count), inset(grid.rect(square), 21).bottomright, 16, skin=theme.FIELD)
    canvas.box(plate := centred(line.center, 226, line.height), theme.BADGE)
    squares, crowns, crown, points = across(inset(plate, 14, 4), 56, 26, 40, 0, gap=0)
    canvas.sprite("crown", centred(crown.center, 34))
    for cell, words in (
        (squares, f"{len(region.squares)} ×"),
        (crowns, str(region.crowns)),
        (points, f"= {region.points}"),
    ):
        canvas.text(words, cell, theme.FIGURE, "centre")


def draw_row(canvas: Canvas, rect: FRect) -> None:
    for row, number, colour in zip(rows(inset(rect, 8), 2, 0), (14, 45), ("blue", "red"), strict=True):
        cell = min(46, row.height - 6)
        draw_domino(canvas, ALL_DOMINOES[number], (row.centerx - 10, row.centery), cell)
        draw_king(canvas, PLAYER_COLOURS[colour], (row.centerx + cell + 2, row.bottom), cell + 4)


def draw_row_of_five(canvas: Canvas, rect: FRect) -> None:
    """Illustrates the rules for giants with a row of five dominoes, the third crossed out as removed from play."""
    zoom = _zoom(rect)
    for place, (column, number) in enumerate(zip(columns(inset(rect, 8), 5, 0), _ROW_OF_FIVE, strict=True)):
        draw_domino(canvas, ALL_DOMINOES[number], column.center, 48 * zoom, turn=1, opacity=0.4 if place == 2 else 1)
        if place == 2:
            canvas.icon("cross", centred(column.center, 44 * zoom), theme.PARCHMENT_LIGHT)


def draw_giant_domino(canvas: Canvas, rect: FRect) -> None:
    zoom = _zoom(rect)
    domino, giant = across(inset(rect, 10 * zoom), 0, 96 * zoom)
    draw_domino(canvas, ALL_DOMINOES[LETTERS["C"]], domino.center, 76 * zoom)
    canvas.sprite("giant-1-stride-1", centred(giant.center, 87 * zoom, 116 * zoom))


def draw_sending(canvas: Canvas, rect: FRect) -> None:
    zoom = _zoom(rect)
    domino, giant, arrow, rival = across(inset(rect, 8), 128 * zoom, 0, 22 * zoom, 40 * zoom, gap=2)
    draw_domino(canvas, ALL_DOMINOES[51], domino.center, 60 * zoom)
    canvas.sprite("giant-2-stride-2", centred(giant.center, 78 * zoom, 104 * zoom))
    canvas.icon("right", centred(arrow.center, 26 * zoom), theme.PARCHMENT)
    canvas.sprite(PLAYER_COLOURS["blue"].shield, centred(rival.center, 42 * zoom))


def _zoom(rect: FRect) -> float:
    """Returns how much larger than on a card of the help a picture of the giants can be drawn in `rect`."""
    return min(rect.width / 290, rect.height / 130)


def draw_tiles(tiles: Sequence[str], canvas: Canvas, rect: FRect) -> None:
    for cell, key in zip(columns(inset(rect, 6), len(tiles), 4), tiles, strict=True):
        canvas.sprite(tile_sprite(key), centred(cell.center, min(cell.size)))
