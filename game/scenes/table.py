"""The table, as play, replays, reviews and lessons share it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.i18n import _, ngettext
from game.rules import Move, Pick, Place, Position, Region
from game.rules.scoring import gain, regions
from game.scenes.director import Director
from game.scenes.kingdoms import KingdomsScene
from game.scenes.scene import Scene
from game.scenes.unseen import UnseenScene, draw_totals
from game.session.settings import Settings
from game.shell.intents import Action, Device, Intent, Spot
from game.table import mats, plates
from game.table.beats import Still
from game.table.cast import Cast
from game.table.layout import Layout, table_layout
from game.table.painter import Cues, Slots, Trim
from game.table.plates import Message
from game.table.view import TableView
from game.table.words import region_sum
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decor import draw_tip
from game.ui.geometry import centred, inset
from game.ui.widgets import Button, Hotspot, Painting, Touch, Widget


@dataclass
class Refused:
    reason: str
    near: FRect
    seconds: float = 3.0


class TableScene(Scene):
    def __init__(
        self, director: Director, cast: Cast, position: Position, large: int, aids: Settings | None = None
    ) -> None:
        super().__init__(director)
        self.settings = aids or director.settings
        self.view = TableView(cast, Still.of(position, large), self.settings, director.play_sound)
        self.rules = position.rules
        self.refusal: Refused | None = None

    @property
    def cast(self) -> Cast:
        return self.view.cast

    @property
    def layout(self) -> Layout:
        return table_layout(self.director.viewport, self.rules)

    @property
    def pointer(self) -> Spot | None:
        return self.form.pointer if self.director.device is Device.MOUSE else None

    def heading(self) -> tuple[str, int | None]:
        """The ribbon's words, and the seat whose shield goes beside them."""
        raise NotImplementedError

    def trim(self) -> Trim:
        return Trim()

    def message(self) -> Message | None:
        return None

    def glowing(self) -> Slots:
        return ()

    def draw_marks(self, canvas: Canvas) -> None:
        """Whatever lies on the kingdoms and the rows."""

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.layout, Cues(*self.heading(), self.message(), self.glowing()), self.trim())
        self.draw_marks(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.refusal:
            draw_tip(canvas, self.refusal.reason, self.refusal.near, theme.ALERT)
        elif self.pointer and not self.view.beat:
            self.draw_tips(canvas, self.pointer)

    def refuse(self, reason: str, near: FRect) -> None:
        self.refusal = Refused(reason, near)
        self.director.play_sound("refuse")

    def update(self, seconds: float) -> bool:
        changed = self.view.update(self.director.paced(seconds))
        if self.refusal:
            self.refusal.seconds -= seconds
            if self.refusal.seconds <= 0:
                self.refusal, changed = None, True
        return changed

    def animate(self, move: Move, after: Position, large: int, *, by_hand: bool = False) -> None:
        self.view.animate(move, after, large, by_hand=by_hand)
        if not self.director.animates:
            self.view.finish()

    def aids(self, *, totals: bool = True) -> Iterator[Widget]:
        """The ways to look closer: at the dominoes not yet seen, and at the kingdoms."""
        layout, position = self.layout, self.view.still.position
        if self.settings.unseen_panel and position.rows_to_come:
            tip = _("Dominoes not yet seen")
            yield Hotspot(layout.deck, "deck", self.show_unseen, _lit, focusable=False, shortcut=Action.DECK, tip=tip)
            if layout.spare and totals:
                yield Painting(layout.spare, lambda canvas, rect: draw_totals(canvas, rect, position))
        if self.settings.enlarge_rivals:
            for seat in range(len(self.cast)):
                if seat != self.view.still.large:
                    yield Hotspot(
                        layout.station(seat, self.view.still.large).mat,
                        f"rival-{seat}",
                        partial(self.show_kingdoms, seat),
                        _zoomable,
                        focusable=False,
                    )

    def handle(self, intent: Intent) -> None:
        if intent is Action.KINGDOMS and self.settings.enlarge_rivals:
            self.show_kingdoms()
        else:
            super().handle(intent)

    def show_unseen(self) -> None:
        self.director.push(UnseenScene(self.director, self.view.still.position))

    def show_kingdoms(self, seat: int | None = None) -> None:
        seat = (self.view.still.large + 1) % len(self.cast) if seat is None else seat
        self.director.push(KingdomsScene(self.director, self.cast, self.view.still.position, seat))

    def draw_tips(self, canvas: Canvas, at: Spot) -> None:
        layout, still = self.layout, self.view.still
        if (seat := self.view.seat_at(layout, at)) is None:
            return
        station, grid = layout.station(seat, still.large), self.view.grid(layout, seat)
        if not station.mat.collidepoint(at):
            standing = plates.Standing.of(still.position, seat, self.settings)
            draw_tip(canvas, plates.summary(self.cast[seat], standing), centred(at, 30))
        elif self.settings.region_tips and (region := region_at(still.position, seat, grid.square(at))):
            mats.draw_lit(canvas, grid, region.squares)
            draw_tip(canvas, region_sum(region), grid.rect(grid.square(at)))
        elif self.settings.mark_holes and grid.square(at) in still.position.kingdoms[seat].holes:
            draw_tip(canvas, _("No domino can ever fill this square."), grid.rect(grid.square(at)))


def region_at(position: Position, seat: int, square: tuple[int, int]) -> Region | None:
    return next((region for region in regions(position.kingdoms[seat]) if square in region.squares), None)


def told(name: str, before: Position, move: Move, *, points: bool = True) -> str:
    """A move in words."""
    if isinstance(move, Pick):
        return _("{name} picks domino {number}.").format(name=name, number=move.number)
    domino = before.this_row[before.turn].domino
    number = domino.number
    if isinstance(move, Place) and not points:
        return _("{name} lays domino {number}.").format(name=name, number=number)
    if isinstance(move, Place):
        gained = gain(before.kingdoms[before.mover], domino, move)
        words = ngettext(
            "{name} lays domino {number} for {count} point.", "{name} lays domino {number} for {count} points.", gained
        )
        return words.format(name=name, number=number, count=gained)
    if before.rules.sudden_end and not before.ended_suddenly:
        return _("{name} must discard domino {number}, so this round is the last.").format(name=name, number=number)
    return _("{name} must discard domino {number}: it fits nowhere.").format(name=name, number=number)


def tool(
    rect: FRect,
    icon: str,
    action: Callable[[], object],
    shortcut: Action | None = None,
    *,
    label: str = "",
    tip: str = "",
    enabled: bool = True,
) -> Button:
    """A button that never takes the focus, because at the table the arrows and Enter belong to the move."""
    return Button(
        rect, icon, label, action, theme.QUIET, icon, focusable=False, shortcut=shortcut, tip=tip, enabled=enabled
    )


def _lit(canvas: Canvas, rect: FRect, touch: Touch) -> None:
    if touch.lit:
        canvas.ring(inset(rect, -2), theme.GOLD, 2)


def _zoomable(canvas: Canvas, rect: FRect, touch: Touch) -> None:
    if touch.lit:
        badge = FRect(rect.right - 30, rect.bottom - 30, 26, 26)
        canvas.box(badge, theme.TIP)
        canvas.icon("zoom", inset(badge, 4), theme.PARCHMENT)
