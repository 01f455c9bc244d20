"""Synthesise the game's sounds: wood on felt, small bells and a harp.

Run `python build_scripts/make_sounds.py` to rewrite assets/sounds/. Every note is in D major, so that sounds which
overlap still agree.
"""

import argparse
import math
import random
import struct
import wave
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

RATE = 32_000
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
LOUDNESS = 0.1  # RMS of a sound's loudest tenth of a second, as a share of full scale
HISS = 3000  # hertz above which noise sounds like paper rather than felt
SEMITONES = {"D": 2, "E": 4, "F#": 6, "G": 7, "A": 9, "B": 11}

Signal = list[float]


class Mode(NamedTuple):
    """One of the ways in which a struck thing rings."""

    ratio: float  # to the fundamental frequency
    level: float
    life: float  # as a share of the fundamental's


WOOD = (Mode(1, 1, 1), Mode(1.58, 0.55, 0.7), Mode(2.43, 0.4, 0.5), Mode(3.71, 0.22, 0.33), Mode(5.2, 0.1, 0.22))
BAR = (Mode(1, 1, 1), Mode(2, 0.25, 0.6), Mode(3.98, 0.16, 0.3))
BELL = (Mode(1, 1, 1), Mode(1.003, 0.2, 1.1), Mode(2, 0.28, 0.55), Mode(3.01, 0.1, 0.3), Mode(4.2, 0.05, 0.15))
STRING = tuple(Mode(n, abs(math.sin(n * math.pi * 0.28)) / n**1.6, n**-0.7) for n in range(1, 9))


def pitch(note: str) -> float:
    """Return the frequency in hertz of a note such as "F#5"."""
    return 440 * math.pow(2, int(note[-1]) - 4 + (SEMITONES[note[:-1]] - 9) / 12)


def ease(share: float) -> float:
    """Rise smoothly from 0 to 1, and stay there."""
    return 1.0 if share >= 1 else math.sin(share * math.pi / 2) ** 2


def ring(modes: Iterable[Mode], hertz: float, life: float, attack: float) -> Signal:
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


def felt(seconds: float, hertz: float, crest: float = 0.5) -> Signal:
    """Brush over felt: a band of noise round `hertz` that is loudest at `crest` of its length."""
    rng = random.Random(round(hertz))
    count = round(seconds * RATE)
    noise = [rng.random() - 0.5 for _ in range(count)]
    for _ in range(3):
        noise = low_pass(high_pass(noise, hertz / 2), hertz * 1.5)
    noise = low_pass(low_pass(noise, HISS), HISS)
    peak = max(map(abs, noise))
    return [
        sample / peak * ease(i / count / crest) * ease((1 - i / count) / (1 - crest)) for i, sample in enumerate(noise)
    ]


def knock(hertz: float, life: float) -> Signal:
    """Tap a piece of wood. The puff of noise is the contact, without which it is a mere beep."""
    return mix((0, 1, ring(WOOD, hertz, life, 0.0012)), (0, 0.6, felt(life * 1.5, hertz * 3, crest=0.1)))


def bar(note: str, life: float) -> Signal:
    """Strike a tuned wooden bar with a soft mallet."""
    return ring(BAR, pitch(note), life, 0.004)


def bell(note: str, life: float) -> Signal:
    """Ring a small bell."""
    return ring(BELL, pitch(note), life, 0.003)


def harp(note: str, life: float) -> Signal:
    """Pluck a string."""
    return ring(STRING, pitch(note), life, 0.004)


def in_a_room(signal: Signal) -> Signal:
    """Add dull echoes, unevenly spaced so that they colour no one note."""
    echo = low_pass(signal, 2200)
    delays = (0.023, 0.037, 0.059, 0.083, 0.113, 0.149, 0.191, 0.241)
    return mix((0, 1, signal), *((delay, 0.16 * (-0.8) ** i, echo) for i, delay in enumerate(delays)))


def deal() -> Signal:
    """A domino slides off the deck and stops."""
    return mix((0, 0.8, felt(0.12, 1300, crest=0.4)), (0.085, 0.75, knock(390, 0.016)))


def flip() -> Signal:
    """A domino tips over one edge and lands on its back."""
    return mix((0, 0.3, knock(700, 0.007)), (0.005, 0.4, felt(0.08, 1900)), (0.07, 1, knock(520, 0.014)))


def pick() -> Signal:
    """A king is set on a domino: wood on wood."""
    return mix((0, 1, knock(pitch("D5"), 0.016)), (0.04, 0.5, bar("A5", 0.03)))


def turn() -> Signal:
    """A domino turns in the hand."""
    return mix((0, 0.5, felt(0.055, 1600)), (0.025, 1, knock(740, 0.009)))


