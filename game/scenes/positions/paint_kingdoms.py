"""The position editor's second screen, on which the kingdoms are painted."""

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

    _refused: PaintedKingdom | None = None  # The kingdom that last kept the player from going on.

    def title(self) -> str:
        return _("Set up a position")

    def onward_button(self, rect: FRect) -> Widget:
        label = _("The rows") if self._next_empty is None else _("Next kingdom")
        return Button(rect, "on", label, self._go_on, theme.PRIMARY, "right", shortcut=Action.MENU)

    @property
    def _next_empty(self) -> int | None:
        later = (seat for seat, kingdom in enumerate(self.painted.kingdoms) if seat > self.seat and not kingdom.faces)
        return next(later, None)

    def _go_on(self) -> None:
        kingdoms, following = self.painted.counted_kingdoms, self._next_empty
        checked = (self.seat, *range(len(kingdoms) if following is None else 0))
        if (faulty := next((seat for seat in checked if self._fault_of(kingdoms[seat])), None)) is not None:
            self.seat, self._refused = faulty, kingdoms[faulty]
            self.devices.play_sound("refuse")
        elif following is None:
            self.go.positions.rows()
        else:
            self.select_seat(following)

    def advice(self) -> str:
        return _("Click a square, and then what belongs there. Put in the castle too, and leave the rest blank.")

    def fault(self) -> str:
        # Half of all the steps of painting leave an odd square, so a fault waits until the player tries to go on.
        is_refused = self._refused is not None and self._refused.contents == self.kingdom.contents
        return self._fault_of(self.kingdom) if is_refused or self.kingdom.cursor is None else ""

    def is_done(self, kingdom: PaintedKingdom) -> bool:
        return bool(kingdom.faces and kingdom.kingdom and not kingdom_fault(kingdom.kingdom))

    def _fault_of(self, painted: PaintedKingdom) -> str:
        if painted.kingdom:
            return kingdom_fault(painted.kingdom) or self.missing_gem(painted)
        return _("This kingdom has no castle. Click its square, and then the castle.") if painted.faces else ""
