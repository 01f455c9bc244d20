"""The position editor's second screen, on which the kingdoms are painted."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.game_night.painted_kingdom import PaintedKingdom
from game.play.positions.position_checks import kingdom_fault
from game.scenes.game_night.parts.kingdom_entry_scene import KingdomEntryScene
from game.system.input_intents import Action
from game.ui import theme
from game.ui.widgets import Button, Widget


class PositionKingdomsScene(KingdomEntryScene):
    """The kingdom editor for a game in progress, in which squares may stay blank."""

    def title(self) -> str:
        return _("Set up a position")

    def onward_button(self, rect: FRect) -> Widget:
        later = (seat for seat, kingdom in enumerate(self.painted.kingdoms) if seat > self.seat and not kingdom.faces)
        if (seat := next(later, None)) is None:
            label, go_on = _("The rows"), partial(self.go.positions.rows)
        else:
            label, go_on = _("Next kingdom"), partial(self.select_seat, seat)
        return Button(rect, "on", label, go_on, theme.PRIMARY, "right", shortcut=Action.MENU)

    def advice(self) -> str:
        return _("Click a square, and then what belongs there. Put in the castle too, and leave the rest blank.")

    def fault(self) -> str:
        # Half of all the steps of painting leave an odd square, so the other faults wait for the next screen.
        if self.kingdom.cursor is None and self.kingdom.castle is None:
            return _("This kingdom has no castle. Click its square, and then the castle.")
        return ""

    def is_done(self, kingdom: PaintedKingdom) -> bool:
        return bool(kingdom.faces and kingdom.kingdom and not kingdom_fault(kingdom.kingdom))
