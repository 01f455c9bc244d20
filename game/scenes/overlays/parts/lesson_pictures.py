"""The large illustrations of the pictured lessons, drawn with the game's own dominoes and pieces."""

from collections.abc import Sequence

from pygame import FRect

from game.rules import ALL_DOMINOES, Bounds, Kingdom, Place, Square
from game.rules.options import DUEL_SIZE
from game.rules.regions import regions
from game.scenes.overlays.parts.rule_pictures import FOREST, draw_scored, kingdom_of
from game.table.drawing import kingdom_mat
from game.table.drawing.dominoes_and_kings import draw_domino, draw_king
from game.table.drawing.tile_images import turn_of
from game.table.layout.kingdom_grid import Grid
from game.table.player_views import PLAYER_COLOURS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.wood_ribbon_tooltips import draw_badge

_MOVES = (
    (24, "1,0 2,0"),
    (3, "1,-1 0,-1"),
    (30, "-1,0 -1,1"),
    (36, "0,1 1,1"),
    (7, "-2,0 -2,1"),
    (17, "-1,-1 -2,-1"),
    (19, "2,-1 2,-2"),
    (4, "0,-2 1,-2"),
    (28, "-1,-2 -2,-2"),
    (41, "2,1 2,2"),
    (10, "0,2 1,2"),
    (14, "-1,2 -2,2"),
)
_BEGUN, _WHOLE = kingdom_of(*_MOVES[:4]), kingdom_of(*_MOVES)
_CROWNLESS_LAKE = kingdom_of((7, "1,0 2,0"), (8, "1,1 0,1"), (14, "2,2 2,1"))
_FIVE_WIDE = kingdom_of(_MOVES[0], (31, "-1,0 -2,0"), (3, "1,-1 0,-1"))
_PICKED_BY_TWO_KINGS = (17, "-2,0 -1,0"), (41, "1,0 2,0")
_FIVE_BY_FIVE = Bounds(-2, -2, 2, 2)
_RED = PLAYER_COLOURS["red"]
_YES = theme.ALERT._replace(top=theme.GREEN)

_Row = Sequence[tuple[int, str | None]]  # Each domino's number, and the colour of the king on it.


def _draw_on_squares(canvas: Canvas, rect: FRect, kingdom: Kingdom, room: Bounds, shown: Bounds | None = None) -> Grid:
    """Draws a kingdom on the empty squares of `room`, at a scale at which `shown`, or else the room, fills `rect`."""
    grid = Grid.showing(shown or room, rect, canvas.scale)
    for square in room.squares():
        canvas.box(inset(grid.rect(square), 1), theme.Skin(theme.FELT_LIGHT, radius=grid.cell * 0.1))
    kingdom_mat.draw_kingdom(canvas, grid, kingdom, _RED)
    return grid


def _draw_arrow(canvas: Canvas, rect: FRect) -> None:
    canvas.icon("right", centred(rect.center, 40), theme.PARCHMENT)


def _draw_verdict(canvas: Canvas, rect: FRect, *, is_allowed: bool) -> None:
    mark = centred(rect.topright, 44)
    canvas.box(mark, (_YES if is_allowed else theme.ALERT)._replace(radius=22))
    canvas.icon("check" if is_allowed else "cross", inset(mark, 8), theme.PARCHMENT_LIGHT)


def _draw_attempt(canvas: Canvas, grid: Grid, kingdom: Kingdom, number: int, place: Place) -> None:
    """Draws a domino held over a kingdom, with a tick or a cross for whether the rules allow it there."""
    domino, rect = ALL_DOMINOES[number], grid.under(place)
    draw_domino(canvas, domino, rect.center, grid.cell * 0.9, turn=turn_of(place), lift=4)
    _draw_verdict(canvas, inset(rect, 6), is_allowed=kingdom.refusal(domino, place) is None)


def _draw_row(canvas: Canvas, rect: FRect, row: _Row, *, is_numbered: bool = False) -> list[FRect]:
    """Draws a row of dominoes from the top down, with their kings, and returns the area of each."""
    lines = rows(rect, len(row), 0)
    for turn, (line, (number, colour)) in enumerate(zip(lines, row, strict=True), 1):
        cell = min(88, line.height - 14)
        draw_domino(canvas, ALL_DOMINOES[number], line.center, cell)
        if colour:
            draw_king(
                canvas, PLAYER_COLOURS[colour], (line.centerx + cell * 1.2, line.centery + cell * 0.55), cell * 1.1
            )
        if is_numbered:
            draw_badge(canvas, str(turn), (line.centerx - cell - 34, line.centery), 26)
    return [centred(line.center, 2 * cell, cell) for line in lines]


def _draw_round(canvas: Canvas, rect: FRect, this_row: _Row, next_row: Sequence[int]) -> None:
    left, arrow, right = across(inset(rect, 70, 0), 0, 60, 0)
    _draw_row(canvas, left, this_row, is_numbered=True)
    _draw_arrow(canvas, arrow)
    _draw_row(canvas, right, [(number, None) for number in next_row])


