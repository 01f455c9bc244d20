"""Breaks a move into animation steps, each of which is a still picture of the game with one motion drawn over it.

Steps refer to players, places in the domino rows and kingdom squares, never to pixels, so the window may change size in
the middle of one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, assert_never

from game.play.giant_appearance import GiantSkins
from game.rules import (
    Cover,
    Discard,
    Domino,
    Keep,
    Kingdom,
    Laid,
    Move,
    Phase,
    Pick,
    Place,
    Position,
    Send,
    SetGem,
    Square,
)
from game.table.draft_row_state import Draft, RowSlot, SlotState
from game.table.layout.seat_arrangement import Arrangement

_LEGS = 3  # The number of steps that a giant's walk is split into. Each starts with a footstep sound.


@dataclass(frozen=True)
class TableSnapshot:
    """Everything needed to draw the game at one moment.

    It holds the game state, the two domino rows, where each kingdom goes on screen, and which picture each giant has.
    """

    position: Position
    draft: Draft
    arrangement: Arrangement
    skins: GiantSkins

    @classmethod
    def of(cls, position: Position, arrangement: Arrangement, skins: GiantSkins | None = None) -> "TableSnapshot":
        skins = skins or GiantSkins.of(position)
        return cls(position, Draft.of(position, skins.waiting), arrangement, skins)


@dataclass(frozen=True)
class Lay:
    """The animation of a domino moving from its row slot to its place in a kingdom."""

    seat: int
    laid: Laid
    slot: int | None  # None when a person has already moved the domino over its place.


@dataclass(frozen=True)
class Toss:
    """The animation of a discarded domino shaking and fading out of its row slot."""

    domino: Domino
    slot: int


@dataclass(frozen=True)
class Hop:
    """The animation of a king jumping from slot `start` of this round's row to slot `end` of the next round's."""

    seat: int
    start: int
    end: int


@dataclass(frozen=True)
class Slide:
    """The animation of the next round's row sliding across to become this round's."""


@dataclass(frozen=True)
class DealRow:
    """The animation of a new row of dominoes moving face down from the deck to their slots."""


@dataclass(frozen=True)
class TurnOver:
    """The animation of a newly dealt row turning face up."""


@dataclass(frozen=True)
class SetAside:
    """The animation of a newly dealt row's surplus dominoes, which nobody may pick, moving to a tray below the rows."""


class Perch(NamedTuple):
    """A crown that a giant can sit on and so cancel, given as a player (`seat`) and a square of their kingdom."""

    seat: int
    square: Square


Stop = Perch | int  # Where a giant may be: on a crown, or waiting in a slot of this round's row.


@dataclass(frozen=True)
class Rise:
    """The animation of a giant piece standing up, in a domino row or on a crown. `look` selects its picture."""

    look: int
    at: Stop


@dataclass(frozen=True)
class Walk:
    """The animation of part of a giant piece's walk between a domino row and a crown. `look` selects its picture."""

    look: int
    start: Stop
    end: Stop
    span: tuple[float, float]  # The part of the way that this leg covers.


@dataclass(frozen=True)
class Sit:
    """The animation of a giant piece sitting down on a crown in a kingdom. `look` selects its picture."""

    look: int
    at: Perch


@dataclass(frozen=True)
class Glide:
    """The animation after a domino is placed: its pictured buildings spring up, and the view makes room if it must."""

    seat: int
    before: Kingdom
    laid: Laid


Dealing = DealRow | TurnOver | SetAside
GiantMotion = Rise | Walk | Sit
Motion = Lay | Toss | Hop | Slide | Dealing | Glide | GiantMotion


class AnimationStep(NamedTuple):
    """One step of an animation: a still picture of the game, the motion drawn over it, its duration and its sounds."""

    snapshot: TableSnapshot
    motion: Motion
    seconds: float
    actor: int | None = None
    opening_sound: str = ""
    closing_sound: str = ""


def dealing(snapshot: TableSnapshot) -> Iterator[AnimationStep]:
    if snapshot.draft.next:
        yield AnimationStep(snapshot, DealRow(), 0.4, opening_sound="deal")
        yield AnimationStep(snapshot, TurnOver(), 0.45, opening_sound="flip")
    if snapshot.draft.aside:
        yield AnimationStep(snapshot, SetAside(), 0.9, closing_sound="discard")


def _walking(snapshot: TableSnapshot, start: Stop, end: Stop, seat: int) -> Iterator[AnimationStep]:
    for leg in range(_LEGS):
        walk = Walk(snapshot.skins.waiting, start, end, (leg / _LEGS, (leg + 1) / _LEGS))
        yield AnimationStep(snapshot, walk, 0.3, seat, "stomp")


def steps_of(start: TableSnapshot, move: Move, end: TableSnapshot, *, by_hand: bool) -> Iterator[AnimationStep]:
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
            draft = draft.with_this(slot, row_slot._replace(fate=SlotState.LAID))
            heard = max((domino := before.this_row[slot].domino).a, domino.b, key=lambda face: face.crowns)
            lay = Lay(seat, Laid(domino, move), None if by_hand else slot)
            yield AnimationStep(
                replace(start, draft=draft), lay, 0.1 if by_hand else 0.4, seat, "", f"lay-{heard.terrain.name.lower()}"
            )
            yield AnimationStep(
                moved := TableSnapshot(after, draft, start.arrangement, end.skins),
                Glide(seat, before.kingdoms[seat], lay.laid),
                0.6 if by_hand else 0.32,
                seat,
            )
            if after.phase is Phase.GIANT:
                yield AnimationStep(moved, Rise(end.skins.waiting, slot), 0.35, seat, "stomp")
        case Cover(square):
            draft = draft.with_this(slot, row_slot._replace(guest=None))
            yield from _walking(unseated := replace(start, draft=draft), slot, Perch(seat, square), seat)
            yield AnimationStep(unseated, Sit(start.skins.waiting, Perch(seat, square)), 0.35, seat, "", "sit")
        case Send(square):
            moved = TableSnapshot(after, draft, start.arrangement, end.skins)
            yield AnimationStep(moved, Rise(end.skins.waiting, Perch(seat, square)), 0.25, seat)
            yield from _walking(moved, Perch(seat, square), slot, seat)
        case Keep() | SetGem():
            pass
        case Discard():
            draft = draft.with_this(slot, row_slot._replace(fate=SlotState.DISCARDED))
            toss = Toss(before.this_row[slot].domino, slot)
            yield AnimationStep(replace(start, draft=draft), toss, 0.7, seat, "discard")
        case _:
            assert_never(move)
    if after.round != before.round:
        yield AnimationStep(TableSnapshot(after, draft, start.arrangement, end.skins), Slide(), 0.4)
        yield from dealing(replace(end, arrangement=start.arrangement))
