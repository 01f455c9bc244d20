"""Pointing out a move on the table, before it is made."""

from game.coach.puzzles import Solution
from game.i18n import _
from game.rules import Cover, Discard, Keep, Move, Pick, Place, Position, Send
from game.table import ghost
from game.table.captions import Message
from game.table.pointing import point_out
from game.table.spotlight import draw_spotlight
from game.table.table import Table
from game.table.temptation import draw_temptation
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset

PLAYED, BETTER = "#FF9C82", theme.SKY


def draw_move(canvas: Canvas, table: Table, position: Position, move: Move, colour: str) -> None:
    grid = table.grid(position.mover)
    match move:
        case Place():
            ghost.draw_suggestion(canvas, grid, position.this_row[position.turn].domino, move, colour, 0.8)
        case Pick():
            ghost.draw_pointer(canvas, inset(table.layout.slots[1][_slot_of(position, move)], -2), colour)
        case Cover() | Keep():
            point_out(canvas, grid, table.cast, position, move, colour)
        case Send(_square, seat):
            point_out(canvas, grid, table.cast, position, move, colour)
            ghost.draw_pointer(canvas, inset(table.layout.seats[seat].card, 2), colour, 12)
        case Discard():
            pass


def draw_solution(canvas: Canvas, table: Table, position: Position, solution: Solution) -> None:
    if solution.explanation:
        draw_spotlight(canvas, table, solution.explanation)
    draw_move(canvas, table, position, solution.best, BETTER)
    if solution.explanation:
        draw_temptation(canvas, table, solution.explanation)


def legend(solution: Solution) -> Message:
    words = _("The best move has a blue ring.")
    return Message(words + " " + _("A cross marks the move that it is set against.") if solution.explanation else words)


def draw_trace(canvas: Canvas, table: Table, position: Position, move: Move, colour: str) -> None:
    """A dashed outline, for a move that another is set against."""
    grid = table.grid(position.mover)
    match move:
        case Place():
            rect = inset(grid.under(move), 1)
        case Pick():
            rect = inset(table.layout.slots[1][_slot_of(position, move)], -5)
        case Cover(square) | Send(square):
            rect = grid.rect(square)
        case Discard() | Keep():
            return
    canvas.ring(rect, theme.INK, 4, 10)
    canvas.dashes(rect, colour, 4)


def _slot_of(position: Position, pick: Pick) -> int:
    return [slot.domino.number for slot in position.next_row].index(pick.number)
