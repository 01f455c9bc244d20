"""The turn in which a person picks a domino from the next round's row."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.display_text import refusal_text
from game.i18n import _
from game.play.player_names import addressed
from game.rules import Move, Pick, Refusal, Slot
from game.system.input_intents import ARROWS, TABS, Action, Device, Intent, Point, Press, Release, Signal, Spot
from game.table.drawing.dominoes_and_kings import draw_domino, draw_pawn, king_rect
from game.table.drawing.placement_preview import draw_highlight_ring
from game.table.layout.table_layout import KING_HEIGHT, ROW_CELL, king_feet, pick_area
from game.table.table_painter import Slots
from game.table.turns.base_turn import Turn
from game.table.turns.fit_preview import draw_fit_preview
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset
from game.ui.widgets import ControlState, Hotspot, Widget


class PickTurn(Turn):
    """Takes a person's input while they pick a domino for the next round."""

    is_dragging = False
    _is_looking = False  # The fit preview waits for input, since the initial focus is not the player's choice.

    def heading(self) -> str:
        return addressed(self.name, _("{name}, pick a domino"), _("Your turn: pick a domino")).format(name=self.name)

    def advice(self) -> str:
        if self.table.devices.in_use is Device.MOUSE and not self.table.devices.input.by_touch:
            return _("Click a glowing domino. The higher it is in the row, the sooner you play next round.")
        return _("Pick a glowing domino. The higher it is in the row, the sooner you play next round.")

    def glowing(self) -> Slots:
        return tuple((1, index) for index, slot in enumerate(self.position.next_row) if slot.seat is None)

    def widgets(self) -> Iterator[Widget]:
        for rect, slot in zip(self.table.layout.slots[1], self.position.next_row, strict=True):
            move, area = Pick(slot.domino.number), pick_area(rect)
            pick, paint = partial(self.offer, move, area), partial(self._paint, slot, rect)
            yield Hotspot(
                area, str(move), pick, paint, focusable=slot.seat is None, follows_mouse=slot.seat is None, sound=""
            )

    def _slot_of(self, move: Move) -> FRect | None:
        lying = zip(self.table.layout.slots[1], self.position.next_row, strict=True)
        return next((rect for rect, slot in lying if Pick(slot.domino.number) == move), None)

    @property
    def king(self) -> FRect:
        """The rectangle round the king that is about to move, from which it can be dragged."""
        layout, position = self.table.layout, self.position
        feet = (
            king_feet(layout.slots[0][position.turn])
            if position.round
            else layout.waiting_feet(position.turn, len(position.opening))
        )
        return inset(king_rect(feet, KING_HEIGHT), -10)

    def handle(self, intent: Intent) -> bool:
        self._is_looking |= isinstance(intent, Point) or intent in (*ARROWS, *TABS, Action.PLAN)
        match intent:
            case Press(at) if self.king.collidepoint(at):
                self.is_dragging = True
                return True
            case Press(at) if self.mat.collidepoint(at):
                self.table.refuse(
                    refusal_text(Refusal.PICK_FIRST),
                    self.table.layout.slots[1][0].union(pick_area(self.table.layout.slots[1][-1])),
                )
            case Release(at) if self.is_dragging:
                self.is_dragging = False
                if (control := self.table.form.control_at(at)) and control.key.startswith("pick "):
                    control.activate()
                return True
            case Signal.UNFOCUSED:
                self.is_dragging = False
            case _:
                pass
        return False

    def is_shown(self) -> bool:
        """Whether the screen is ready for a pick: the new row is face up, and the picking player's kingdom is enlarged.

        The domino that they last placed may still be animating.
        """
        return self.table.row_is_shown and self.position.mover in self.table.snapshot.arrangement.large

    def is_blind(self, at: Spot) -> bool:
        return not self.table.row_is_shown and any(
            pick_area(slot).collidepoint(at) for slot in self.table.layout.slots[1]
        )

    def suggest(self, move: Move) -> None:
        super().suggest(move)
        self.table.form.focus = str(move)

    def spot_of(self, move: Move) -> Spot | None:
        return (rect.centerx, rect.bottom - 18) if (rect := self._slot_of(move)) else None

    def draw_over(self, canvas: Canvas) -> None:
        if self.is_dragging and (at := self.table.form.pointer):
            draw_pawn(canvas, self.table.cast[self.position.mover], (at[0], at[1] + KING_HEIGHT * 0.7), KING_HEIGHT, 14)

    def _paint(self, slot: Slot, rect: FRect, canvas: Canvas, area: FRect, state: ControlState) -> None:
        if slot.seat is not None or not self.is_shown():
            return
        if state.lit:
            draw_domino(canvas, slot.domino, rect.center, ROW_CELL, lift=1 if state.pressed else 4)
            if not self.is_dragging:
                draw_pawn(canvas, self.table.cast[self.position.mover], king_feet(rect), KING_HEIGHT, opacity=0.7)
            if self.aids.fit_preview and self._is_looking and not self.table.is_moving:
                draw_fit_preview(canvas, self.table, self.position, slot.domino)
        if self.suggested == Pick(slot.domino.number):
            draw_highlight_ring(canvas, inset(rect, -3), theme.SKY)
