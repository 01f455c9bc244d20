"""Draws the analysis board's markers on the table: the value of every move, and the highlighted move."""

from collections import Counter
from string import ascii_uppercase

from game.coach.analysis.position_analysis import Analysis, is_same_move
from game.rules import Move, Place, Square
from game.scenes.learning.parts import move_markers
from game.table.coaching import move_value_labels
from game.table.coaching.worse_move_marker import squares_of
from game.table.giants.send_turn import SendTurn
from game.table.turns.base_turn import Turn
from game.table.turns.place_turn import PlaceTurn
from game.ui.canvas import Canvas


def letters_of(analysis: Analysis) -> dict[Move, str]:
    """Returns a letter for each recommended move (A for the best, then B, …) that touches a square of the kingdom.

    Several such moves can have the same name in the analysis screen's list, so the letter is shown both in the list and
    on the kingdom.
    """
    lettered = zip((each.move for each in analysis.candidates), ascii_uppercase, strict=False)
    return {move: letter for move, letter in lettered if squares_of(move)}


def draw_valued_turn(
    canvas: Canvas,
    turn: Turn,
    losses: move_value_labels.Losses,
    shown: Move | None,
    tried: Move | None,
    *,
    in_hand: bool,
) -> None:
    """Draws the turn being analysed, labelling the possible moves with the points that they lose against the best.

    The `shown` move is highlighted, and the `tried` move gets a dashed outline. While the player is positioning the
    domino (`in_hand`), its preview is labelled with its exact loss. Otherwise the `shown` move is.
    """
    table, position = turn.table, turn.position
    if not isinstance(turn, PlaceTurn):
        turn.draw(canvas)
        if tried:
            move_markers.draw_trace(canvas, table, position, tried, move_markers.PLAYED)
        if shown and not (in_hand or isinstance(turn, SendTurn)):
            move_markers.draw_move(canvas, table, position, shown, move_markers.BETTER)
        move_value_labels.draw_values(canvas, table, position, losses)
        return
    place = turn.aim.place if in_hand else shown if isinstance(shown, Place) else None
    covered = squares_of(place) if place in losses else ()
    move_value_labels.draw_values(canvas, table, position, losses, (*covered, *squares_of(tried)))
    if tried:
        move_markers.draw_trace(canvas, table, position, tried, move_markers.PLAYED)
    if in_hand:
        turn.draw(canvas)
    elif place:
        move_markers.draw_move(canvas, table, position, place, move_markers.BETTER)
    if place and place in losses:
        move_value_labels.draw_value_of(canvas, turn.grid, turn.domino, place, losses[place])
    if isinstance(tried, Place) and tried in losses and not (place and is_same_move(position, place, tried)):
        move_value_labels.draw_ringed_value(canvas, turn.grid, tried, losses[tried], move_markers.PLAYED, covered)


def draw_letters(canvas: Canvas, turn: Turn, analysis: Analysis) -> None:
    """Labels the recommended moves on the kingdom with letters: A for the best, then B, and so on.

    A placement's letter goes between the domino's halves, clear of the numbers drawn on the squares. The letters of
    moves on the same squares are lined up.
    """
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
        move_value_labels.draw_letter(canvas, centre, letter)
        drawn[squares] += 1


def draw_over_valued_turn(canvas: Canvas, turn: Turn, analysis: Analysis) -> None:
    """On a turn in which a giant is sent to a rival, draws the points that each choice loses against the best.

    These labels belong on top of everything else.
    """
    if isinstance(turn, SendTurn):
        move_value_labels.draw_sending_values(canvas, turn.table, analysis.losses, turn.chosen)
