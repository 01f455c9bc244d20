"""What a move looks like: a list of steps, each a snapshot and one thing that moves across it.

Steps name seats, slots and squares, never pixels, so the window may change size in the middle of one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, assert_never

from game.rules import Discard, Domino, Kingdom, Laid, Move, Pick, Place, Position
from game.table.arrangement import Arrangement
from game.table.draft import Draft, Fate, RowSlot


@dataclass(frozen=True)
class Snapshot:
    position: Position
    draft: Draft
    arrangement: Arrangement

    @classmethod
    def of(cls, position: Position, arrangement: Arrangement) -> "Snapshot":
        return cls(position, Draft.of(position), arrangement)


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
    """A new domino's buildings spring up, and then the view draws back to show the kingdom's new room."""

    seat: int
    before: Kingdom
    laid: Laid


@dataclass(frozen=True)
class Swap:
    """A person's kingdom grows large, and its neighbour's small."""

    before: Arrangement


Motion = Lay | Toss | Hop | Slide | DealRow | TurnOver | Glide | Swap


class AnimationStep(NamedTuple):
    snapshot: Snapshot
    motion: Motion
    seconds: float
    actor: int | None = None
    opening_sound: str = ""
    closing_sound: str = ""


def dealing(snapshot: Snapshot) -> Iterator[AnimationStep]:
    if snapshot.draft.next:
        yield AnimationStep(snapshot, DealRow(), 0.4, opening_sound="deal")
        yield AnimationStep(snapshot, TurnOver(), 0.45, opening_sound="flip")


def steps_of(start: Snapshot, move: Move, end: Snapshot, *, by_hand: bool) -> Iterator[AnimationStep]:
    before, after = start.position, end.position
    seat, slot = before.mover, before.turn
    draft, row_slot = start.draft, start.draft.this[slot]
    match move:
        case Pick(number):
            target = next(index for index, free in enumerate(before.next_row) if free.domino.number == number)
            draft = draft.with_this(slot, row_slot._replace(king=False))
            yield AnimationStep(replace(start, draft=draft), Hop(seat, slot, target), 0.34, seat, "", "pick")
            draft = draft.with_next(target, RowSlot(before.next_row[target].domino, seat, True))
        case Place():
            draft = draft.with_this(slot, row_slot._replace(fate=Fate.LAID))
            heard = max((domino := before.this_row[slot].domino).a, domino.b, key=lambda face: face.crowns)
            lay = Lay(seat, Laid(domino, move), None if by_hand else slot)
            yield AnimationStep(
                replace(start, draft=draft), lay, 0.1 if by_hand else 0.4, seat, "", f"lay-{heard.terrain.name.lower()}"
            )
            yield AnimationStep(
                Snapshot(after, draft, start.arrangement),
                Glide(seat, before.kingdoms[seat], lay.laid),
                0.6 if by_hand else 0.32,
                seat,
            )
        case Discard():
            draft = draft.with_this(slot, row_slot._replace(fate=Fate.DISCARDED))
            toss = Toss(before.this_row[slot].domino, slot)
            yield AnimationStep(replace(start, draft=draft), toss, 0.7, seat, "discard")
        case _:
            assert_never(move)
    if after.round != before.round:
        yield AnimationStep(Snapshot(after, draft, start.arrangement), Slide(), 0.4)
        yield from dealing(replace(end, arrangement=start.arrangement))
    if end.arrangement != start.arrangement:
        yield AnimationStep(end, Swap(start.arrangement), 0.4)
