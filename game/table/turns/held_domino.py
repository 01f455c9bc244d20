"""A domino that the player is moving over their kingdom, by mouse, touch, keyboard or gamepad."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.rules import CASTLE, Domino, Place
from game.system.input_intents import ARROWS, TABS, Action, Intent, Point, Press, Spot, Wheel
from game.table.drawing.tile_images import turn_of
from game.table.turns.base_turn import Turn
from game.table.turns.domino_aim import Aim, centre
from game.ui.geometry import inset
from game.ui.tween import Tween

_SNAP, _SPIN = 0.09, 0.16


class HeldDomino:
    """A domino that the player is positioning. It handles their input, and slides smoothly to where they point."""

    def __init__(self, turn: Turn, domino: Domino, legal: Sequence[Place], put_down: Callable[[Place], None]) -> None:
        """Starts the domino where the player had planned to put it, or else under the mouse, or else beside the castle.

        `legal` lists the allowed placements, and `put_down` is called with the one that the player confirms.
        """
        self.domino, self._turn, self._table, self._put_down = domino, turn, turn.table, put_down
        self.is_pinned = False  # Whether it is fixed in place, waiting for a confirming click.
        self.is_on_mat = True
        self.favourite: Place | None = None  # It snaps to this whenever the mouse is over it.
        nearest = min(legal, key=lambda place: (math.dist(centre(place), CASTLE), turn_of(place)))
        self.aim = Aim(legal, turn.kingdom.next_reach, nearest, turns_itself=turn.aids.auto_turn)
        if (pencilled := self._table.pencilled.get(domino.number)) in legal and pencilled:
            self.prefer(pencilled)
        elif self._table.pointer:
            self._point(self._table.pointer)
        self._x, self._y = (Tween(value, _SNAP) for value in centre(self.aim.place))
        self._spin = Tween(turn_of(self.aim.place), _SPIN)

    @property
    def rect(self) -> FRect:
        return self._turn.grid.under(self.aim.place)

    @property
    def pose(self) -> tuple[Spot, float]:
        """The domino's centre on screen and its rotation in quarter turns, as it slides to where it is aimed."""
        return self._turn.grid.point((self._x.value, self._y.value)), self._spin.value

    def keep_off_mat(self) -> None:
        """Hides the domino that is to be placed until the player moves it.

        It then appears on the castle, so that its starting position does not reveal a legal placement.
        """
        self.is_on_mat = False
        self.aim.point(CASTLE)

    def prefer(self, place: Place) -> None:
        self.favourite, self.is_on_mat = place, True
        self.aim.go_to(place)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Point(at):
                self._point(at)
                return False
            case Press(at) if self._turn.mat.collidepoint(at):
                self.press(at)
            case Wheel(steps, True):
                self.rotate(1 if steps > 0 else -1)
            case Action.TURN | Action.TURN_BACK:
                self.rotate(1 if intent is Action.TURN else -1)
            case Action.CONFIRM if self.is_on_mat:
                self.put_down()
            case Action.CONFIRM:
                pass
            case Action() if intent in ARROWS:
                self.aim.move(*ARROWS[intent])
            case Action() if intent in TABS:
                self.aim.step(TABS[intent])
            case _:
                return False
        self.is_on_mat = True
        return True

    def press(self, at: Spot) -> None:
        confirmed = self.is_pinned and self.rect.collidepoint(at)
        if not confirmed:
            self.is_pinned = False
            self._point(at)
        aims_first = self._turn.aids.confirm_placement or self._table.devices.input.by_touch  # A finger cannot hover.
        if aims_first and not confirmed and self.aim.place in self.aim.legal:
            self.is_pinned = True
        else:
            self.put_down()

    def put_down(self) -> None:
        self._put_down(self.aim.place)

    def rotate(self, quarters: int) -> None:
        at = self._table.form.pointer
        under_mouse = (
            at is not None and not self.is_pinned and inset(self.rect, -20).clip(self._turn.mat).collidepoint(at)
        )
        self.favourite, self.is_on_mat = None, True
        self.aim.turn(quarters, about_pointer=under_mouse)
        self._table.devices.play_sound("turn")

    def update(self, seconds: float) -> bool:
        x, y = centre(self.aim.place)
        self._x.send(x)
        self._y.send(y)
        quarters = (turn_of(self.aim.place) - self._spin.target + 1) % 4 - 1  # The short way round.
        self._spin.send(self._spin.target + quarters)
        return self._x.advance(seconds) | self._y.advance(seconds) | self._spin.advance(seconds)

    def _point(self, at: Spot) -> None:
        if self._turn.mat.collidepoint(at) and not self.is_pinned:
            self.is_on_mat = True
            if self.favourite and self._turn.grid.under(self.favourite).collidepoint(at):
                self.aim.go_to(self.favourite)
            else:
                self.aim.point(self._turn.grid.spot(at))
