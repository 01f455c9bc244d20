"""Draws how a player stands with an ending: a star that is earned or still to be had, or a tick without the star."""

from pygame import FRect

from game.coach.puzzles.puzzle_progress import Standing
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset


def draw_badge(standing: Standing, canvas: Canvas, rect: FRect) -> None:
    match standing:
        case Standing.STARRED:
            canvas.sprite("grade-best", rect)
        case Standing.SOLVED:
            canvas.icon("check", inset(rect, rect.width / 10), theme.GREEN)
        case Standing.UNTRIED:
            canvas.sprite("grade-best", rect, 0.35)
        case Standing.MISSED:
            pass
