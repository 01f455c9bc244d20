"""The turn in which a person may send a rival one of the giants that cover their crowns.

It follows the placing of a domino that bears a footprints symbol.
"""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.display_text import refusal_text
from game.i18n import _, ngettext
from game.play.giant_appearance import looks_on
from game.play.move_points import rivals_stake
from game.play.player_names import addressed
from game.rules import CASTLE, Keep, Move, Position, Refusal, Send, Square
from game.system.input_intents import Device, Intent, Press, Release, Signal, Spot
from game.table.drawing.placement_preview import draw_highlight_ring
from game.table.drawing.points_gained_badge import draw_price_tag
from game.table.giants import giant_sprites
from game.table.giants.base_giant_turn import GiantTurn
from game.table.table_painter import Slots
from game.table.table_view import Table
from game.table.turns.base_turn import OfferMove
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.widgets import Button, Hotspot, Widget


class SendTurn(GiantTurn):
    """Takes a person's input while they choose a giant and a rival to send it to, or choose to send none.

    One giant is always selected, so that a single click on a rival makes the move.
    """

    def __init__(self, table: Table, position: Position, offer: OfferMove) -> None:
        super().__init__(table, position, offer)
        sends = [move for move in position.legal_moves if isinstance(move, Send)]
        self._rivals = {seat: rivals_stake(position, seat) for seat in sorted({move.seat for move in sends})}
        self._sends = {move.square: move for move in sorted(sends, key=lambda move: move.square[::-1])}
        self.chosen = max(self._sends.values(), key=self.stake).square
        self.pinned: int | None = None  # The chosen rival's seat, while it waits for a confirming click.
        self.is_dragging = False

    @staticmethod
    def key_of(square: Square) -> str:
        return f"giant-on-{square}"

    def heading(self) -> str:
        return addressed(self.name, _("{name}, send a giant away?"), _("Send a giant away?")).format(name=self.name)

    def advice(self) -> str:
        if self.pinned is not None:
            return _("Choose them again to send the giant, or choose another rival.")
        if len(self._sends) > 1:
            return _(
                "The giant with the footprints goes to the rival that you choose. To send another, choose it first."
            )
        return _("Choose a glowing rival to get your giant. Your crown then counts again.")

    @property
    def is_urgent(self) -> bool:
        return self.pinned is not None

    def glowing(self) -> Slots:
        return ()

    @property
    def room_for_notes(self) -> FRect:
        """The rectangle for tooltips, which is over the rows: they play no part in this turn.

        The usual place, at the foot of the middle column, holds the "Send no giant" button.
        """
        middle, message = self.table.layout.middle, self.table.layout.message
        return FRect(middle.x, middle.y, middle.width, message.top - middle.y - 4)

    def _card(self, seat: int) -> FRect:
        return self.table.layout.seats[seat].card

    def widgets(self) -> Iterator[Widget]:
        for square in self._sends:
            yield self.square_control(
                square, self.key_of(square), partial(self._choose, square), default=square == self.chosen
            )
        for seat in range(len(self.table.cast)):
            if seat != self.position.mover:
                can = seat in self._rivals
                yield Hotspot(
                    self._card(seat),
                    f"rival-{seat}",
                    partial(self._send_to, seat),
                    focusable=can,
                    follows_mouse=can,
                    sound="",
                )
        if self.is_shown():
            rect = self.table.layout.action
            yield Button(rect, str(Keep()), _("Send no giant"), partial(self.offer, Keep(), rect), follows_mouse=True)

    def _choose(self, square: Square) -> None:
        self.chosen, self.pinned = square, None
        self.table.devices.play_sound("pick")
        if self.table.devices.in_use is not Device.MOUSE:
            hinted = self.suggested.seat if isinstance(self.suggested, Send) else min(self._rivals)
            self.table.form.focus = f"rival-{hinted}"

    def _send_to(self, seat: int) -> None:
        if self.aims_first and self.pinned != seat and seat in self._rivals:
            self.pinned = seat
        else:
            self.offer(Send(self.chosen, seat), self._card(seat))

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at) if self.mat.collidepoint(at):
                if (square := self.grid.square(at)) in self._sends:
                    self._choose(square)
                    self.is_dragging = True
                else:
                    self.table.refuse(refusal_text(Refusal.NO_GIANT_THERE), self.grid.rect(square).clip(self.mat))
                return True
            case Press(at) if self._card(self.position.mover).collidepoint(at):
                self.offer(Send(self.chosen, self.position.mover), self.table.layout.seats[self.position.mover].plate)
            case Press(at) if self.rows.collidepoint(at):
                self.table.refuse(refusal_text(Refusal.SEND_FIRST), self.grid.rect(self.chosen))
            case Release(at) if self.is_dragging:
                self.is_dragging = False
                for seat in range(len(self.table.cast)):
                    if seat != self.position.mover and self._card(seat).collidepoint(at):
                        self.offer(Send(self.chosen, seat), self._card(seat))
                return True
            case Signal.UNFOCUSED | Signal.MOUSE_LEFT:
                self.is_dragging = False
            case _:
                pass
        return False

    def update(self, seconds: float) -> bool:
        """Selects the giant with the keyboard or gamepad focus for sending. Returns whether the selection changed."""
        square = None if self.table.devices.in_use is Device.MOUSE else self._lit_giant
        if square is None or square == self.chosen:
            return False
        self.chosen = square
        return True

    def suggest(self, move: Move) -> None:
        super().suggest(move)
        if isinstance(move, Send):
            self.chosen = move.square
        self.table.form.focus = f"rival-{move.seat}" if isinstance(move, Send) else str(move)

    def spot_of(self, move: Move) -> Spot | None:
        if not isinstance(move, Send):
            return self.table.layout.action.right - 8, self.table.layout.action.bottom - 8
        if move.square != self.chosen:
            return self.spot_on(move.square)
        return self.table.layout.seats[move.seat].mat.center

    @property
    def _lit_rival(self) -> int | None:
        key = self.lit.key if self.lit else None
        return next((seat for seat in self._rivals if f"rival-{seat}" == key), self.pinned)

    @property
    def _lit_giant(self) -> Square | None:
        key = self.lit.key if self.lit else None
        return next((square for square in self._sends if self.key_of(square) == key), None)

    @property
    def _look(self) -> int:
        snapshot, seat = self.table.snapshot, self.position.mover
        return looks_on(snapshot.position.kingdoms[seat], snapshot.skins.seated[seat], self.chosen)[-1]

    def draw(self, canvas: Canvas) -> None:
        grid = self.grid
        self.draw_choices(canvas, self._sends)
        self.draw_region(canvas, self._lit_giant or self.chosen)
        chosen, side = grid.rect(self.chosen), max(20, grid.cell * 0.42)
        draw_highlight_ring(canvas, chosen, theme.GOLD_LIGHT, grid.cell * 0.1)
        canvas.sprite("mark-footprints", centred((chosen.x + side * 0.45, chosen.bottom - side * 0.45), side))
        for square, move in self._sends.items():
            self.draw_points_badge(canvas, square, move)
        for seat in self._rivals:
            line = 7 if seat == self._lit_rival else 3.5
            canvas.ring(inset(self._card(seat), -3), "#FFB92E", line, 16)
            canvas.ring(inset(self._card(seat), -2), "#FFF3C0", line - 2, 15)
            self._draw_price(canvas, seat)
        if isinstance(self.suggested, Send):
            draw_highlight_ring(canvas, grid.rect(self.suggested.square), theme.SKY)
            draw_highlight_ring(canvas, inset(self._card(self.suggested.seat), 1), theme.SKY, 14)
        elif self.suggested:
            draw_highlight_ring(canvas, inset(self.table.layout.action, -2), theme.SKY)

    def _draw_price(self, canvas: Canvas, seat: int) -> None:
        """Shows what a giant would cost a rival. It goes on their castle, where it hides no crown and no face."""
        if self.table.shows_stakes:
            castle = self.table.grid(seat).rect(CASTLE)
            canvas.sprite("mark-giant", FRect(castle.topleft, (castle.width * 0.55, castle.height * 0.55)))
            draw_price_tag(canvas, self._rivals[seat][0], castle, cost=True)

    def draw_over(self, canvas: Canvas) -> None:
        at = self.table.form.pointer
        if self.table.refusal:
            return
        if (seat := self._lit_rival) is not None:
            self._draw_threat(canvas, seat)
        elif square := self._lit_giant:
            self.draw_score_change(canvas, square, self.kingdom.without_giant(square))
        if self.is_dragging and at and not self.grid.rect(self.chosen).collidepoint(at):
            giant_sprites.draw_standing(canvas, self._look, (at[0], at[1] + 20), giant_sprites.WAITING_HEIGHT, lift=10)

    def _draw_threat(self, canvas: Canvas, seat: int) -> None:
        stake, square = self._rivals[seat]
        words = _("Send the giant to {name}.").format(name=self.table.cast[seat].name)
        if self.aids.live_scores:
            grid = self.table.grid(seat)
            giant_sprites.draw_seated(
                canvas, self._look, giant_sprites.perch(grid, self.position.kingdoms[seat], square), 0.85
            )
            draw_highlight_ring(canvas, inset(grid.rect(square), 1), theme.GOLD_LIGHT, grid.cell * 0.1)
            words += "\n" + _threat_in_words(stake)
        self.draw_note(canvas, words)


def _threat_in_words(stake: int) -> str:
    if stake > 0:
        words = ngettext("It could win them {count} point!", "It could win them {count} points!", stake)
    elif stake:
        words = ngettext("It costs them at least {count} point.", "It costs them at least {count} points.", -stake)
    else:
        words = _("It may cost them nothing.")
    return words.format(count=abs(stake))
