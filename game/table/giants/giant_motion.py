"""Draws a giant piece standing up, walking or sitting down, as it moves between a domino row and a kingdom."""

from pygame import FRect

from game.rules import Position
from game.system.input_intents import Spot
from game.table.animation.steps import GiantMotion, Perch, Rise, Sit, Stop, Walk
from game.table.giants import giant_sprites
from game.table.layout.table_layout import Layout, giant_feet
from game.ui.canvas import Canvas
from game.ui.tween import mix


def draw_giant_motion(canvas: Canvas, layout: Layout, position: Position, motion: GiantMotion, progress: float) -> None:
    """Draws a giant piece rising, walking or sitting down, at `progress` from 0 to 1.

    The game state `position` must not have this giant on the crown that it leaves or walks to.
    """

    def crown(perch: Perch) -> tuple[FRect, float]:
        kingdom = position.kingdoms[perch.seat]
        grid = layout.grid(kingdom, perch.seat)
        return giant_sprites.perch(grid, kingdom, perch.square), giant_sprites.height_on(grid)

    def stance(stop: Stop) -> tuple[Spot, float]:
        if isinstance(stop, Perch):
            rect, height = crown(stop)
            return rect.midbottom, height
        return giant_feet(layout.slots[0][stop]), giant_sprites.WAITING_HEIGHT

    match motion:
        case Rise(look, at):
            giant_sprites.draw_rising(canvas, look, *stance(at), progress)
        case Walk(look, start, end, span):
            giant_sprites.draw_walking(canvas, look, stance(start), stance(end), mix(*span, progress))
        case Sit(look, perch):
            giant_sprites.draw_sitting_down(canvas, look, *crown(perch), progress)