def lay() -> Signal:
    """A domino drops on the mat, and nudges its neighbour."""
    return mix((0, 1, knock(294, 0.026)), (0, 0.55, bar("D3", 0.034)), (0.05, 0.3, knock(560, 0.011)))


def refuse() -> Signal:
    """Two muffled notes, falling: a shake of the head, not a buzzer."""
    return mix((0, 1, bar("E4", 0.035)), (0.11, 1, bar("B3", 0.05)))


def discard() -> Signal:
    """A domino is swept aside and tumbles into the box."""
    bounces = ((0.15, 0.9, 370), (0.235, 0.55, 320), (0.295, 0.3, 280))
    return mix((0, 0.7, felt(0.19, 900, crest=0.3)), *((at, level, knock(hz, 0.016)) for at, level, hz in bounces))


def score() -> Signal:
    """One bell with a grace note, short enough to repeat for each region."""
    return in_a_room(mix((0, 0.45, bell("F#5", 0.05)), (0.045, 1, bell("A5", 0.1))))


def bonus() -> Signal:
    """Bells climb over a plucked string."""
    notes = (("F#5", 0.6, 0.1), ("B5", 0.65, 0.1), ("A5", 0.65, 0.12), ("D6", 1, 0.22))
    bells = ((0.08 * i, level, bell(note, life)) for i, (note, level, life) in enumerate(notes))
    return in_a_room(mix(*bells, (0.24, 0.7, harp("D4", 0.24))))


def win() -> Signal:
    """The harp runs up through G, leans on A, and comes home to D under two bells."""
    run = ("G3", "D4", "G4", "B4", "D5", "E5")
    chord = ("D3", "A3", "F#4", "A4", "D5")
    tune = ((0.45, "F#5"), (0.69, "E5"), (0.81, "F#5"), (0.93, "A5"))
    return in_a_room(
        mix(
            *((0.07 * i, 0.55 + 0.05 * i, harp(note, 0.24)) for i, note in enumerate(run)),
            *((start, 0.95, harp(note, 0.22)) for start, note in tune),
            (0.69, 0.5, harp("A3", 0.24)),
            (0.71, 0.4, harp("E4", 0.24)),
            *((1.14 + 0.028 * i, 0.6, harp(note, 0.46)) for i, note in enumerate(chord)),
            (1.28, 0.5, bell("D6", 0.36)),
            (1.5, 0.16, bell("A6", 0.26)),
        )
    )


def click() -> Signal:
    """A fingertip on a wooden button."""
    return knock(880, 0.007)


def your_turn() -> Signal:
    """Two harp notes, rising like a question."""
    return in_a_room(mix((0, 0.8, harp("A4", 0.12)), (0.13, 1, harp("E5", 0.16)), (0.13, 0.2, bell("E5", 0.15))))


class Recipe(NamedTuple):
    """How a sound is made and finished."""

    play: Callable[[], Signal]
    seconds: float
    decibels: float  # against LOUDNESS: what is heard most often is quietest


RECIPES = {
    "deal": Recipe(deal, 0.2, -4),
    "flip": Recipe(flip, 0.17, -5),
    "pick": Recipe(pick, 0.22, -1),
    "turn": Recipe(turn, 0.09, -8),
    "lay": Recipe(lay, 0.22, -1.5),
    "refuse": Recipe(refuse, 0.38, -2),
    "discard": Recipe(discard, 0.4, -3),
    "score": Recipe(score, 0.55, -2),
    "bonus": Recipe(bonus, 1.25, 0),
    "win": Recipe(win, 3.1, 1),
    "click": Recipe(click, 0.05, -10),
    "your-turn": Recipe(your_turn, 0.85, -2),
}


def loudness(signal: Signal) -> float:
    """Return the RMS of the loudest tenth of a second, less the bass that a laptop cannot play."""
    window = RATE // 10
    energy = list(accumulate((sample * sample for sample in high_pass(signal, 200)), initial=0.0))
    return math.sqrt(max(total - energy[max(0, i - window)] for i, total in enumerate(energy)) / window)


def render(recipe: Recipe) -> list[int]:
    """Return a sound's 16-bit samples: cut to length, faded to silence and brought to its loudness."""
    count = round(recipe.seconds * RATE)
    signal = high_pass([*recipe.play(), *[0.0] * count][:count], 40)
    signal = [sample * ease((count - 1 - i) / (0.25 * count)) for i, sample in enumerate(signal)]
    gain = 32767 * LOUDNESS * math.pow(10, recipe.decibels / 20) / loudness(signal)
    return [round(sample * gain) for sample in signal]


def write_sounds(folder: Path) -> None:
    """Write every sound into `folder` as a mono 16-bit WAV."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, recipe in RECIPES.items():
        samples = render(recipe)
        frames = struct.pack(f"={len(samples)}h", *samples)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(frames)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Synthesise the game's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="where to write (default: assets/sounds)")
    write_sounds(parser.parse_args().folder)
