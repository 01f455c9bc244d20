"""A position that was set up by hand, and the error that says why it cannot arise in a game."""

from dataclasses import dataclass
from functools import cached_property

from game.rules import Domino, Gem, Kingdom, Rules, Slot


class ImpossiblePosition(Exception):
    """Raised for a position that no game leads to. It may name the `seat` or the `domino` that is at fault."""

    def __init__(self, reason: str, seat: int | None = None, domino: Domino | None = None) -> None:
        super().__init__(reason)
        self.reason, self.seat, self.domino = reason, seat, domino


@dataclass(frozen=True)
class PaintedPosition:
    """What can be seen on a table just before a placement or a pick. It may be impossible.

    The kings show whose turn it is. One that stands on neither row is about to pick, and otherwise the first king of
    `to_place` is about to place.
    """

    rules: Rules
    kingdoms: tuple[Kingdom, ...]
    to_place: tuple[Slot, ...] = ()  # The dominoes that are picked and not placed yet, lowest first.
    next_row: tuple[Slot, ...] = ()  # Lowest first, without those that are set aside. Empty in the last round.
    least_round: int = 0  # The kingdoms show the round, unless everybody has discarded.
    opener: int = 0  # Who picks next in the opening, where several kings stand on no row.
    offer: tuple[Gem, ...] = ()

    @property
    def is_opening(self) -> bool:
        return not (self.to_place or any(kingdom.land for kingdom in self.kingdoms))

    @cached_property
    def free_kings(self) -> tuple[int, ...]:
        """The seat of each king that stands on neither row."""
        standing = [slot.seat for slot in (*self.to_place, *self.next_row)]
        seats = range(self.rules.players)
        return tuple(seat for seat in seats for _king in range(self.rules.kings_each - standing.count(seat)))

    @property
    def picker(self) -> int | None:
        """The seat that is about to pick, if any."""
        if not (self.next_row and self.free_kings):
            return None
        return self.opener if self.opener in self.free_kings else self.free_kings[0]

    @property
    def mover(self) -> int | None:
        return self.to_place[0].seat if self.picker is None and self.to_place else self.picker

    def _waiting(self, seat: int) -> int:
        return sum(slot.seat == seat for slot in self.to_place)

    @property
    def earliest_round(self) -> int:
        """The first round in which every kingdom can have as many dominoes as it does."""
        held = (len(kingdom.land) // 2 + self._waiting(seat) for seat, kingdom in enumerate(self.kingdoms))
        return -(-max(held) // self.rules.kings_each)

    @cached_property
    def round(self) -> int:
        if self.is_opening:
            return 0
        if not self.next_row:
            return self.rules.rounds
        return max(self.earliest_round, min(self.least_round, self.rules.rounds - 1))

    def discards(self, seat: int) -> int:
        """Returns how many dominoes a seat must have discarded, for its kingdom to be this small in this round."""
        return self.round * self.rules.kings_each - self._waiting(seat) - len(self.kingdoms[seat].land) // 2
