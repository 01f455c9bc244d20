"""Laying the domino in hand, or discarding one that fits nowhere."""

import math
from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.play.names import addressed
from game.rules import CASTLE, Discard, Move, Pick, Place, Position
from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM, given_up
from game.rules.scoring import gain
from game.shell import keys
from game.shell.intents import ARROWS, TABS, Action, Device, Intent, Point, Press, Release, Signal, Spot, Wheel
from game.table import ghost
from game.table.grid import Grid
from game.table.layout import ROW_CELL
from game.table.painter import Slots
from game.table.pieces import draw_domino
from game.table.table import Table
from game.table.tiles import turn_of
from game.table.turns.aim import Aim, centre
from game.table.turns.turn import OfferMove, Turn
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decor import draw_tip
from game.ui.geometry import centred, columns, inset
from game.ui.tween import Tween
from game.ui.widgets import Button, Widget

_SNAP, _SPIN = 0.09, 0.16
_SLACK = 12  # A click this near the frame still counts as inside it.


class Discarding(Turn):
    def heading(self) -> str:
        return addressed(self.name, _("{name}, this domino does not fit"), _("This domino does not fit")).format(
            name=self.name
        )

    def advice(self) -> str:
        if self.position.rules.sudden_end and not self.position.ended_suddenly:
            return _("It fits nowhere in your kingdom, so you must discard it. That makes this round the last.")
        return _("No free spot lets it touch the castle or its own terrain, so you must discard it.")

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


