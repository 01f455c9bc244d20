"""A harp, a pipe and a soft bass, and how they play a score."""

import random
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from build_scripts.sound.pieces import Bar, Tune, bars
from build_scripts.sound.synth import pitch

RATE = 44_100  # The rate that the game asks of the device, so that most systems need not resample.
RING_OUT = 3.5  # seconds from the last chord to the end
SLOWING = 0.25  # by which the last two bars before that chord end up slower

Wave = NDArray[np.float64]
Sounding = tuple[float, float, Wave]  # its start in beats, its level, and itself


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def edges(wave: Wave, attack: float, release: float) -> Wave:
    """Begin and end in silence, or there would be a click."""
    time = times(len(wave) / RATE)
    share = np.minimum(np.minimum(time / attack, time[::-1] / release), 1)
    smooth: Wave = share * share * (3 - 2 * share)
    return wave * smooth


def noise(count: int, hertz: float) -> Wave:
    """Noise with an RMS of 1, and little of it above `hertz`."""
    spectrum = np.fft.rfft(np.random.RandomState(count).standard_normal(count))  # Its numbers never change.
    wave = np.fft.irfft(spectrum / (1 + (np.fft.rfftfreq(count, 1 / RATE) / hertz) ** 6), count)
    return wave / float(wave.std())


@cache
def harp(hertz: float, life: float) -> Wave:
    time = times(3.5 * life)
    wave = np.zeros_like(time)
    for n in range(1, min(10, int(4500 / hertz)) + 1):
        wave += np.sin(n * np.pi * 0.22) / n**1.2 * np.exp(-time * n**0.7 / life) * np.sin(2 * np.pi * n * hertz * time)
    return edges(wave, 0.004, life)


@cache
def pipe(hertz: float, seconds: float) -> Wave:
    """The vibrato comes in late, as a player's does, so short notes have none."""
    time = times(seconds + 0.04)
    vibrato = np.sin(2 * np.pi * 5.1 * time) * np.clip((time - 0.25) / 0.5, 0, 1)
    phase = 2 * np.pi * hertz / RATE * np.cumsum(1 + 0.0035 * vibrato - 0.008 * np.exp(-time / 0.025))
    tone = np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.13 * np.sin(3 * phase) + 0.025 * np.sin(4 * phase)
    breath = noise(len(time), 2200) * (0.015 + 0.07 * np.exp(-time / 0.05))
    return edges((tone + breath) * (1 + 0.06 * vibrato) * (1 - 0.25 * time / seconds), 0.045, 0.09)


@cache
def bass(hertz: float, seconds: float) -> Wave:
    """Its overtones tell the note to a speaker too small to play it."""
    time = times(seconds)
    phase = 2 * np.pi * hertz * time
    tone = np.sin(phase) + 0.5 * np.sin(2 * phase) + 0.25 * np.sin(3 * phase) + 0.1 * np.sin(4 * phase)
    return edges(tone * np.exp(-time / 1.3), 0.03, 0.25)


def spread(chord: str) -> list[float]:
    """The root, fifth, octave and tenth of a chord such as "F#m", in hertz."""
    root = pitch(chord.removesuffix("m") + "3")
    return [root * 2 ** (step / 12) for step in (0, 7, 12, 15 if chord.endswith("m") else 16)]


def melody(bar: Bar, beat: float) -> Iterator[Sounding]:
    for note in bar.notes:
        stress = 1 if note.beat == 0 else 0.88
        if bar.lead == "pipe":
            yield note.beat, 0.42 * stress, pipe(pitch(note.name), note.beats * beat)
        else:
            yield note.beat, 0.8 * stress, harp(pitch(note.name), 0.65)


def backing(piece: Tune, bar: Bar, beat: float) -> Iterator[Sounding]:
    for i, string in enumerate(piece.figure):
        chord = bar.chords[i * len(bar.chords) // len(piece.figure)]
        yield i * piece.beats / len(piece.figure), 0.36 if i else 0.42, harp(spread(chord)[string], 0.55)
    share = piece.beats / len(bar.chords)
    for i, chord in enumerate(bar.chords):
        yield i * share, 0.14, bass(spread(chord)[0] / 2, share * beat + 0.1)


def last_chord(bar: Bar, beat: float) -> Iterator[Sounding]:
    strings = spread(bar.chords[0])
    yield 0, 0.14, bass(strings[0] / 2, 2.5)
    for i, hertz in enumerate([*strings, 2 * strings[1], 2 * strings[2]]):
        yield i * 0.07 / beat, 0.38, harp(hertz, 0.85)


def in_a_hall(wave: Wave) -> Wave:
    time = times(1.6)
    echo = noise(len(time), 2500) * np.exp(-time / 0.28) * np.clip((time - 0.02) / 0.02, 0, 1)
    echo *= 0.22 / np.sqrt(np.sum(echo**2)) * np.sqrt(2500 / (RATE / 2))
    size = 1 << (len(wave) + len(echo)).bit_length()
    return wave + np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size), size)[: len(wave)]


def perform(piece: Tune) -> Wave:
    *score, last = bars(piece)
    beat, end, slow = 60 / piece.tempo, len(score) * piece.beats, 2 * piece.beats

    def when(beats: float) -> float:
        return 0.3 + beat * (beats + SLOWING * max(0, beats - end + slow) ** 2 / (2 * slow))

    wave = np.zeros_like(times(when(end) + RING_OUT))
    rng = random.Random(0)
    parts = [[*melody(bar, beat), *backing(piece, bar, beat)] for bar in score] + [list(last_chord(last, beat))]
    for number, part in enumerate(parts):
        for start, level, sound in part:
            # No player is exact in time or in touch.
            first = round((when(number * piece.beats + start) + 0.012 * rng.random()) * RATE)
            room = wave[first : first + len(sound)]
            room += level * (0.92 + 0.16 * rng.random()) * sound[: len(room)]
    return edges(in_a_hall(wave), 0.1, 1)
