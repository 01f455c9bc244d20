"""Marks where a giant piece is put down, sent away or kept, to show a hint, a better move or the move played."""

from game.rules import Cover, Keep, Move, Position, Send
from game.table.drawing.placement_preview import draw_highlight_ring
from game.table.giants import giant_sprites
from game.table.layout.kingdom_grid import Grid
from game.table.player_views import Cast
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset


def draw_giant_move(canvas: Canvas, grid: Grid, cast: Cast, position: Position, move: Move, colour: str) -> None:
    """Outlines in `colour` the squares where a move puts a giant on a crown, sends one to a rival, or keeps them all.

    Other moves draw nothing. `grid` gives the screen position and scale of the moving player's kingdom, and `position`
    is the game state before the move.
    """
    kingdom = position.kingdoms[position.mover]
    if not isinstance(move, Cover | Send | Keep):
        return
    for square in set(kingdom.giants) if isinstance(move, Keep) else (move.square,):
        rect, side = grid.rect(square), max(16, grid.cell * 0.4)
        draw_highlight_ring(canvas, inset(rect, 1), colour, grid.cell * 0.1)
        sign = centred((rect.right - side * 0.6, rect.bottom - side * 0.6), side)
        if isinstance(move, Cover):
            giant_sprites.draw_seated(canvas, 0, giant_sprites.perch(grid, kingdom, square), 0.85)
        elif isinstance(move, Send):
            canvas.sprite("mark-footprints", sign.move(-side * 0.95, 0))
            canvas.sprite(cast[move.seat].colours.shield, inset(sign, -2))
        else:
            canvas.box(sign, theme.Skin(colour, radius=side / 2, border=theme.INK))
            canvas.icon("home", inset(sign, side * 0.15))
