"""Each terrain's voice, which follows the tap of its tile."""

import random

from build_scripts.sound.effects import lay
from build_scripts.sound.synth import IRON, Signal, VibrationMode, felt, glide, in_a_room, mix, pitch, ring, swell

THROAT = (VibrationMode(1, 1, 1), VibrationMode(2.3, 0.7, 0.7), VibrationMode(3.6, 0.2, 0.5))


def laid(level: float, voice: Signal) -> Signal:
    """The voice waits until the tap has passed, or the tap would mask it."""
    return mix((0, 1, lay()), (0.08, level, voice))


def wheat() -> Signal:
    """Dry ears brush each other, there and back."""
    rng = random.Random(1)
    husks = mix(*((0.3 * rng.random(), rng.random(), felt(0.012, 3000 + 2500 * rng.random(), 0.2)) for _ in range(50)))
    return laid(0.6, mix((0, 0.9, felt(0.19, 3200, 0.4)), (0.14, 0.7, felt(0.24, 4200, 0.3)), (0, 0.5, husks)))


def forest() -> Signal:
    """A small bird: two chips and a falling slur."""
    chip = glide(pitch("B6"), pitch("F#7"), 0.045)
    slur = mix((0, 0.8, glide(pitch("D7"), pitch("G7"), 0.04)), (0.025, 1, glide(pitch("G7"), pitch("B6"), 0.11, 0.25)))
    return laid(0.26, in_a_room(mix((0, 0.7, chip), (0.08, 0.85, chip), (0.17, 1, slur))))


def lake() -> Signal:
    """A splash and its drops. A bubble's pitch rises as it nears the surface."""
    drops = ((0, 0.9, 760, 0.09), (0.1, 0.6, 1200, 0.06), (0.17, 0.5, 950, 0.07), (0.26, 0.3, 1500, 0.05))
    bubbles = ((start, level, glide(hertz, 2 * hertz, seconds, 0.12)) for start, level, hertz, seconds in drops)
    return laid(0.5, in_a_room(mix((0, 0.85, felt(0.26, 2400, 0.12)), *bubbles)))


def grass() -> Signal:
    """A cricket chirps twice."""
    pulse = glide(pitch("A7"), 0.97 * pitch("A7"), 0.02)
    chirp = mix(*((0.027 * i, level, pulse) for i, level in enumerate((0.6, 0.9, 1, 0.7))))
    return laid(0.33, in_a_room(mix((0, 1, chirp), (0.19, 0.8, chirp))))


def swamp() -> Signal:
    """A frog's two syllables, each a run of pulses in the throat."""

    def croak(hertz: float, gap: float, pulses: int) -> Signal:
        return mix(*((gap * i, 1, ring(THROAT, hertz * (1 + 0.02 * i), 0.004, 0.001)) for i in range(pulses)))

    return laid(0.95, mix((0, 1, swell(croak(560, 0.017, 8), 0.3)), (0.17, 0.9, swell(croak(680, 0.011, 8), 0.25))))


def mine() -> Signal:
    """A pick rings on rock, and again from further down the shaft."""
    clink = mix((0, 1, ring(IRON, pitch("A6"), 0.045, 0.001)), (0, 0.6, felt(0.03, 3500, 0.1)))
    return laid(0.42, in_a_room(mix((0.02, 1, clink), (0.2, 0.5, clink))))
