"""Pointing out a move on the table, before it is made."""

from game.coach.puzzles import Solution
from game.i18n import _
from game.rules import Cover, Move, Pick, Place, Position, Send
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
    if isinstance(move, Place) and position.in_hand:
        ghost.draw_suggestion(canvas, grid, position.in_hand, move, colour, 0.8)
    elif isinstance(move, Pick):
        ghost.draw_pointer(canvas, inset(table.layout.slots[1][_slot_of(position, move)], -2), colour)
    else:
        point_out(canvas, grid, table.cast, position, move, colour)
    if isinstance(move, Send):
        ghost.draw_pointer(canvas, inset(table.layout.seats[move.seat].card, 2), colour, 12)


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
    if isinstance(move, Place):
        rect = inset(grid.under(move), 1)
    elif isinstance(move, Pick):
        rect = inset(table.layout.slots[1][_slot_of(position, move)], -5)
    elif isinstance(move, Cover | Send):
        rect = grid.rect(move.square)
    else:
        return
    canvas.ring(rect, theme.INK, 4, 10)
    canvas.dashes(rect, colour, 4)


def _slot_of(position: Position, pick: Pick) -> int:
    return [slot.domino.number for slot in position.next_row].index(pick.number)
