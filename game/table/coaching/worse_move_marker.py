"""Crosses out the worse of two moves that the coach compares, taking care not to mark the better one."""

from pygame import FRect

from game.rules import Cover, Discard, Keep, Move, Pick, Place, Send, SetGem, Square
from game.rules.moves import block_squares
from game.table.table_view import Table
from game.table.treasures.chests import block_rect
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset

_CROSS = 24


def squares_of(move: Move | None) -> tuple[Square, ...]:
    """Returns the kingdom squares where a move puts a domino or a gem, or adds or removes a giant, if it has any."""
    match move:
        case Place(a, b):
            return a, b
        case Cover(square) | Send(square):
            return (square,)
        case SetGem(block=block):
            return block_squares(block)
        case Pick() | Discard() | Keep() | None:
            return ()


def draw_worse_move(canvas: Canvas, table: Table, worse: Move, better: Move) -> None:
    """Outlines and crosses out the `worse` move. The `better` one turned round gets no mark, since it would hide it."""
    position = table.position
    grid = table.grid(position.mover)
    taken = [grid.rect(square) for square in squares_of(better)]
    own = [square for square in squares_of(worse) if square not in squares_of(better)]
    match worse:
        case Pick(number):
            row = [slot.domino.number for slot in position.next_row]
            _cross_out(canvas, table.layout.slots[1][row.index(number)], taken)
        case Place() if own:
            _cross_out(canvas, grid.under(worse), taken)
        case SetGem(block=block) if own:
            _cross_out(canvas, block_rect(grid, block), taken)
        case Send(_, seat) if not own or isinstance(better, Keep):
            _cross_out(canvas, inset(table.layout.seats[seat].mat, 6), taken)
        case Cover(square) | Send(square):
            _cross_out(canvas, grid.rect(square), taken)
        case Place() | Discard() | Keep() | SetGem():
            pass


def draw_dashes(canvas: Canvas, rect: FRect) -> None:
    canvas.ring(inset(rect, 1), theme.PARCHMENT, 5, 8)
    canvas.dashes(inset(rect, 3.5), theme.RED, 3.5, 7)


def _cross_out(canvas: Canvas, rect: FRect, taken: list[FRect]) -> None:
    """Draws a dashed outline round `rect`, and a cross in the first corner that is clear of the `taken` rectangles.

    The upper left corner is tried last, because crowns are drawn there.
    """
    draw_dashes(canvas, rect)
    inner = inset(rect, 5)
    corners = (centred(at, _CROSS) for at in (inner.bottomleft, inner.bottomright, inner.topright, inner.topleft))
    draw_cross(canvas, min(corners, key=lambda corner: len(corner.collidelistall(taken))))


def draw_cross(canvas: Canvas, badge: FRect) -> None:
    canvas.box(badge, theme.ALERT._replace(radius=badge.width / 2))
    canvas.icon("cross", inset(badge, 4), theme.PARCHMENT)
