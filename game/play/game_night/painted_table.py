"""The players, the rules and the kingdoms that are being entered by hand, to be scored or to set up a position."""

from game.play.game_night.painted_kingdom import PaintedKingdom
from game.play.setup.editable_setup import Seating
from game.play.setup.new_game import Setup


class PaintedTable:
    """A set-up, with a kingdom for each seat that is entered square by square and has its own undo history.

    The kingdoms of players who were dropped by a rule change are kept.
    """

    def __init__(self, setup: Setup) -> None:
        self.seating = Seating(setup)
        self._histories: list[dict[int, list[PaintedKingdom]]] = [{} for _player in setup.players]  # By seat and size.

    def add(self) -> None:
        self.seating.add()
        self._histories += [{} for _player in self.seating.players[len(self._histories) :]]

    def remove(self, seat: int) -> None:
        self.seating.remove(seat)
        del self._histories[seat]

    @property
    def kingdoms(self) -> tuple[PaintedKingdom, ...]:
        return tuple(self._history(seat)[-1] for seat in range(self.seating.rules.players))

    @property
    def counted_kingdoms(self) -> tuple[PaintedKingdom, ...]:
        """The kingdoms to score. An expansion's pieces, such as giants or gems, are left out unless it is on."""
        rules = self.seating.rules
        return tuple(each.under(rules) for each in self.kingdoms)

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
        if joins or kingdom.contents == history[-1].contents:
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
