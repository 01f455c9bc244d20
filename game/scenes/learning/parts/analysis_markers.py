"""Draws the study screen's markers on the table: the value of every move, and the highlighted move."""

from game.coach.analysis.position_analysis import Analysis, is_same_move
from game.coach.analysis.study_session import Study
from game.rules import Move, Place
from game.scenes.learning.parts import move_markers
from game.table.coaching import move_value_labels
from game.table.coaching.worse_move_marker import squares_of
from game.table.giants.send_turn import SendTurn
from game.table.table_view import Table
from game.table.turns.base_turn import Turn
from game.table.turns.place_turn import PlaceTurn
from game.ui.canvas import Canvas


def draw_valued_moves(
    canvas: Canvas, table: Table, study: Study, turn: Turn, good: Move | None, *, in_hand: bool
) -> None:
    """Labels the possible moves with the points that they lose against the best, and draws the `turn`.

    The `good` move is highlighted, and the move that was made gets a dashed outline. While the player is positioning
    the domino (`in_hand`), its preview is labelled with its exact loss. Otherwise the `good` move is.
    """
    position, losses, made = study.node.position, study.losses, study.next_move
    grid, held = table.grid(position.mover), turn if in_hand and isinstance(turn, PlaceTurn) else None
    place = held.aim.place if held else good if isinstance(good, Place) else None
    covered = squares_of(place) if place in losses else ()
    if position.in_hand:
        move_value_labels.draw_values(canvas, table, position, losses, (*covered, *squares_of(made)))
    if made:
        move_markers.draw_trace(canvas, table, position, made, move_markers.PLAYED)
    if held or not isinstance(turn, PlaceTurn):
        turn.draw(canvas)
    if good and not in_hand and not isinstance(turn, SendTurn):
        move_markers.draw_move(canvas, table, position, good, move_markers.BETTER)
    if not position.in_hand:
        move_value_labels.draw_values(canvas, table, position, losses)
    elif place and place in losses:
        move_value_labels.draw_value_of(canvas, grid, position.in_hand, place, losses[place])
    if isinstance(made, Place) and made in losses and not (place and is_same_move(position, place, made)):
        move_value_labels.draw_ringed_value(canvas, grid, made, losses[made], move_markers.PLAYED, covered)


def draw_over_valued_turn(canvas: Canvas, turn: Turn, analysis: Analysis) -> None:
    """On a turn in which a giant is sent to a rival, draws the points that each choice loses against the best.

    These labels belong on top of everything else.
    """
    if isinstance(turn, SendTurn):
        move_value_labels.draw_sending_values(canvas, turn.table, analysis.losses, turn.chosen)