def draw_growing_kingdom(canvas: Canvas, rect: FRect) -> None:
    *stages, last = across(rect, 0, 36, 0, 36, 330, gap=4)
    for stage, arrow, kingdom in zip(stages[::2], stages[1::2], (Kingdom(5), _BEGUN), strict=True):
        _draw_on_squares(canvas, stage, kingdom, _FIVE_BY_FIVE)
        _draw_arrow(canvas, arrow)
    _draw_on_squares(canvas, last, _WHOLE, _FIVE_BY_FIVE)


def draw_two_regions(canvas: Canvas, rect: FRect) -> None:
    for half, kingdom in zip(columns(rect, 2, 30), (FOREST, _CROWNLESS_LAKE), strict=True):
        draw_scored(kingdom, canvas, half)


def draw_winner(canvas: Canvas, rect: FRect) -> None:
    land, sums = columns(rect, 2, 30)
    grid = _draw_on_squares(canvas, land, _WHOLE, _FIVE_BY_FIVE)
    scoring = [region for region in regions(_WHOLE) if region.points]
    for region in scoring:
        kingdom_mat.draw_outline_round(canvas, grid, region.squares)
    for region in scoring:
        bare = [square for square in region.squares if not _WHOLE.faces[square].crowns]
        draw_badge(canvas, str(region.points), grid.rect(min(bare)).center, 24)
    crown, king, total = down(sums, 70, 0, 70)
    canvas.sprite("crown-grand", crown)
    draw_king(canvas, _RED, king.midbottom, king.height)
    points = [region.points for region in scoring]
    draw_badge(canvas, f"{' + '.join(map(str, points))} = {sum(points)}", total.center, 30)


def draw_one_king_each(canvas: Canvas, rect: FRect) -> None:
    _draw_round(canvas, rect, ((3, "red"), (19, "blue"), (41, "pink")), (7, 30, 48))


def draw_matching(canvas: Canvas, rect: FRect) -> None:
    kingdom, room, first, second = kingdom_of(_MOVES[0]), Bounds(0, -1, 3, 1), Square(2, 1), Square(3, 1)
    for half, place in zip(columns(inset(rect, 8), 2, 50), (Place(first, second), Place(second, first)), strict=True):
        _draw_attempt(canvas, _draw_on_squares(canvas, half, kingdom, room), kingdom, 14, place)


def draw_too_wide(canvas: Canvas, rect: FRect) -> None:
    grid = _draw_on_squares(canvas, rect, _FIVE_WIDE, _FIVE_BY_FIVE, Bounds(-2, -3, 3, 2))
    canvas.dashes(inset(grid.around(_FIVE_BY_FIVE), -2), theme.SAND)
    for count, x in enumerate(range(-2, 3), 1):
        canvas.text(str(count), grid.rect(Square(x, -3)), theme.FIGURE.coloured(theme.PARCHMENT_LIGHT), "centre")
    _draw_attempt(canvas, grid, _FIVE_WIDE, 1, Place(Square(2, 1), Square(3, 1)))


def draw_two_kings_one_kingdom(canvas: Canvas, rect: FRect) -> None:
    kings, arrow, land = across(rect, 0, 60, 0)
    _draw_row(canvas, inset(kings, 0, 50), [(number, "red") for number, _place in _PICKED_BY_TWO_KINGS])
    _draw_arrow(canvas, arrow)
    _draw_on_squares(canvas, land, kingdom_of(*_PICKED_BY_TWO_KINGS), _FIVE_BY_FIVE)


def draw_two_kings_each(canvas: Canvas, rect: FRect) -> None:
    _draw_round(canvas, rect, ((3, "blue"), (17, "red"), (19, "blue"), (41, "red")), (7, 13, 30, 48))


def draw_duel_size(canvas: Canvas, rect: FRect) -> None:
    reach = DUEL_SIZE // 2
    grid = _draw_on_squares(canvas, rect, _WHOLE, room := Bounds(-reach, -reach, reach, reach))
    draw_badge(canvas, f"{DUEL_SIZE}×{DUEL_SIZE}", (grid.around(room).right + 80, rect.centery), 36)


def draw_spare_domino(canvas: Canvas, rect: FRect) -> None:
    areas = _draw_row(canvas, rect, ((3, "blue"), (12, None), (30, "red"), (41, "pink")))
    canvas.box(areas[1].inflate(4, 10).move(0, 3), theme.Skin(theme.FELT, opacity=0.6))
    canvas.icon("cross", centred(areas[1].center, 60), theme.PARCHMENT_LIGHT)


def draw_giants_cost(canvas: Canvas, rect: FRect) -> None:
    before, arrow, after = across(rect, 0, 40, 0)
    draw_scored(FOREST, canvas, before)
    _draw_arrow(canvas, arrow)
    draw_scored(FOREST.with_giant(Square(1, 0)), canvas, after)


def draw_head_start(canvas: Canvas, rect: FRect) -> None:
    for half, colour, points in zip(columns(inset(rect, 160, 20), 2), ("red", "blue"), ("0", "+20"), strict=True):
        king, badge = down(half, 0, 70)
        draw_king(canvas, PLAYER_COLOURS[colour], king.midbottom, king.height)
        draw_badge(canvas, points, badge.center, 34)
