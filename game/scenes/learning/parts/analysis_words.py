"""What the card under the rows says on the analysis board."""

from game.coach import Grade
from game.coach.analysis_tree import Node
from game.i18n import _
from game.shell.intents import Device
from game.table.captions import Message
from game.table.table import Table
from game.table.turns.giant_turn import GiantTurn
from game.table.turns.placing import Placing
from game.table.turns.turn import Turn
from game.words import verdict_line


def message_for(table: Table, node: Node, last: Grade | None, turn: Turn | None, *, is_trying: bool) -> Message:
    """`last` is the grade of the move that led here, and while `is_trying` the turn has the keys."""
    device = table.devices.in_use
    if last and last.explanation and not node.is_played:
        why = last.explanation.text([player.name for player in table.cast])
        return Message(f"{verdict_line(last)}. {why}", urgent=True)
    if node.position.seat is None:
        return Message(_("Step back to any moment, and try another move."))
    if device is Device.MOUSE and isinstance(turn, GiantTurn):
        return Message(turn.advice())
    if device is Device.MOUSE and isinstance(turn, Placing):
        words = _(
            "A square shows the points lost by the best move that covers it. "
            "The dashed move, which followed, has its own figure."
        )
        return Message(words)
    if device is Device.MOUSE:
        return Message(
            _("Try any move. A star marks the best, a figure the points lost, and dashes the move that followed.")
        )
    if turn and is_trying:
        back = _("B goes back to the list.") if device is Device.GAMEPAD else _("Esc goes back to the list.")
        return Message(f"{turn.advice()} {back}")
    if device is Device.GAMEPAD:
        return Message(_("In the list, the stick steps through the moves, and A lets you try one of your own."))
    return Message(_("In the list, the arrows step through the moves, and Enter lets you try one of your own."))
