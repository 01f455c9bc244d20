"""Plays the queued animations of moves that have already been made, until the screen shows the current game state."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence

from game.play.giant_appearance import GiantSkins
from game.rules import Move, Position
from game.rules.bonuses import Bonus
from game.table.animation.effects import Effect, PointsPopup
from game.table.animation.move_reactions import effects_of, moods_after
from game.table.animation.move_steps import steps_of
from game.table.animation.steps import (
    AnimationStep,
    Dealing,
    Glide,
    Lay,
    PieceMotion,
    Slide,
    TableSnapshot,
    Toss,
    dealing,
)
from game.table.layout.seat_arrangement import Arrangement
from game.table.player_views import Mood

_MOOD_SECONDS = 2.2


class Animator:
    """Queues and plays the animation steps of each move, with their sounds, effects and portrait expressions."""

    def __init__(self, snapshot: TableSnapshot, play_sound: Callable[[str], None]) -> None:
        self.effects: list[Effect] = []
        self._play_sound = play_sound
        self._end = snapshot
        self._steps: deque[AnimationStep] = deque()
        self._elapsed = 0.0
        # The effects and moods that each step starts when it ends.
        self._due: list[tuple[AnimationStep, Sequence[Effect], Mapping[int, Mood]]] = []
        self._moods: dict[int, tuple[Mood, float]] = {}

    @property
    def step(self) -> AnimationStep | None:
        return self._steps[0] if self._steps else None

    @property
    def progress(self) -> float:
        return min(1.0, self._elapsed / self._steps[0].seconds) if self._steps else 1.0

    @property
    def snapshot(self) -> TableSnapshot:
        return self._steps[0].snapshot if self._steps else self._end

    @property
    def arrangement(self) -> Arrangement:
        """Which side of the screen each kingdom is on and which are drawn large, once the animations have finished."""
        return self._end.arrangement

    @property
    def moods(self) -> dict[int, Mood]:
        return {seat: mood for seat, (mood, _left) in self._moods.items()}

    @property
    def row_is_shown(self) -> bool:
        """Whether the row to pick from is face up in its final place, with no sliding or dealing left to animate."""
        return not any(isinstance(step.motion, Slide | Dealing) for step in self._steps)

    def is_steady(self, seat: int) -> bool:
        """Whether the kingdom of player `seat` is ready to build in, with no queued animation that could change it.

        Other things on screen may still move.
        """
        own = (step for step in self._steps if isinstance(step.motion, Lay | Toss | Glide) and step.actor == seat)
        others = (step for step in self._steps if isinstance(step.motion, PieceMotion))
        return seat in self.snapshot.arrangement.large and not any(own) and not any(others)

    def show(self, position: Position, arrangement: Arrangement, skins: GiantSkins | None = None) -> None:
        self._steps.clear()
        self.effects, self._due, self._moods = [], [], {}
        self._end = TableSnapshot.of(position, arrangement, skins)

    def deal(self) -> None:
        self._queue(dealing(self._end))

    def animate(
        self,
        move: Move,
        after: Position,
        arrangement: Arrangement,
        bonuses: Sequence[Bonus],
        *,
        by_hand: bool,
        points: bool,
    ) -> None:
        start = self._end
        end = self._end = TableSnapshot.of(after, arrangement, start.skins.following(start.position, move, after))
        steps = list(steps_of(start, move, end, by_hand=by_hand))
        for step in (each for each in steps if each.scores):
            self._due.append((step, list(effects_of(start.position, move, after, bonuses, points=points)), {}))
        if steps:  # A Keep move may have no steps.
            self._due.append((steps[0], (), moods_after(start.position, after, bonuses)))
        self._queue(steps)

    def update(self, seconds: float) -> bool:
        """Advances the animations and effects by `seconds`, and returns whether the table needs redrawing."""
        changed, moods = bool(self._steps or self.effects), len(self._moods)
        self._moods = {seat: (mood, left - seconds) for seat, (mood, left) in self._moods.items() if left > seconds}
        for effect in self.effects:
            if effect.sound and effect.age < 0 <= effect.age + seconds:
                self._play_sound(effect.sound)
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.age < effect.seconds]
        self._elapsed += seconds
        while self._steps and self._elapsed >= self._steps[0].seconds:
            self._elapsed -= self._steps[0].seconds
            self._play_sound(self._steps[0].closing_sound)
            self._close()
            if self._steps:
                self._play_sound(self._steps[0].opening_sound)
        return changed or moods != len(self._moods)

    def finish(self) -> None:
        if self._steps:
            self._play_sound(self._steps[0].closing_sound)
        while self._steps:
            self._close()

    def _queue(self, steps: Iterable[AnimationStep]) -> None:
        idle = not self._steps
        self._steps.extend(steps)
        if idle and self._steps:
            self._elapsed = 0.0
            self._play_sound(self._steps[0].opening_sound)

    def _close(self) -> None:
        step = self._steps.popleft()
        for _step, effects, moods in (each for each in self._due if each[0] is step):
            self.effects += effects
            if any(isinstance(effect, PointsPopup) and effect.points > 0 for effect in effects):
                self._play_sound("score")
            self._moods |= {seat: (mood, _MOOD_SECONDS) for seat, mood in moods.items() if mood is not Mood.CALM}
        self._due = [each for each in self._due if each[0] is not step]