class Placing(Turn):
    def __init__(self, table: Table, position: Position, offer: OfferMove) -> None:
        super().__init__(table, position, offer)
        self.domino = position.this_row[position.turn].domino
        legal = [move for move in position.legal_moves if isinstance(move, Place)]
        start = min(legal, key=lambda place: (math.dist(centre(place), CASTLE), turn_of(place)))
        self.aim = Aim(legal, self.kingdom.reach, start, turns_itself=self.aids.auto_turn)
        self._pinned = self._dragging = False
        if table.pointer:
            self._point(table.pointer)
            start = self.aim.place
        self._x, self._y = (Tween(value, _SNAP) for value in centre(start))
        self._spin = Tween(turn_of(start), _SPIN)

    @property
    def grid(self) -> Grid:
        return self.table.layout.grid(self.kingdom, self.position.mover, self.position.mover)

    @property
    def _by_touch(self) -> bool:
        return self.table.devices.input.by_touch

    def heading(self) -> str:
        return addressed(self.name, _("{name}, place your domino"), _("Your turn: place your domino")).format(
            name=self.name
        )

    def advice(self) -> str:
        device = self.table.devices.in_use
        if device is Device.GAMEPAD:
            return _("Move it with the stick, turn it with X, and lay it with A. LB and RB show each spot that fits.")
        if device is Device.KEYBOARD:
            return _("Arrows move it, R turns it, and Enter lays it. Tab shows each spot that fits.")
        if self._by_touch and self._pinned:
            return _("Tap the domino again to lay it, or tap another spot.")
        if self._by_touch:
            return _("Tap a spot in your kingdom to try the domino there. The Turn button turns it.")
        if self._pinned:
            return _("Click the domino again to lay it, or click another spot.")
        if not self.kingdom.land:
            words = _("Click beside your castle to lay it. Your kingdom may grow any way, up to {size}×{size} squares.")
            return words.format(size=self.kingdom.size)
        if keys.ON_MAC:
            return _("Click in your kingdom to lay it. Ctrl+click, scrolling or R turns it.")
        return _("Click in your kingdom to lay it. A right click, the wheel or R turns it.")

    def glowing(self) -> Slots:
        return ((0, self.position.turn),)

    def widgets(self) -> Iterator[Widget]:
        rect = self.table.layout.action
        turn = partial(self._turn, 1)
        if self._pinned:
            rect, lay = columns(rect, 2)
            yield Button(lay, "lay", "", self._lay, theme.PRIMARY, "check", focusable=False, sound="", tip=_("Lay it"))
        label = "" if self._pinned else _("Turn")
        yield Button(rect, "turn", label, turn, theme.PLAIN, "rotate", focusable=False, repeats=True, sound="")

    def suggest(self, move: Move) -> None:
        super().suggest(move)
        if isinstance(move, Place):
            self.aim.go_to(move)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Point(at):
                self._point(at)
            case Press(at):
                return self._press(at)
            case Release(at) if self._dragging:
                self._dragging = False
                return self._over_mat(at) and self._press(at)
            case Signal.UNFOCUSED:
                self._dragging = False
            case Wheel(steps, True):
                self._turn(1 if steps > 0 else -1)
            case Action():
                return self._act(intent)
        return False

    def _act(self, action: Action) -> bool:
        if action in (Action.TURN, Action.TURN_BACK):
            self._turn(1 if action is Action.TURN else -1)
        elif action in ARROWS:
            self.aim.move(*ARROWS[action])
        elif action in TABS:
            self.aim.step(TABS[action])
        elif action is Action.CONFIRM:
            self._lay()
        else:
            return False
        return True

    def is_over_ghost(self, at: Spot | None) -> bool:
        place = self.aim.place
        return at is not None and place in self.aim.legal and self.grid.under(place).collidepoint(at)

    def _over_mat(self, at: Spot | None) -> bool:
        return at is not None and self.table.layout.large.mat.collidepoint(at)

    def _point(self, at: Spot) -> None:
        if self._over_mat(at) and not self._pinned:
            if isinstance(self.suggested, Place) and self.grid.under(self.suggested).collidepoint(at):
                self.aim.go_to(self.suggested)
            else:
                self.aim.point(self.grid.spot(at))

    def _press(self, at: Spot) -> bool:
        if self.table.layout.slots[0][self.position.turn].collidepoint(at):
            self._dragging, self._pinned = True, False
            return True
        for rect, slot in zip(self.table.layout.slots[1], self.position.next_row, strict=False):
            if rect.collidepoint(at):
                self.offer(Pick(slot.domino.number), rect)  # Too early, and the rules say so.
                return True
        if not self._over_mat(at):
            return False
        confirmed = self._pinned and self.grid.under(self.aim.place).collidepoint(at)
        near_frame = inset(self.grid.around(self.kingdom.reach), -_SLACK).collidepoint(at)
        if not near_frame and (overflow := self.kingdom.overflow(self.grid.square(at))):
            self.table.refuse(str(overflow), centred(at, 20))
            return True
        if not confirmed:
            self._pinned = False
            self._point(at)
        aims_first = self.aids.confirm_placement or self._by_touch  # A finger cannot hover to see the ghost.
        if aims_first and not confirmed and self.aim.place in self.aim.legal:
            self._pinned = True
        else:
            self._lay()
        return True

    def _turn(self, quarters: int) -> None:
        self.aim.turn(quarters, about_pointer=self._over_mat(self.table.form.pointer) and self._follows_mouse)
        self.table.devices.play_sound("turn")

    @property
    def _follows_mouse(self) -> bool:
        at = self.table.form.pointer
        return at is not None and not self._pinned and inset(self.grid.under(self.aim.place), -20).collidepoint(at)

    def _lay(self) -> None:
        self.offer(self.aim.place, self.grid.under(self.aim.place))

    def update(self, seconds: float) -> bool:
        x, y = centre(self.aim.place)
        self._x.send(x)
        self._y.send(y)
        quarters = (turn_of(self.aim.place) - self._spin.target + 1) % 4 - 1  # The short way round.
        self._spin.send(self._spin.target + quarters)
        return self._x.advance(seconds) | self._y.advance(seconds) | self._spin.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        grid, place, at = self.grid, self.aim.place, self.table.form.pointer
        if self.aids.legal_spots:
            ghost.draw_spots(canvas, grid, self.kingdom, self.domino, self.aim.legal)
        if isinstance(self.suggested, Place):
            ghost.draw_suggestion(canvas, grid, self.domino, self.suggested, theme.SKY, 0.6)
        if self._dragging and at and not self._over_mat(at):
            draw_domino(canvas, self.domino, at, ROW_CELL, turn=self._spin.value, lift=12)
            return
        legal = place in self.aim.legal
        points = gain(self.kingdom, self.domino, place) if legal and self.aids.live_scores else None
        spot = grid.point((self._x.value, self._y.value))
        rect = ghost.draw_ghost(canvas, self.domino, spot, grid.cell, self._spin.value, legal=legal, gain=points)
        if place == self.suggested:
            ghost.draw_pointer(canvas, inset(rect, -3), theme.SKY, grid.cell * 0.14)
        if legal and self.aids.bonus_warnings and (warning := self._warning(place)):
            draw_tip(canvas, warning, rect, theme.ALERT, self.table.layout.large.mat)

    def _warning(self, place: Place) -> str:
        position, seat = self.position, self.position.mover
        standing = (bonus for bonus in position.rules.bonuses if position.may_earn(bonus, seat))
        lost = given_up(
            standing, self.kingdom, self.kingdom.with_domino(self.domino, place), len(position.discards[seat])
        )
        if lost == (MIDDLE_KINGDOM, HARMONY):
            return _("Gives up Middle Kingdom and Harmony")
        return "\n".join(_(bonus.warning) for bonus in lost)
