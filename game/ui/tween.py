"""Easing and interpolation for animations. Progress runs from 0 to 1, so motion depends on time and not on frames."""

import math

from pygame import FRect

from game.system.input_intents import Spot


def part(progress: float, start: float, end: float) -> float:
    """Returns how far one stage of an animation has got, from 0 to 1, given the whole animation's `progress`.

    The stage runs while `progress` goes from `start` to `end`.
    """
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arc(t: float) -> float:
    """Returns a value that rises from 0 to 1 and falls back to 0 as `t` goes from 0 to 1."""
    return math.sin(math.pi * t)


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def mix_spots(start: Spot, end: Spot, t: float) -> Spot:
    return mix(start[0], end[0], t), mix(start[1], end[1], t)


def mix_rects(start: FRect, end: FRect, t: float) -> FRect:
    return FRect(mix_spots(start.topleft, end.topleft, t), mix_spots(start.size, end.size, t))


class Tween:
    """An animated number, which eases towards its latest target over a fixed time."""

    def __init__(self, value: float, seconds: float) -> None:
        self.target = self._start = value
        self._seconds = seconds
        self._progress = 1.0

    @property
    def value(self) -> float:
        return mix(self._start, self.target, ease_out(self._progress))

    def send(self, target: float) -> None:
        if target != self.target:
            self._start, self.target, self._progress = self.value, target, 0.0

    def advance(self, seconds: float) -> bool:
        """Moves the animation on by `seconds`, and returns whether the value was still changing."""
        moving = self._progress < 1
        self._progress = min(1.0, self._progress + seconds / self._seconds)
        return moving
