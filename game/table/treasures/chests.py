"""Draws the chest that marks a 2×2 block in which a treasure is found."""

from collections.abc import Iterable

from pygame import FRect

from game.rules import Square
from game.rules.moves import block_squares
from game.table.drawing import kingdom_mat
from game.table.layout.kingdom_grid import Grid
from game.ui.canvas import Canvas
from game.ui.geometry import centred


def block_rect(grid: Grid, block: Square) -> FRect:
    return kingdom_mat.extent(grid, block_squares(block))


def chest_rect(grid: Grid, block: Square) -> FRect:
    """Returns a chest's place. It stands on the block's centre, because printed crowns lie just below that."""
    (x, y), side = block_rect(grid, block).center, max(26, grid.cell * 0.54)
    return centred((x, y - side * 0.38), side)


def draw_open_chests(canvas: Canvas, grid: Grid, blocks: Iterable[Square]) -> None:
    for block in blocks:
        canvas.sprite("chest-open", chest_rect(grid, block))


def draw_treasure_spots(canvas: Canvas, grid: Grid, squares: Iterable[Square]) -> None:
    """Marks the empty squares on which the domino in hand can find a treasure."""
    for square in squares:
        canvas.sprite("chest", centred(grid.rect(square).center, grid.cell * 0.7))


def draw_promised_chests(canvas: Canvas, grid: Grid, blocks: Iterable[Square], domino: FRect) -> None:
    """Marks the blocks in which a domino that is being aimed at the rectangle `domino` would find a treasure."""
    for block in blocks:
        chest = chest_rect(grid, block)
        if centred(domino.bottomright, 2).collidepoint(block_rect(grid, block).center):  # Its points are shown there.
            chest.x += chest.width * 0.4
        canvas.glow(chest, spread=grid.cell * 0.12)
        canvas.sprite("chest", chest)


def outline_blocks(canvas: Canvas, grid: Grid, blocks: Iterable[Square]) -> None:
    for block in blocks:
        kingdom_mat.draw_outline_round(canvas, grid, frozenset(block_squares(block)))
