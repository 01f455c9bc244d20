"""Synthesise the game's sounds. Run `python build_scripts/make_sounds.py` to rewrite assets/sounds/."""

import argparse
import math
import struct
import sys
import wave
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

if not __package__:  # Run by its path, a script cannot see the package that it is in.
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from build_scripts.sound import effects, terrains
from build_scripts.sound.synth import RATE, Signal, ease, high_pass

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
LOUDNESS = 0.1  # RMS of a sound's loudest tenth of a second, as a share of full scale


class Recipe(NamedTuple):
    """How a sound is made and finished."""

    play: Callable[[], Signal]
    seconds: float
    decibels: float  # against LOUDNESS: what is heard most often is quietest


RECIPES = {
    "deal": Recipe(effects.deal, 0.2, -5),
    "flip": Recipe(effects.flip, 0.17, -6),
    "pick": Recipe(effects.pick, 0.22, -2.5),
    "turn": Recipe(effects.turn, 0.09, -9),
    "lay": Recipe(effects.lay, 0.22, -2.5),
    "lay-wheat": Recipe(terrains.wheat, 0.52, -2.5),
    "lay-forest": Recipe(terrains.forest, 0.55, -2.5),
    "lay-lake": Recipe(terrains.lake, 0.55, -2.5),
    "lay-grass": Recipe(terrains.grass, 0.55, -2.5),
    "lay-swamp": Recipe(terrains.swamp, 0.46, -2.5),
    "lay-mine": Recipe(terrains.mine, 0.6, -2.5),
    "refuse": Recipe(effects.refuse, 0.38, -3),
    "discard": Recipe(effects.discard, 0.4, -4),
    "score": Recipe(effects.score, 0.55, -3),
    "bonus": Recipe(effects.bonus, 1.1, 0),
    "fanfare": Recipe(effects.fanfare, 1.8, 1),
    "win": Recipe(effects.win, 2.65, 1),
    "click": Recipe(effects.click, 0.05, -11),
    "pencil": Recipe(effects.pencil, 0.2, -11),
    "your-turn": Recipe(effects.your_turn, 0.85, -2),
    "handover": Recipe(effects.handover, 0.85, -4),
    "speech": Recipe(effects.speech, 0.28, -6),
    "stomp": Recipe(effects.stomp, 0.95, -3),
    "sit": Recipe(effects.sit, 0.5, -2),
    "chest": Recipe(effects.chest, 0.55, -2),
    "gem": Recipe(effects.gem, 0.35, -3),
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
