"""The steps that a move is animated in, each of which is a still picture of the game with one motion drawn over it.

Steps refer to players, places in the domino rows and kingdom squares, never to pixels, so the window may change size in
the middle of one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.play.giant_appearance import GiantSkins
from game.rules import (
    Domino,
    Kingdom,
    Laid,
    Phase,
    Position,
)
from game.table.draft_row_state import Draft
from game.table.layout.seat_arrangement import Arrangement
from game.table.layout.table_layout import Layout
from game.ui.canvas import Canvas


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


@dataclass(frozen=True)
class Glide:
    """The animation after a domino is placed: its pictured buildings spring up, and the view makes room if it must."""

    seat: int
    before: Kingdom
    laid: Laid


class PieceMotion:
    """The base class of the animations of an expansion's pieces, such as giants and gems, which draw themselves."""

    phase: ClassVar[Phase]  # The step of a turn that it belongs to.

    def draw(self, canvas: Canvas, layout: Layout, position: Position, progress: float) -> None:
        """Draws the piece at `progress` from 0 to 1, over the still picture of `position`."""
        raise NotImplementedError


Dealing = DealRow | TurnOver | SetAside
Motion = Lay | Toss | Hop | Slide | Dealing | Glide | PieceMotion


class AnimationStep(NamedTuple):
    """One step of an animation: a still picture of the game, the motion drawn over it, its duration and its sounds."""

    snapshot: TableSnapshot
    motion: Motion
    seconds: float
    actor: int | None = None
    opening_sound: str = ""
    closing_sound: str = ""
    scores: bool = False  # The move's effects, such as its points, appear when this step ends.


def dealing(snapshot: TableSnapshot) -> Iterator[AnimationStep]:
    if snapshot.draft.next:
        yield AnimationStep(snapshot, DealRow(), 0.4, opening_sound="deal")
        yield AnimationStep(snapshot, TurnOver(), 0.45, opening_sound="flip")
    if snapshot.draft.aside:
        yield AnimationStep(snapshot, SetAside(), 0.9, closing_sound="discard")
