"""The state of Game night, which scores a game played with a real box: its players, rules and entered kingdoms."""

from dataclasses import replace

from game.play.game_night.painted_kingdom import PaintedKingdom
from game.play.setup.editable_setup import Seating
from game.play.setup.new_game import Setup
from game.rules import Player, Rules


class GameNight:
    """The data for scoring a game played with physical dominoes: its players, its rules and their typed-in kingdoms.

    Each kingdom has its own undo history.
    """

    def __init__(self, last: Setup) -> None:
        """Starts with empty kingdoms, and the human players from `last`, the set-up of the previous game."""
        people = [replace(p, head_start=0, extra={}, elsewhere=False) for p in last.players if p.is_human][:4]
        players = (*people, *[Player("")] * (2 - len(people)))
        self.seating = Seating(Setup(players, Rules(len(players), row=Rules.usual_row(len(players)))))
        self._histories: list[dict[int, list[PaintedKingdom]]] = [{} for _player in players]  # By seat, then by size.

    def add(self) -> None:
        self.seating.add()
        self._seat_people()

    def remove(self, seat: int) -> None:
        self.seating.remove(seat)
        del self._histories[seat]

    def _seat_people(self) -> None:
        """Makes every player human, and gives each new player an undo history for entering their kingdom.

        The kingdoms of players who were dropped by a rule change are kept.
        """
        for seat in range(len(self.seating.players)):
            self.seating.set_human(seat, True)
        self._histories += [{} for _player in self.seating.players[len(self._histories) :]]

    @property
    def kingdoms(self) -> tuple[PaintedKingdom, ...]:
        return tuple(self._history(seat)[-1] for seat in range(self.seating.rules.players))

    @property
    def counted_kingdoms(self) -> tuple[PaintedKingdom, ...]:
        """The kingdoms to score. Giants (pieces that cancel crowns) are left out unless their expansion is on."""
        giants = self.seating.is_on("giants")
        return tuple(replace(each, giants=()) if each.giants and not giants else each for each in self.kingdoms)

    @property
    def has_paint(self) -> bool:
        return any(kingdom.paint for kingdom in self.kingdoms)

    def _history(self, seat: int) -> list[PaintedKingdom]:
        size = self.seating.rules.size
        return self._histories[seat].setdefault(size, [PaintedKingdom(size)])

    def paint(self, seat: int, kingdom: PaintedKingdom, *, joins: bool = False) -> None:
        """Replaces a seat's kingdom, as a step that can be undone.

        If `joins` is true, or only the cursor has moved, the change is merged into the previous step.
        """
        history = self._history(seat)
        if joins or (kingdom.paint, kingdom.giants) == (history[-1].paint, history[-1].giants):
            history.pop()
        history.append(kingdom)

    def can_undo(self, seat: int) -> bool:
        return len(self._history(seat)) > 1

    def undo(self, seat: int) -> None:
        if self.can_undo(seat):
            self._history(seat).pop()

    def clear(self) -> None:
        for seat, kingdom in enumerate(self.kingdoms):
            self.paint(seat, PaintedKingdom(kingdom.size))
