"""Chooses the caption that the analysis board shows under the rows of dominoes."""

from game.coach import Grade
from game.coach.analysis.variation_tree import VariationNode
from game.display_text import verdict_line
from game.i18n import _
from game.system.input_intents import Device
from game.table.drawing.captions import Caption
from game.table.giants.base_giant_turn import GiantTurn
from game.table.table_view import Table
from game.table.turns.base_turn import Turn
from game.table.turns.place_turn import PlaceTurn


def message_for(
    table: Table, node: VariationNode, last: Grade | None, turn: Turn | None, *, is_trying: bool
) -> Caption:
    """Returns the analysis board's caption: the verdict on a move just tried, or else help with the controls.

    `last` is the grade of the move that led here. `is_trying` is true while the keys control the move on the table
    instead of the move list.
    """
    device = table.devices.in_use
    if last and last.explanation and not node.is_played:
        why = last.explanation.text([player.name for player in table.cast])
        return Caption(f"{verdict_line(last)}. {why}", urgent=True)
    if node.position.seat is None:
        return Caption(_("Step back to any moment, and try another move."))
    if device is Device.MOUSE and isinstance(turn, GiantTurn):
        return Caption(turn.advice())
    if device is Device.MOUSE and isinstance(turn, PlaceTurn):
        words = _(
            "A square shows the points lost by the best move that covers it. "
            "The dashed move, which followed, has its own figure."
        )
        return Caption(words)
    if device is Device.MOUSE:
        return Caption(
            _("Try any move. A star marks the best, a figure the points lost, and dashes the move that followed.")
        )
    if turn and is_trying:
        back = _("B goes back to the list.") if device is Device.GAMEPAD else _("Esc goes back to the list.")
        return Caption(f"{turn.advice()} {back}")
    if device is Device.GAMEPAD:
        return Caption(_("In the list, the stick steps through the moves, and A lets you try one of your own."))
    return Caption(_("In the list, the arrows step through the moves, and Enter lets you try one of your own."))
