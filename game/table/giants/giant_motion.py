"""Animates a giant piece standing up, walking or sitting down, as it moves between a domino row and a kingdom.

The position under an animation must not have this giant on the crown that it leaves or walks to.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.rules import Cover, Phase, Position, Send, Square
from game.system.input_intents import Spot
from game.table.animation.steps import AnimationStep, PieceMotion, TableSnapshot
from game.table.giants import giant_sprites
from game.table.layout.table_layout import Layout, giant_feet
from game.ui.canvas import Canvas
from game.ui.tween import mix

_LEGS = 3  # The number of steps that a giant's walk is split into. Each starts with a footstep sound.


class Perch(NamedTuple):
    """A crown that a giant can sit on and so cancel, given as a player (`seat`) and a square of their kingdom."""

    seat: int
    square: Square


Stop = Perch | int  # Where a giant may be: on a crown, or waiting in a slot of this round's row.


@dataclass(frozen=True)
class Rise(PieceMotion):
    """The animation of a giant piece standing up, in a domino row or on a crown. `look` selects its picture."""

    phase = Phase.GIANT
    look: int
    at: Stop

    def draw(self, canvas: Canvas, layout: Layout, position: Position, progress: float) -> None:
        giant_sprites.draw_rising(canvas, self.look, *_stance(layout, position, self.at), progress)


@dataclass(frozen=True)
class Walk(PieceMotion):
    """The animation of part of a giant piece's walk between a domino row and a crown. `look` selects its picture."""

    phase = Phase.GIANT
    look: int
    start: Stop
    end: Stop
    span: tuple[float, float]  # The part of the way that this leg covers.

    def draw(self, canvas: Canvas, layout: Layout, position: Position, progress: float) -> None:
        start, end = _stance(layout, position, self.start), _stance(layout, position, self.end)
        giant_sprites.draw_walking(canvas, self.look, start, end, mix(*self.span, progress))


@dataclass(frozen=True)
class Sit(PieceMotion):
    """The animation of a giant piece sitting down on a crown in a kingdom. `look` selects its picture."""

    phase = Phase.GIANT
    look: int
    at: Perch

    def draw(self, canvas: Canvas, layout: Layout, position: Position, progress: float) -> None:
        giant_sprites.draw_sitting_down(canvas, self.look, *_crown(layout, position, self.at), progress)


def _crown(layout: Layout, position: Position, perch: Perch) -> tuple[FRect, float]:
    """Returns where a giant sits on a crown, and how tall it is when it stands there."""
    kingdom = position.kingdoms[perch.seat]
    grid = layout.grid(kingdom, perch.seat)
    return giant_sprites.perch(grid, kingdom, perch.square), giant_sprites.height_on(grid)


def _stance(layout: Layout, position: Position, stop: Stop) -> tuple[Spot, float]:
    if isinstance(stop, Perch):
        rect, height = _crown(layout, position, stop)
        return rect.midbottom, height
    return giant_feet(layout.slots[0][stop]), giant_sprites.WAITING_HEIGHT


def arrival_step(after: TableSnapshot) -> AnimationStep:
    return AnimationStep(after, Rise(after.skins.waiting, after.position.turn), 0.35, after.position.mover, "stomp")


def cover_steps(before: TableSnapshot, move: Cover) -> Iterator[AnimationStep]:
    perch = Perch(before.position.mover, move.square)
    yield from _walking(before, before.position.turn, perch, perch.seat)
    yield AnimationStep(before, Sit(before.skins.waiting, perch), 0.35, perch.seat, "", "sit", scores=True)


def send_steps(after: TableSnapshot, move: Send, sender: int) -> Iterator[AnimationStep]:
    perch = Perch(sender, move.square)
    yield AnimationStep(after, Rise(after.skins.waiting, perch), 0.25, sender, scores=True)
    yield from _walking(after, perch, after.position.turn, sender)


def _walking(snapshot: TableSnapshot, start: Stop, end: Stop, seat: int) -> Iterator[AnimationStep]:
    for leg in range(_LEGS):
        walk = Walk(snapshot.skins.waiting, start, end, (leg / _LEGS, (leg + 1) / _LEGS))
        yield AnimationStep(snapshot, walk, 0.3, seat, "stomp")
