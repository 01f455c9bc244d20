"""The state of the two domino rows, as drawn. Unlike a position, it can describe the moments between two moves."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.rules import Domino, Phase, Position


class SlotState(Enum):
    """What has happened to the domino in a slot of a row."""

    WAITING = auto()
    LAID = auto()
    DISCARDED = auto()
    SET_ASIDE = auto()


class WaitingGiant(NamedTuple):
    """A giant that stands in a row until the player in `seat` chooses a crown for it. `look` is its skin."""

    look: int
    seat: int


class RowSlot(NamedTuple):
    """One slot of a domino row as it is drawn: its domino, who claimed it, and any king or giant that stands there.

    In the opening round, the slots of the left row have kings but no dominoes.
    """

    domino: Domino | None
    seat: int | None
    king: bool
    fate: SlotState = SlotState.WAITING
    guest: WaitingGiant | None = None


Row = tuple[RowSlot, ...]


@dataclass(frozen=True)
class Draft:
    """This round's and the next round's domino rows, the deck and the set-aside dominoes, as they are drawn."""

    this: Row
    next: Row
    opening: bool
    last: bool
    deck: int  # Dominoes still to be dealt.
    aside: tuple[Domino, ...] = ()  # Dealt with the next row, and then set aside.

    @classmethod
    def of(cls, position: Position, giant: int = 0) -> "Draft":
        """Returns the rows for a position. `giant` is the skin of the giant that is waiting for a crown, if any."""
        if position.round == 0:
            this = tuple(RowSlot(None, seat, index >= position.turn) for index, seat in enumerate(position.opening))
        else:
            this = tuple(_row_slot(position, index, giant) for index in range(len(position.this_row)))
        row = tuple(RowSlot(slot.domino, slot.seat, slot.seat is not None) for slot in position.next_row)
        return cls(
            this,
            row,
            position.round == 0,
            not row,
            position.rows_to_come * position.rules.row,
            position.set_aside if row else (),
        )

    def with_this(self, index: int, row_slot: RowSlot) -> "Draft":
        return replace(self, this=(*self.this[:index], row_slot, *self.this[index + 1 :]))

    def with_next(self, index: int, row_slot: RowSlot) -> "Draft":
        return replace(self, next=(*self.next[:index], row_slot, *self.next[index + 1 :]))


def _row_slot(position: Position, index: int, giant: int) -> RowSlot:
    domino, seat = position.this_row[index]
    if seat is None:
        return RowSlot(domino, None, False, SlotState.SET_ASIDE)
    if index > position.turn or (index == position.turn and position.phase is Phase.PLACE):
        return RowSlot(domino, seat, True)
    fate = SlotState.DISCARDED if domino.number in position.discards[seat] else SlotState.LAID
    guest = WaitingGiant(giant, position.mover) if index == position.turn and position.phase is Phase.GIANT else None
    return RowSlot(domino, seat, index == position.turn, fate, guest)
