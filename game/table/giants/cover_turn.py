"""The turn in which a person chooses which of their crowns a newly arrived giant will cover, and so cancel."""

from collections.abc import Iterator
from functools import partial

from game.display_text import refusal_text
from game.i18n import _
from game.play.player_names import addressed
from game.rules import Cover, Move, Refusal, Square
from game.system.input_intents import Device, Intent, Press, Release, Signal, Spot
from game.table.drawing.placement_preview import draw_highlight_ring
from game.table.giants import giant_sprites
from game.table.giants.base_giant_turn import GiantTurn
from game.table.layout.table_layout import pick_area
from game.table.table_painter import Slots
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets import Widget


class CoverTurn(GiantTurn):
    """Takes a person's input while they choose which of their crowns a giant will cover."""

    pinned: Square | None = None  # The chosen square, while it waits for a confirming click.
    is_dragging = False

    @property
    def _sender(self) -> str | None:
        seat = self.position.acting_seat
        return None if seat is None or self.position.receiver is None else self.table.cast[seat].name

    def heading(self) -> str:
        if self._sender:
            words = addressed(self.name, _("{name}, you get a giant!"), _("You get a giant!"))
        else:
            words = addressed(self.name, _("{name}, cover a crown"), _("Your turn: cover a crown"))
        return words.format(name=self.name)

    def advice(self) -> str:
        if self.pinned:
            return _("Choose it again to put the giant there, or choose another crown.")
        if self._sender:
            words = _("{sender} sends you a giant. Choose a crown for it, and then their turn goes on.")
            return words.format(sender=self._sender)
        if self.table.devices.in_use is Device.MOUSE and not self.table.devices.input.by_touch:
            return _("Click a glowing square. The giant sits on one of its crowns, which no longer counts.")
        return _("Choose a glowing square. The giant sits on one of its crowns, which no longer counts.")

    @property
    def is_urgent(self) -> bool:
        return self._sender is not None or self.pinned is not None

    def glowing(self) -> Slots:
        return ((0, self.position.turn),)

    def widgets(self) -> Iterator[Widget]:
        moves = [Cover(square) for square in sorted(self.kingdom.free_crowns, key=lambda square: square[::-1])]
        cheapest = max(moves, key=self.stake)
        for move in moves:
            yield self.square_control(move.square, str(move), partial(self._choose, move), default=move == cheapest)

    def _choose(self, move: Cover) -> None:
        if self.aims_first and self.pinned != move.square:
            self.pinned = move.square
        else:
            self.offer(move, self.grid.rect(move.square))

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at) if pick_area(self.table.layout.slots[0][self.position.turn]).collidepoint(at):
                self.is_dragging = True
                return True
            case Press(at) if self.table.form.control_at(at) is None:
                self._refuse_at(at)
            case Release(at) if self.is_dragging:
                self.is_dragging = False
                if self.mat.collidepoint(at):
                    square = self.grid.square(at)
                    self.offer(Cover(square), self.grid.rect(square).clip(self.mat))
                return True
            case Signal.UNFOCUSED | Signal.MOUSE_LEFT:
                self.is_dragging = False
            case _:
                pass
        return False

    def _refuse_at(self, at: Spot) -> None:
        if self.mat.collidepoint(at):
            self.table.refuse(refusal_text(Refusal.NO_FREE_CROWN), self.grid.rect(self.grid.square(at)).clip(self.mat))
        elif self.rows.collidepoint(at):
            self.table.refuse(refusal_text(Refusal.COVER_FIRST), self.table.layout.slots[0][self.position.turn])
        elif any(area.mat.collidepoint(at) for area in self.table.layout.seats):
            self.table.refuse(_("This giant sits in your own kingdom."), self.mat)

    def suggest(self, move: Move) -> None:
        super().suggest(move)
        self.table.form.focus = str(move)

    def spot_of(self, move: Move) -> Spot | None:
        return self.spot_on(move.square) if isinstance(move, Cover) else None

    @property
    def _considered(self) -> Square | None:
        key = self.lit.key if self.lit else None
        return next((square for square in self.kingdom.free_crowns if str(Cover(square)) == key), self.pinned)

    @property
    def _look(self) -> int:
        return self.table.snapshot.skins.waiting

    def draw(self, canvas: Canvas) -> None:
        self.draw_choices(canvas, self.kingdom.free_crowns)
        if square := self._considered:
            self.draw_region(canvas, square)
            giant_sprites.draw_seated(canvas, self._look, giant_sprites.perch(self.grid, self.kingdom, square), 0.85)
        if isinstance(self.suggested, Cover):
            draw_highlight_ring(canvas, self.grid.rect(self.suggested.square), theme.SKY)
        for each in self.kingdom.free_crowns:
            self.draw_points_badge(canvas, each, Cover(each))

    def draw_over(self, canvas: Canvas) -> None:
        if self.is_dragging and (at := self.table.form.pointer):
            giant_sprites.draw_standing(canvas, self._look, (at[0], at[1] + 20), giant_sprites.WAITING_HEIGHT, lift=10)
        elif (square := self._considered) and not self.table.refusal:
            self.draw_score_change(canvas, square, self.kingdom.with_giant(square))
