"""Draws markers on the table that point out a move before it is made."""

from game.coach.puzzles.puzzle import Solution
from game.i18n import _
from game.rules import Cover, Discard, Keep, Move, Pick, Place, Position, Send, SetGem
from game.table.coaching.explanation_highlight import draw_explanation_highlight
from game.table.coaching.worse_move_marker import draw_worse_move
from game.table.drawing import placement_preview
from game.table.drawing.captions import Caption
from game.table.giants.move_markers import draw_giant_move
from game.table.table_view import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset

PLAYED, BETTER = "#FF9C82", theme.SKY


def draw_move(canvas: Canvas, table: Table, position: Position, move: Move, colour: str) -> None:
    """Highlights a move on the table in the given colour. A discard has no marker."""
    grid = table.grid(position.mover)
    match move:
        case Place():
            placement_preview.draw_suggestion(canvas, grid, position.this_row[position.turn].domino, move, colour, 0.8)
        case Pick():
            placement_preview.draw_highlight_ring(
                canvas, inset(table.layout.slots[1][_slot_of(position, move)], -2), colour
            )
        case Cover() | Keep():
            draw_giant_move(canvas, grid, table.cast, position, move, colour)
        case Send(_square, seat):
            draw_giant_move(canvas, grid, table.cast, position, move, colour)
            placement_preview.draw_highlight_ring(canvas, inset(table.layout.seats[seat].card, 2), colour, 12)
        case Discard() | SetGem():
            pass


def draw_solution(canvas: Canvas, table: Table, position: Position, solution: Solution) -> None:
    """Highlights the best move and, if there is an explanation, the worse move that it is compared with."""
    if solution.explanation:
        draw_explanation_highlight(canvas, table, solution.explanation)
    draw_move(canvas, table, position, solution.best, BETTER)
    if solution.explanation:
        draw_worse_move(canvas, table, solution.explanation)


def legend(solution: Solution) -> Caption:
    """Returns the caption that says a blue ring marks the best move, and a cross any move that it is compared with."""
    words = _("The best move has a blue ring.")
    return Caption(words + " " + _("A cross marks the move that it is set against.") if solution.explanation else words)


def draw_trace(canvas: Canvas, table: Table, position: Position, move: Move, colour: str) -> None:
    """Draws a dashed outline round a move on the table, so that it can be compared with another, highlighted move."""
    grid = table.grid(position.mover)
    match move:
        case Place():
            rect = inset(grid.under(move), 1)
        case Pick():
            rect = inset(table.layout.slots[1][_slot_of(position, move)], -5)
        case Cover(square) | Send(square):
            rect = grid.rect(square)
        case Discard() | Keep() | SetGem():
            return
    canvas.ring(rect, theme.INK, 4, 10)
    canvas.dashes(rect, colour, 4)


def _slot_of(position: Position, pick: Pick) -> int:
    return [slot.domino.number for slot in position.next_row].index(pick.number)
