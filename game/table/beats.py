"""What a move looks like: a list of beats, each a still picture and one thing that moves across it.

Beats name seats, slots and squares, never pixels, so the window may change size in the middle of one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules import Discard, Domino, Kingdom, Laid, Move, Pick, Position
from game.table.draft import Berth, Draft, Fate


@dataclass(frozen=True)
class Still:
    position: Position
    draft: Draft
    large: int

    @classmethod
    def of(cls, position: Position, large: int) -> "Still":
        return cls(position, Draft.of(position), large)


@dataclass(frozen=True)
class Lay:
    seat: int
    laid: Laid
    slot: int | None  # None when a person's hand already holds it over its place.


@dataclass(frozen=True)
class Toss:
    domino: Domino
    slot: int


@dataclass(frozen=True)
class Hop:
    seat: int
    start: int
    end: int


@dataclass(frozen=True)
class Slide:
    pass


@dataclass(frozen=True)
class DealRow:
    pass


@dataclass(frozen=True)
class TurnOver:
    pass


@dataclass(frozen=True)
class Glide:
    """A kingdom moves to its new centre."""

    seat: int
    before: Kingdom


@dataclass(frozen=True)
class Swap:
    """The large mat passes to another person."""

    before: int


Motion = Lay | Toss | Hop | Slide | DealRow | TurnOver | Glide | Swap


class Beat(NamedTuple):
    still: Still
    motion: Motion
    seconds: float
    actor: int | None = None
    opening_sound: str = ""
    closing_sound: str = ""


def dealing(still: Still) -> Iterator[Beat]:
    if still.draft.next:
        yield Beat(still, DealRow(), 0.55, opening_sound="deal")
        yield Beat(still, TurnOver(), 0.55, opening_sound="flip")


def beats_of(start: Still, move: Move, end: Still, *, by_hand: bool) -> Iterator[Beat]:
    before, after = start.position, end.position
    seat, slot = before.mover, before.turn
    draft, berth = start.draft, start.draft.this[slot]
    if isinstance(move, Pick):
        target = next(index for index, free in enumerate(before.next_row) if free.domino.number == move.number)
        draft = draft.with_this(slot, berth._replace(king=False))
        yield Beat(replace(start, draft=draft), Hop(seat, slot, target), 0.42 if by_hand else 0.6, seat, "", "pick")
        draft = draft.with_next(target, Berth(before.next_row[target].domino, seat, True))
    else:
        domino = before.this_row[slot].domino
        draft = draft.with_this(slot, berth._replace(fate=Fate.DISCARDED if isinstance(move, Discard) else Fate.LAID))
        still = replace(start, draft=draft)
        if isinstance(move, Discard):
            yield Beat(still, Toss(domino, slot), 0.6 if by_hand else 1.3, seat, "discard")
        else:
            lay = Lay(seat, Laid(domino, move), None if by_hand else slot)
            yield Beat(still, lay, 0.1 if by_hand else 0.75, seat, "", "lay")
            yield Beat(Still(after, draft, start.large), Glide(seat, before.kingdoms[seat]), 0.35, seat)
    if after.round != before.round:
        yield Beat(Still(after, draft, start.large), Slide(), 0.5)
        yield from dealing(replace(end, large=start.large))
    if end.large != start.large:
        yield Beat(end, Swap(start.large), 0.5)
