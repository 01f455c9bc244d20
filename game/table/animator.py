"""The table's picture, which catches up with the game one step at a time."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.rules import Move, Position, Square
from game.rules.scoring import gain, regions
from game.shell.intents import Spot
from game.storage.settings import Settings
from game.table import mats
from game.table.animation import (
    AnimationStep,
    DealRow,
    Glide,
    Lay,
    Slide,
    Snapshot,
    Swap,
    Toss,
    TurnOver,
    dealing,
    steps_of,
)
from game.table.cast import Cast
from game.table.grid import Grid
from game.table.layout import Layout
from game.table.painter import Cues, Painter, TableOptions
from game.ui.canvas import Canvas
from game.ui.decor import draw_badge
from game.ui.tween import ease_out, overshoot, part

_RISING = 1.3


@dataclass
class Earned:
    """Points that rise from the region that earned them."""

    seat: int
    squares: frozenset[Square]
    points: int
    age: float = 0


class Animator:
    def __init__(self, cast: Cast, snapshot: Snapshot, aids: Settings, play_sound: Callable[[str], None]) -> None:
        self.cast = cast
        self._aids = aids
        self._play_sound = play_sound
        self._end = snapshot
        self._steps: deque[AnimationStep] = deque()
        self._elapsed = 0.0
        self._earned: list[Earned] = []

    @property
    def step(self) -> AnimationStep | None:
        return self._steps[0] if self._steps else None

    @property
    def snapshot(self) -> Snapshot:
        return self._steps[0].snapshot if self._steps else self._end

    @property
    def large(self) -> int:
        """Whose kingdom is the large one, once the picture has caught up."""
        return self._end.large

    @property
    def row_is_shown(self) -> bool:
        """Whether the open row already lies face up where it will stay."""
        return not any(isinstance(step.motion, Slide | DealRow | TurnOver) for step in self._steps)

    def is_steady(self, seat: int) -> bool:
        """Whether this seat's kingdom lies on the large mat as it will stay, whatever else still moves."""
        own = (step for step in self._steps if isinstance(step.motion, Lay | Toss | Glide) and step.actor == seat)
        return self.snapshot.large == seat and not any(own) and not any(isinstance(b.motion, Swap) for b in self._steps)

    def show(self, position: Position, large: int) -> None:
        self._steps.clear()
        self._earned.clear()
        self._end = Snapshot.of(position, large)

    def deal(self) -> None:
        self._queue(dealing(self._end))

    def animate(self, move: Move, after: Position, large: int, *, by_hand: bool) -> None:
        start, self._end = self._end, Snapshot.of(after, large)
        self._queue(steps_of(start, move, self._end, by_hand=by_hand))

    def update(self, seconds: float) -> bool:
        """Whether the picture changed."""
        changed = bool(self._steps or self._earned)
        for earned in self._earned:
            earned.age += seconds
        self._elapsed += seconds
        while self._steps and self._elapsed >= self._steps[0].seconds:
            self._elapsed -= self._steps[0].seconds
            self._close(self._steps.popleft())
            if self._steps:
                self._play_sound(self._steps[0].opening_sound)
        self._earned = [earned for earned in self._earned if earned.age < _RISING]
        return changed

    def finish(self) -> None:
        if self._steps:
            self._play_sound(self._steps[0].closing_sound)
        self._steps.clear()
        self._earned.clear()

    def grid(self, layout: Layout, seat: int) -> Grid:
        return layout.grid(self.snapshot.position.kingdoms[seat], seat, self.snapshot.large)

    def seat_at(self, layout: Layout, at: Spot) -> int | None:
        cards = (layout.seat_area(seat, self.snapshot.large).card for seat in range(len(self.cast)))
        return next((seat for seat, card in enumerate(cards) if card.collidepoint(at)), None)

    def draw(self, canvas: Canvas, layout: Layout, cues: Cues, options: TableOptions) -> None:
        step = self.step
        progress = min(1.0, self._elapsed / step.seconds) if step else 1.0
        Painter(canvas, layout, self.cast, self._aids, self.snapshot, options).draw(step, progress, cues)
        for earned in self._earned:
            self._draw_earned(canvas, layout, earned)

    def _draw_earned(self, canvas: Canvas, layout: Layout, earned: Earned) -> None:
        grid, t = self.grid(layout, earned.seat), earned.age / _RISING
        fading = 1 - part(t, 0.7, 1)
        gliding = self.step and isinstance(self.step.motion, Glide) and self.step.motion.seat == earned.seat
        if fading == 1 and not gliding:
            mats.draw_lit(canvas, grid, earned.squares)
        x, y = mats.extent(grid, earned.squares).center
        size = round((20 if grid.is_small else 30) * (0.6 + 0.4 * overshoot(part(t, 0, 0.2))))
        draw_badge(canvas, f"+{earned.points}", (x, y - 40 * ease_out(t)), size, fading)

    def _queue(self, steps: Iterable[AnimationStep]) -> None:
        idle = not self._steps
        self._steps.extend(steps)
        if idle and self._steps:
            self._elapsed = 0.0
            self._play_sound(self._steps[0].opening_sound)

    def _close(self, step: AnimationStep) -> None:
        self._play_sound(step.closing_sound)
        if isinstance(step.motion, Lay) and self._aids.live_scores:
            kingdom, (domino, place) = step.snapshot.position.kingdoms[step.motion.seat], step.motion.laid
            if points := gain(kingdom, domino, place):
                grown = (r for r in regions(kingdom.with_domino(domino, place)) if r.points)
                squares = frozenset().union(*(r.squares for r in grown if r.squares & {place.a, place.b}))
                self._earned.append(Earned(step.motion.seat, squares, points))
                self._play_sound("score")
