"""What the analysis board draws on the table: every move's value, and the move that is being looked at."""

from game.coach.analysis import Analysis
from game.rules import Move, Place
from game.scenes.learning.parts import marks
from game.table import values
from game.table.turns.placing import Placing
from game.table.turns.sending import Sending
from game.table.turns.turn import Turn
from game.ui.canvas import Canvas


def draw_valued_turn(
    canvas: Canvas, turn: Turn, analysis: Analysis, shown: Move | None, tried: Move | None, *, in_hand: bool
) -> None:
    """While the domino is `in_hand` its ghost has its exact value. Otherwise the move that is `shown` has."""
    table, position, losses = turn.table, turn.position, analysis.losses
    if not isinstance(turn, Placing):
        turn.draw(canvas)
        if tried:
            marks.draw_trace(canvas, table, position, tried, marks.PLAYED)
        if shown and not (in_hand or isinstance(turn, Sending)):
            marks.draw_move(canvas, table, position, shown, marks.BETTER)
        values.draw_values(canvas, table, position, losses)
        return
    place = turn.aim.place if in_hand else shown if isinstance(shown, Place) else None
    values.draw_values(canvas, table, position, losses, (place.a, place.b) if place and place in losses else ())
    if tried:
        marks.draw_trace(canvas, table, position, tried, marks.PLAYED)
    if in_hand:
        turn.draw(canvas)
    elif place:
        marks.draw_move(canvas, table, position, place, marks.BETTER)
    if place and place in losses:
        values.draw_value_of(canvas, turn.grid, turn.domino, place, losses[place])


def draw_over_valued_turn(canvas: Canvas, turn: Turn, analysis: Analysis) -> None:
    if isinstance(turn, Sending):
        values.draw_sending_values(canvas, turn.table, analysis.losses, turn.chosen)
