"""Describes the two domino rows for drawing, including the moments in an animation between two game states."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.rules import Domino, Phase, Position


class SlotState(Enum):
    """Whether a domino dealt into a row is still there, or has been placed, discarded or left unclaimed."""

    WAITING = auto()
    LAID = auto()
    DISCARDED = auto()
    SET_ASIDE = auto()


class WaitingGiant(NamedTuple):
    """A giant piece that stands in a domino row until player `seat` chooses which of their crowns it will cover.

    `look` selects its picture.
    """

    look: int
    seat: int


class RowSlot(NamedTuple):
    """One place in a domino row as it is drawn: its domino, who claimed it, and any king or giant piece standing there.

    Before the first picks, the current round's row has kings but no dominoes.
    """

    domino: Domino | None
    seat: int | None
    king: bool
    fate: SlotState = SlotState.WAITING
    guest: WaitingGiant | None = None


Row = tuple[RowSlot, ...]


@dataclass(frozen=True)
class Draft:
    """What to draw of this round's and the next round's domino rows, the deck, and any surplus dominoes dealt."""

    this: Row
    next: Row
    opening: bool
    last: bool
    deck: int  # Dominoes still to be dealt.
    aside: tuple[Domino, ...] = ()  # Dealt with the next row, and then set aside.

    @classmethod
    def of(cls, position: Position, giant: int = 0) -> "Draft":
        """Returns the domino rows to draw for the game state `position`.

        `giant` selects the picture of the giant piece, if any, that stands in a row until a player puts it on a crown.
        """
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
