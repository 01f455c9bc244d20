"""The things that the effects are played on: wood, felt, bells, a harp and a whistle."""

import math
import random
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

RATE = 32_000
HISS = 6000  # hertz above which noise is harsh
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Signal = list[float]


class VibrationMode(NamedTuple):
    """One of the ways in which a struck thing rings."""

    ratio: float  # to the fundamental frequency
    level: float
    life: float  # as a share of the fundamental's


WOOD = (
    VibrationMode(1, 1, 1),
    VibrationMode(1.58, 0.8, 0.75),
    VibrationMode(2.43, 0.7, 0.55),
    VibrationMode(3.71, 0.45, 0.4),
    VibrationMode(5.2, 0.22, 0.26),
)
BAR = (VibrationMode(1, 1, 1), VibrationMode(2, 0.45, 0.7), VibrationMode(3.98, 0.4, 0.4))
BELL = (
    VibrationMode(1, 1, 1),
    VibrationMode(1.003, 0.2, 1.1),
    VibrationMode(2, 0.45, 0.6),
    VibrationMode(3.01, 0.2, 0.35),
    VibrationMode(4.2, 0.1, 0.2),
)
IRON = (
    VibrationMode(1, 1, 1),
    VibrationMode(1.47, 0.6, 0.7),
    VibrationMode(2.09, 0.4, 0.5),
    VibrationMode(2.76, 0.2, 0.3),
)
THUD = (
    VibrationMode(2, 0.5, 1),
    VibrationMode(3, 1, 1),
    VibrationMode(4.1, 1, 0.85),
    VibrationMode(5.3, 0.9, 0.7),
    VibrationMode(6.9, 0.7, 0.55),
    VibrationMode(9.2, 0.5, 0.4),
)
STRING = tuple(VibrationMode(n, abs(math.sin(n * math.pi * 0.22)) / n**1.25, n**-0.6) for n in range(1, 9))


def pitch(note: str) -> float:
    """Return the frequency in hertz of a note such as "F#5"."""
    semitones = SEMITONES[note[0]] + note.count("#")
    return 440 * math.pow(2, int(note[-1]) - 4 + (semitones - 9) / 12)


def ease(share: float) -> float:
    """Rise smoothly from 0 to 1, and stay there."""
    return 1.0 if share >= 1 else math.sin(share * math.pi / 2) ** 2


def ring(modes: Iterable[VibrationMode], hertz: float, life: float, attack: float) -> Signal:
    """Strike something whose fundamental falls to 1/e in `life` seconds."""
    signal = [0.0] * round(8 * life * RATE)
    for mode in modes:
        step = math.tau * hertz * mode.ratio / RATE
        decay = life * mode.life * RATE
        for i in range(min(len(signal), round(9 * decay))):
            signal[i] += mode.level * math.exp(-i / decay) * math.sin(step * i)
    return [sample * ease(i / (attack * RATE)) for i, sample in enumerate(signal)]


def low_pass(signal: Signal, hertz: float) -> Signal:
    """Dull everything above `hertz`, by 6 dB an octave."""
    share = 1 - math.exp(-math.tau * hertz / RATE)
    return list(accumulate(signal, lambda held, sample: held + share * (sample - held), initial=0.0))[1:]


def high_pass(signal: Signal, hertz: float) -> Signal:
    """Thin everything below `hertz`, by 6 dB an octave."""
    return [sample - low for sample, low in zip(signal, low_pass(signal, hertz), strict=True)]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up parts, each given as its start in seconds, its level and its signal."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, level, signal in parts:
        for i, sample in enumerate(signal, round(start * RATE)):
            total[i] += level * sample
    return total


def swell(signal: Signal, crest: float) -> Signal:
    """Rise from silence until `crest` of the length, and fall back to it."""
    count = len(signal)
    return [sample * ease(i / count / crest) * ease((1 - i / count) / (1 - crest)) for i, sample in enumerate(signal)]


def felt(seconds: float, hertz: float, crest: float = 0.5) -> Signal:
    """Brush over felt: a band of noise round `hertz` that is loudest at `crest` of its length."""
    rng = random.Random(round(hertz))
    count = round(seconds * RATE)
    noise = [rng.random() - 0.5 for _ in range(count)]
    for _ in range(3):
        noise = low_pass(high_pass(noise, hertz / 2), hertz * 1.5)
    noise = low_pass(low_pass(noise, HISS), HISS)
    peak = max(map(abs, noise))
    return swell([sample / peak for sample in noise], crest)


def knock(hertz: float, life: float) -> Signal:
    """Tap a piece of wood. The puff of noise is the contact, without which it is a mere beep."""
    return mix((0, 1, ring(WOOD, hertz, life, 0.0008)), (0, 0.6, felt(life * 1.5, hertz * 3, crest=0.1)))


def bar(note: str, life: float) -> Signal:
    """Strike a tuned wooden bar with a soft mallet."""
    return ring(BAR, pitch(note), life, 0.004)


def bell(note: str, life: float) -> Signal:
    """Ring a small bell."""
    return ring(BELL, pitch(note), life, 0.003)


def harp(note: str, life: float) -> Signal:
    """Pluck a string."""
    return ring(STRING, pitch(note), life, 0.004)


def glide(start: float, end: float, seconds: float, crest: float = 0.4) -> Signal:
    """Whistle from one pitch to another, loudest at `crest` of the length."""
    count = round(seconds * RATE)
    phases = accumulate(math.tau * start * (end / start) ** (i / count) / RATE for i in range(count))
    return swell([math.sin(phase) for phase in phases], crest)


def in_a_room(signal: Signal) -> Signal:
    """Add dull echoes, unevenly spaced so that they colour no one note."""
    echo = low_pass(signal, 3000)
    delays = (0.023, 0.037, 0.059, 0.083, 0.113, 0.149, 0.191, 0.241)
    return mix((0, 1, signal), *((delay, 0.16 * (-0.8) ** i, echo) for i, delay in enumerate(delays)))
