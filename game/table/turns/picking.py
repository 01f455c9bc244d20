"""Picking a domino from the open row."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.names import addressed
from game.rules import Domino, Move, Pick, Refusal, Slot
from game.shell.intents import Device, Intent, Press, Spot
from game.table.ghost import draw_pointer, draw_spots
from game.table.layout import KING_HEIGHT, ROW_CELL, king_feet, pick_area
from game.table.painter import Slots
from game.table.pieces import draw_domino, king_rect
from game.table.turns.turn import Turn
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decor import draw_tip
from game.ui.geometry import centred, inset
from game.ui.widgets import ControlState, Hotspot, Widget


class Picking(Turn):
    def heading(self) -> str:
        return addressed(self.name, _("{name}, pick a domino"), _("Your turn: pick a domino")).format(name=self.name)

    def advice(self) -> str:
        if self.table.devices.in_use is Device.MOUSE and not self.table.devices.input.by_touch:
            return _("Click a glowing domino. The higher it lies in the row, the sooner you play next round.")
        return _("Choose a glowing domino. The higher it lies in the row, the sooner you play next round.")

    def glowing(self) -> Slots:
        return tuple((1, index) for index, slot in enumerate(self.position.next_row) if slot.seat is None)

    def widgets(self) -> Iterator[Widget]:
        for rect, slot in zip(self.table.layout.slots[1], self.position.next_row, strict=True):
            move, area = Pick(slot.domino.number), pick_area(rect)
            pick, paint = partial(self.offer, move, area), partial(self._paint, slot, rect)
            yield Hotspot(
                area, str(move), pick, paint, focusable=slot.seat is None, follows_mouse=slot.seat is None, sound=""
            )

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Press) and self.table.layout.large.mat.collidepoint(intent.at):
            self.table.refuse(str(Refusal.PICK_FIRST), centred(intent.at, 20))
        return False

    def is_shown(self) -> bool:
        return super().is_shown() and self.table.animator.row_is_shown

    def is_blind(self, at: Spot) -> bool:
        return not self.table.animator.row_is_shown and any(
            pick_area(slot).collidepoint(at) for slot in self.table.layout.slots[1]
        )

    def suggest(self, move: Move) -> None:
        super().suggest(move)
        self.table.form.focus = str(move)

    def _paint(self, slot: Slot, rect: FRect, canvas: Canvas, area: FRect, state: ControlState) -> None:
        if slot.seat is not None or not self.is_shown():
            return
        if state.lit:
            draw_domino(canvas, slot.domino, rect.center, ROW_CELL, lift=1 if state.pressed else 4)
            king = self.table.cast[self.position.mover].colours.king
            canvas.sprite(king, king_rect(king_feet(rect), KING_HEIGHT), 0.7)
            if self.aids.fit_preview:
                self._draw_fit(canvas, slot.domino)
        if self.suggested == Pick(slot.domino.number):
            draw_pointer(canvas, inset(rect, -3), theme.SKY)

    def _draw_fit(self, canvas: Canvas, domino: Domino) -> None:
        layout = self.table.layout
        if places := self.kingdom.placements(domino):
            draw_spots(canvas, self.table.animator.grid(layout, self.position.mover), self.kingdom, domino, places)
        else:
            mat = layout.large.mat
            words = _("This domino fits nowhere in your kingdom as it is now.")
            draw_tip(canvas, words, FRect(mat.centerx, mat.centery - 30, 0, 0), theme.ALERT)
