"""The position editor's second screen, on which the kingdoms are painted."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import ai
from game.background_job import Job, raise_if_stopped
from game.i18n import _
from game.play.game_night.painted_kingdom import PaintedKingdom
from game.play.game_night.painted_table import PaintedTable
from game.play.positions.painted_position import ImpossiblePosition
from game.play.positions.position_checks import kingdom_fault
from game.play.positions.tiling_faults import tiling_fault
from game.rules import Kingdom, Square
from game.scenes.framework.context import Context
from game.scenes.game_night.parts.kingdom_entry_scene import KingdomEntryScene
from game.system.input_intents import Action
from game.ui import theme
from game.ui.widgets import Button, Widget

Verdicts = dict[Kingdom, ImpossiblePosition | None]  # None for a kingdom that can be built.


class PositionKingdomsScene(KingdomEntryScene):
    """The kingdom editor for a game in progress, in which squares may stay blank."""

    def __init__(self, context: Context, painted: PaintedTable) -> None:
        self._refused: PaintedKingdom | None = None  # The kingdom that last kept the player from going on.
        self._verdicts: Verdicts = {}
        self._checking: Job[Verdicts] | None = None
        self._being_checked: list[Kingdom] = []
        super().__init__(context, painted)

    def shown(self) -> None:
        self._being_checked = []  # Covering the screen cancels a check.
        super().shown()

    def refresh(self) -> None:
        if (unchecked := self._unchecked) != self._being_checked:
            if self._checking:
                self._checking.cancel()
            self._being_checked = unchecked
            self._checking = self.work.start(self._check(), self._verdicts.update) if unchecked else None
        super().refresh()

    @property
    def _unchecked(self) -> list[Kingdom]:
        """The kingdoms with no plain fault that have not yet been divided into dominoes."""
        lands = (each.kingdom for each in self.painted.counted_kingdoms if each.faces)
        return [land for land in lands if land and land not in self._verdicts and not kingdom_fault(land)]

    def _check(self) -> Callable[[ai.Stop], Verdicts]:
        lands, rules = self._unchecked, self.rules
        return lambda stop: {land: tiling_fault(land, rules, partial(raise_if_stopped, stop)) for land in lands}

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
        if self._unchecked:
            self.work.wait_for(self._check(), self._go_on_with)
            self.work.hold_input()
        else:
            self._go_on_with({})

    def _go_on_with(self, verdicts: Verdicts) -> None:
        self._verdicts.update(verdicts)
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
        return kingdom.kingdom in self._verdicts and not self._fault_of(kingdom)

    def squares_at_fault(self) -> list[Square]:
        land, castle = self.kingdom.kingdom, self.kingdom.castle
        if land and castle is not None and self.fault() and (refusal := self._verdicts.get(land)):
            return [Square(x + castle.x, y + castle.y) for x, y in refusal.squares]
        return []

    def _fault_of(self, painted: PaintedKingdom) -> str:
        if painted.kingdom and (refusal := self._verdicts.get(painted.kingdom)):
            return refusal.reason + " " + _("Check the marked squares, and those beside them.")
        if painted.kingdom:
            return kingdom_fault(painted.kingdom) or self.missing_gem(painted)
        return _("This kingdom has no castle. Click its square, and then the castle.") if painted.faces else ""
