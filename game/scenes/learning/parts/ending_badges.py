"""Draws how a player stands with an ending: a star that is earned or still to be had, or a tick without the star."""

from pygame import FRect

from game.coach.puzzles.puzzle_progress import EndingStanding
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset


def draw_badge(standing: EndingStanding, canvas: Canvas, rect: FRect) -> None:
    match standing:
        case EndingStanding.STARRED:
            canvas.sprite("grade-best", rect)
        case EndingStanding.SOLVED:
            canvas.icon("check", inset(rect, rect.width / 10), theme.GREEN)
        case EndingStanding.UNTRIED:
            canvas.sprite("grade-best", rect, 0.35)
        case EndingStanding.MISSED:
            pass
