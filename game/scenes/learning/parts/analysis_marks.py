"""What the analysis board draws on the table: every move's value, and the move that is being looked at."""

from collections import Counter
from string import ascii_uppercase

from game.coach.analysis import Analysis, is_same_move
from game.rules import Move, Place, Square
from game.scenes.learning.parts import marks
from game.table import values
from game.table.temptation import squares_of
from game.table.turns.placing import Placing
from game.table.turns.sending import Sending
from game.table.turns.turn import Turn
from game.ui.canvas import Canvas


def letters_of(analysis: Analysis) -> dict[Move, str]:
    """Of the best moves that only their squares tell apart."""
    lettered = zip((each.move for each in analysis.candidates), ascii_uppercase, strict=False)
    return {move: letter for move, letter in lettered if squares_of(move)}


def draw_valued_turn(
    canvas: Canvas, turn: Turn, losses: values.Losses, shown: Move | None, tried: Move | None, *, in_hand: bool
) -> None:
    """While the domino is `in_hand` its ghost has its exact value. Otherwise the move that is `shown` has."""
    table, position = turn.table, turn.position
    if not isinstance(turn, Placing):
        turn.draw(canvas)
        if tried:
            marks.draw_trace(canvas, table, position, tried, marks.PLAYED)
        if shown and not (in_hand or isinstance(turn, Sending)):
            marks.draw_move(canvas, table, position, shown, marks.BETTER)
        values.draw_values(canvas, table, position, losses)
        return
    place = turn.aim.place if in_hand else shown if isinstance(shown, Place) else None
    covered = squares_of(place) if place in losses else ()
    values.draw_values(canvas, table, position, losses, (*covered, *squares_of(tried)))
    if tried:
        marks.draw_trace(canvas, table, position, tried, marks.PLAYED)
    if in_hand:
        turn.draw(canvas)
    elif place:
        marks.draw_move(canvas, table, position, place, marks.BETTER)
    if place and place in losses:
        values.draw_value_of(canvas, turn.grid, turn.domino, place, losses[place])
    if isinstance(tried, Place) and tried in losses and not (place and is_same_move(position, place, tried)):
        values.draw_ringed_value(canvas, turn.grid, tried, losses[tried], marks.PLAYED, covered)


def draw_letters(canvas: Canvas, turn: Turn, analysis: Analysis) -> None:
    """A placement's is on the seam between its halves, clear of their figures. Those on the same squares line up."""
    drawn: Counter[frozenset[Square]] = Counter()
    for move, letter in letters_of(analysis).items():
        squares = frozenset(squares_of(move))
        first, *others = map(turn.grid.rect, squares)
        rect, along = first.unionall(others), 8 + 20 * drawn[squares]
        if not others:
            centre = rect.left + 6, rect.bottom - along
        elif rect.width > rect.height:
            centre = rect.centerx, rect.bottom - along
        else:
            centre = rect.right - along, rect.centery
        values.draw_letter(canvas, centre, letter)
        drawn[squares] += 1


def draw_over_valued_turn(canvas: Canvas, turn: Turn, analysis: Analysis) -> None:
    if isinstance(turn, Sending):
        values.draw_sending_values(canvas, turn.table, analysis.losses, turn.chosen)
