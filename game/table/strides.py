"""A giant on the move: where on the table its motions take it."""

from pygame import FRect

from game.rules import Position
from game.shell.intents import Spot
from game.table import giants
from game.table.animation import Perch, Rise, Sit, Stop, Stride, Walk
from game.table.layout import Layout, giant_feet
from game.ui.canvas import Canvas
from game.ui.tween import mix


def draw_stride(canvas: Canvas, layout: Layout, position: Position, motion: Stride, progress: float) -> None:
    """In `position`, the crown that it leaves or makes for is free."""

    def crown(perch: Perch) -> tuple[FRect, float]:
        kingdom = position.kingdoms[perch.seat]
        grid = layout.grid(kingdom, perch.seat)
        return giants.perch(grid, kingdom, perch.square), giants.height_on(grid)

    def stance(stop: Stop) -> tuple[Spot, float]:
        if isinstance(stop, Perch):
            rect, height = crown(stop)
            return rect.midbottom, height
        return giant_feet(layout.slots[0][stop]), giants.WAITING_HEIGHT

    match motion:
        case Rise(look, at):
            giants.draw_rising(canvas, look, *stance(at), progress)
        case Walk(look, start, end, span):
            giants.draw_walking(canvas, look, stance(start), stance(end), mix(*span, progress))
        case Sit(look, perch):
            giants.draw_sitting_down(canvas, look, *crown(perch), progress)
