"""The table that play, replays, reviews, puzzles and lessons share. It shows any position."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from pygame import FRect

from game.devices import Devices
from game.i18n import _
from game.rules import Move, Position
from game.rules.scoring import region_at
from game.shell.intents import Action, Device, Spot
from game.storage.settings import Settings
from game.table import mats, plates
from game.table.animation import Snapshot
from game.table.animator import Animator
from game.table.cast import Cast
from game.table.layout import Layout, table_layout
from game.table.modes import Mode
from game.table.painter import Cues, TableOptions
from game.table.unseen import draw_totals
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decor import draw_tip
from game.ui.form import Form
from game.ui.geometry import centred, inset
from game.ui.widgets import Button, ControlState, Hotspot, Painting, Widget
from game.words import region_sum


class CloseUps(Protocol):
    """What opens over the table, for a closer look."""

    def unseen(self, position: Position) -> None: ...

    def kingdoms(self, cast: Cast, position: Position, seat: int) -> None: ...


@dataclass
class Refused:
    reason: str
    near: FRect
    seconds: float = 3.0


class Table:
    def __init__(
        self,
        mode: Mode,
        cast: Cast,
        start: Snapshot,
        devices: Devices,
        settings: Settings,
        form: Form,
        close_ups: CloseUps,
    ) -> None:
        self.mode, self.devices, self.form = mode, devices, form
        self.aids = mode.aids or settings
        self.animator = Animator(cast, start, self.aids, devices.play_sound)
        self.refusal: Refused | None = None
        self._close_ups = close_ups

    @property
    def cast(self) -> Cast:
        return self.animator.cast

    @property
    def layout(self) -> Layout:
        return table_layout(self.devices.viewport, self.animator.snapshot.position.rules)

    @property
    def pointer(self) -> Spot | None:
        return self.form.pointer if self.devices.in_use is Device.MOUSE else None

    def animate(self, move: Move, after: Position, large: int, *, by_hand: bool = False) -> None:
        self.animator.animate(move, after, large, by_hand=by_hand)
        if not self.devices.animates:
            self.animator.finish()

    def refuse(self, reason: str, near: FRect) -> None:
        self.refusal = Refused(reason, near)
        self.devices.play_sound("refuse")

    def update(self, seconds: float) -> bool:
        changed = self.animator.update(self.devices.paced(seconds))
        if self.refusal:
            self.refusal.seconds -= seconds
            if self.refusal.seconds <= 0:
                self.refusal, changed = None, True
        return changed

    def close_up_controls(self) -> Iterator[Widget]:
        layout, snapshot = self.layout, self.animator.snapshot
        position = snapshot.position
        if self.aids.unseen_panel and position.rows_to_come:
            tip, show = _("Dominoes not yet seen"), partial(self._close_ups.unseen, position)
            yield Hotspot(layout.deck, "deck", show, _lit, focusable=False, shortcut=Action.DECK, tip=tip)
            if layout.spare:
                yield Painting(layout.spare, lambda canvas, rect: draw_totals(canvas, rect, position))
        if self.aids.enlarge_rivals:
            for seat in range(len(self.cast)):
                if seat != snapshot.large:
                    mat = layout.seat_area(seat, snapshot.large).mat
                    yield Hotspot(mat, f"rival-{seat}", partial(self.enlarge, seat), _zoomable, focusable=False)

    def enlarge(self, seat: int | None = None) -> None:
        """With no seat, the one after the large kingdom's."""
        snapshot = self.animator.snapshot
        seat = (snapshot.large + 1) % len(self.cast) if seat is None else seat
        if self.mode.enlarges_in_place:
            self.animator.finish()
            self.animator.show(self.animator.snapshot.position, seat)
        else:
            self._close_ups.kingdoms(self.cast, snapshot.position, seat)

    def draw(self, canvas: Canvas, cues: Cues) -> None:
        self.animator.draw(
            canvas, self.layout, cues, TableOptions(cues.note, self.mode.shows_rivals, self.mode.shows_deck)
        )

    def draw_tips(self, canvas: Canvas) -> None:
        """Over everything else."""
        if self.refusal:
            draw_tip(canvas, self.refusal.reason, self.refusal.near, theme.ALERT)
        elif self.pointer and not self.animator.step:
            self._draw_tip_at(canvas, self.pointer)

    def _draw_tip_at(self, canvas: Canvas, at: Spot) -> None:
        layout, snapshot = self.layout, self.animator.snapshot
        seat = self.animator.seat_at(layout, at)
        if seat is None or not (self.mode.shows_rivals or seat == snapshot.large):
            return
        kingdom, grid = snapshot.position.kingdoms[seat], self.animator.grid(layout, seat)
        if not layout.seat_area(seat, snapshot.large).mat.collidepoint(at):
            info = plates.PlateInfo.of(snapshot.position, seat, self.aids)
            draw_tip(canvas, plates.summary(self.cast[seat], info), centred(at, 30))
        elif self.aids.region_tips and (region := region_at(kingdom, grid.square(at))):
            mats.draw_lit(canvas, grid, region.squares)
            draw_tip(canvas, region_sum(region), grid.rect(grid.square(at)))
        elif self.aids.mark_holes and grid.square(at) in kingdom.holes:
            draw_tip(canvas, _("No domino can ever fill this square."), grid.rect(grid.square(at)))


def tool(
    rect: FRect,
    icon: str,
    action: Callable[[], object],
    shortcut: Action | None = None,
    *,
    label: str = "",
    tip: str = "",
    enabled: bool = True,
    repeats: bool = False,
) -> Button:
    """A button that never takes the focus, because at the table the arrows and Enter belong to the move."""
    return Button(
        rect,
        icon,
        label,
        action,
        theme.QUIET,
        icon,
        focusable=False,
        shortcut=shortcut,
        tip=tip,
        enabled=enabled,
        repeats=repeats,
    )


def _lit(canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if state.lit:
        canvas.ring(inset(rect, -2), theme.GOLD, 2)


def _zoomable(canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if state.lit:
        badge = FRect(rect.right - 30, rect.bottom - 30, 26, 26)
        canvas.box(badge, theme.TIP)
        canvas.icon("zoom", inset(badge, 4), theme.PARCHMENT)
