"""The turn in which a person must discard a domino that fits nowhere."""

from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.play.player_names import addressed
from game.rules import Discard, Move
from game.system.input_intents import Spot
from game.table.table_painter import Slots
from game.table.turns.base_turn import Turn
from game.ui import theme
from game.ui.widgets import Button, Widget


class DiscardTurn(Turn):
    """Tells a person that their domino fits nowhere, and offers the Discard button."""

    def heading(self) -> str:
        return addressed(self.name, _("{name}, this domino does not fit"), _("This domino does not fit")).format(
            name=self.name
        )

    def advice(self) -> str:
        if self.position.rules.sudden_end and not self.position.ended_suddenly:
            return _("It fits nowhere in your kingdom, so you must discard it. That makes this round the last.")
        return _("There is no room for it beside the castle or the same terrain, so you must discard it.")

    @property
    def is_urgent(self) -> bool:
        return True

    def glowing(self) -> Slots:
        return ((0, self.position.turn),)

    def widgets(self) -> Iterator[Widget]:
        rect = self.table.layout.action
        if self.is_shown():
            discard = partial(self.offer, Discard(), rect)
            yield Button(rect, "discard", _("Discard"), discard, theme.PRIMARY, "trash", default=True, sound="")

    def spot_of(self, move: Move) -> Spot:
        return self.table.layout.action.right - 8, self.table.layout.action.bottom - 8
