"""Trains the learned value by self-play: `python -m build_scripts.train_value 5`, and again with 7.

The kernel plays with the integer weights that a player's copy uses, and works out TD(lambda) targets. NumPy fits
a floating-point twin of the network to them. Each size uses one core, so both can train at once.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # These products are too small to share.

import argparse
import math
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.ai import compiled, weights
from game.rules import SETUPS, Rules

Floats = NDArray[np.float32]
Lessons = NDArray[np.int16]

GENERATIONS = {5: 1200, 7: 700}
TABLES = 32  # Each generation plays this many sets of rules,
LESSONS_A_TABLE = 2048  # for so many lessons each.
REMEMBERED = 8  # Generations that stay in the pool of lessons.
STEPS = 160  # A generation.
BATCH = 1024
TRIAL = 50_000  # Lessons' worth of games behind each score that is reported.
RATE = 1.5e-3
DECAY = 0.01
AVERAGING = 0.01  # The saved weights are a running mean, which moves this far each step.
SCALES = {"rows": 1024, "scene": 1024, "stance": 2048, "stance_bias": 2048}  # As in the kernel's `Weights`.
UNITS = compiled.SHAPES["rows"][1]
LAYOUT = compiled.LESSON_LAYOUT


class Network:
    """The twin of `game/ai/kernel/value.py`, with Adam."""

    def __init__(self, chance: np.random.Generator) -> None:
        spreads = {"rows": 0.02, "scene": 0.15, "stance": 0.02, "stance_bias": 0.2}
        self.now = {name: chance.normal(0, spreads[name], shape).astype("f") for name, shape in compiled.SHAPES.items()}
        self.now["stance_bias"][:UNITS] = 0.4
        self.now["stance_bias"][2 * UNITS :] = 0
        self.mean = {name: values.copy() for name, values in self.now.items()}
        self._first = {name: np.zeros_like(values) for name, values in self.now.items()}
        self._second = {name: np.zeros_like(values) for name, values in self.now.items()}
        self._steps = 0

    def to_bytes(self, order: str = "=") -> bytes:
        whole = (np.rint(self.mean[name] * scale).clip(-32767, 32767) for name, scale in SCALES.items())
        return b"".join(values.astype(f"{order}i2").tobytes() for values in whole)

    def gradients(self, lessons: Lessons) -> tuple[dict[str, Floats], float]:
        """Also returns the mean squared error, in points."""
        scene = lessons[:, LAYOUT["scene"] : LAYOUT["slots"]].astype("f") / 256
        slots = lessons[:, LAYOUT["slots"] : LAYOUT["target"]].astype("f")
        hidden = (scene @ self.now["scene"].T).clip(0, 6)
        stance = hidden @ self.now["stance"].T + self.now["stance_bias"]
        sums, worth = stance[:, :UNITS].copy(), stance[:, UNITS : 2 * UNITS]
        compiled.sum_rows(lessons, self.now["rows"], sums)
        levels = sums.clip(0, 1)
        squares = levels * levels
        kingdom = np.einsum("ij,ij->i", squares, worth) + np.einsum("ij,ij->i", slots, stance[:, 2 * UNITS + 1 :])
        miss = 8 * kingdom + 32 * stance[:, 2 * UNITS] - lessons[:, LAYOUT["target"]].astype("f") / 32

        error = (miss / len(miss))[:, None]
        at_sums = 2 * error * worth * levels * (sums < 1)
        at_stance = np.hstack([at_sums, error * squares, 4 * error, error * slots])
        at_hidden = at_stance @ self.now["stance"] * ((hidden > 0) & (hidden < 6))
        at_rows = np.zeros_like(self.now["rows"])
        compiled.spread_errors(lessons, at_sums, at_rows)
        found = {"rows": at_rows, "scene": at_hidden.T @ scene, "stance": at_stance.T @ hidden}
        return found | {"stance_bias": at_stance.sum(axis=0)}, float(miss @ miss) / len(miss)

    def learn(self, lessons: Lessons, rate: float) -> float:
        gradients, loss = self.gradients(lessons)
        self._steps += 1
        unbiased = rate * math.sqrt(1 - 0.999**self._steps) / (1 - 0.9**self._steps)
        for name, gradient in gradients.items():
            now, first, second = self.now[name], self._first[name], self._second[name]
            gradient += 1e-12  # Keeps the moments of an unused row from becoming subnormal, which is slow.
            first += 0.1 * (gradient - first)
            second += 0.001 * (gradient * gradient - second)
            now -= unbiased * first / (np.sqrt(second) + 1e-5) + rate * DECAY * now
            self.mean[name] += AVERAGING * (now - self.mean[name])
        return loss


def some_rules(size: int, chance: np.random.Generator) -> Rules:
    """Every set-up and option, the usual ones most often."""
    setups = [setup for setup in SETUPS if setup[1] == size]
    shares = np.array([1 if players == 3 else 3 for players, _, _ in setups])
    middle_kingdom, harmony, sudden_end = map(bool, chance.random(3) < (0.85, 0.85, 0.08))
    return Rules(*setups[chance.choice(len(setups), p=shares / shares.sum())], middle_kingdom, harmony, sudden_end)


def practise(rules: Rules, numbers: bytes, seed: int, room: int) -> tuple[Lessons, float]:
    lessons = np.empty((room, LAYOUT["length"]), np.int16)
    written, mean_score = compiled.Practice(rules, numbers, seed).fill(lessons)
    return lessons[:written], mean_score


def train(size: int, generations: int, seed: int, target: Path) -> None:
    chance = np.random.default_rng([seed, size])
    network = Network(chance)
    pool = np.empty((REMEMBERED * TABLES * LESSONS_A_TABLE, LAYOUT["length"]), np.int16)
    written = 0
    for generation in range(1, generations + 1):
        numbers = network.to_bytes()
        for _ in range(TABLES):
            lessons, _score = practise(some_rules(size, chance), numbers, int(chance.integers(2**63)), LESSONS_A_TABLE)
            pool[np.arange(written, written + len(lessons)) % len(pool)] = lessons
            written += len(lessons)
        rate = RATE * (1.01 - generation / generations)
        batches = chance.integers(min(written, len(pool)), size=(STEPS, BATCH))
        loss = sum(network.learn(pool[batch], rate) for batch in batches) / STEPS
        if generation % 25 == 0 or generation == generations:
            target.write_bytes(weights.packed(network.to_bytes("<")))
            _lessons, score = practise(Rules(2 if size == 7 else 4, size), network.to_bytes(), 0, TRIAL)
            spent = time.process_time()
            print(f"generation {generation}: error {math.sqrt(loss):.2f}, score {score:.2f}, {spent:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the learned value for one size of kingdom.")
    parser.add_argument("size", type=int, choices=sorted(GENERATIONS))
    parser.add_argument("--generations", type=int, help="default: as many as the shipped weights had")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=weights.FOLDER)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    target = options.folder / weights.file_name(options.size)
    train(options.size, options.generations or GENERATIONS[options.size], options.seed, target)


if __name__ == "__main__":
    main()
