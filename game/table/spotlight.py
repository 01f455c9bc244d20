"""Lights the squares and dominoes that an explanation speaks of."""

from collections.abc import Collection

from pygame import FRect

from game.coach import Explanation
from game.rules import Cover, Pick, Place, Send, Square
from game.table.ghost import draw_pointer
from game.table.grid import Grid
from game.table.table import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset

_LIGHT = "#FFF6C8"


def draw_spotlight(canvas: Canvas, table: Table, explanation: Explanation) -> None:
    position = table.animator.snapshot.position
    for seat in range(position.rules.players):
        squares = {square for owner, square in explanation.squares if owner == seat}
        _draw_outline(canvas, table.grid(seat), table.layout.seats[seat].mat, squares)
    named = set(explanation.dominoes) - {
        m.number for m in (explanation.better, explanation.worse) if isinstance(m, Pick)
    }
    for rects, row in zip(table.layout.slots, (position.this_row, position.next_row), strict=True):
        for rect, slot in zip(rects, row, strict=False):
            if slot.domino.number in named:
                draw_pointer(canvas, inset(rect, -3), _LIGHT)


def draw_temptation(canvas: Canvas, table: Table, explanation: Explanation) -> None:
    """Crosses out the worse move."""
    position = table.animator.snapshot.position
    match explanation.worse, explanation.better:
        case Pick(number), _:
            row = [slot.domino.number for slot in position.next_row]
            rect = table.layout.slots[1][row.index(number)]
        case Place() as place, _:
            rect = table.grid(position.mover).under(place)
        case Send(square, seat), Send(same) if square == same:
            rect = inset(table.layout.seats[seat].mat, 6)
        case Cover(square) | Send(square), _:
            rect = table.grid(position.mover).rect(square)
        case _:
            return
    canvas.ring(inset(rect, 1), theme.PARCHMENT, 5, 8)
    canvas.dashes(inset(rect, 3.5), theme.RED, 3.5, 7)
    badge = centred((rect.left + 5, rect.bottom - 5), 24)
    canvas.box(badge, theme.ALERT._replace(radius=12))
    canvas.icon("cross", inset(badge, 4), theme.PARCHMENT)


def _draw_outline(canvas: Canvas, grid: Grid, mat: FRect, squares: Collection[Square]) -> None:
    """Round the edge of each patch, so that no crown is covered."""
    shown = [square for square in squares if mat.collidepoint(grid.rect(square).center)]
    width = max(3, grid.cell * 0.06)
    for colour, thickness in ((theme.INK, width + 3), (_LIGHT, width)):
        for square in shown:
            rect = grid.rect(square)
            middles = rect.midright, rect.midbottom, rect.midleft, rect.midtop
            for other, middle in zip(square.neighbours(), middles, strict=True):
                if other not in shown:
                    size = (thickness, grid.cell + thickness)[:: 1 if other.y == square.y else -1]
                    canvas.box(centred(middle, *size), theme.Skin(colour, radius=thickness / 2))
