"""Trains the learned value by self-play: `python -m build_scripts.train_value 5`, and again with 7.

The kernel plays kingdoms on to find their worth, with the integer weights that a player's copy uses. NumPy fits
a floating-point twin of the network to what it finds. The result does not depend on the number of threads.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # These products are too small to share.

import argparse
import math
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.ai import compiled_kernel, weights
from game.rules import GIANT_SETUPS, SETUPS, Rules
from game.rules.deal import with_drawn_quests

Floats = NDArray[np.float32]
Samples = NDArray[np.int16]

GENERATIONS = {5: 240, 7: 260}
TABLES = 32  # Each generation plays this many sets of rules,
SAMPLES_A_TABLE = 2048  # for so many samples each.
REMEMBERED = 16  # Generations that stay in the pool of samples.
STEPS = 40  # A generation.
BATCH = 4096
RATE = 6e-4
COMMON_WEIGHT = 0.2  # Of the error that a family shares, which is mostly luck.
DECAY = 0.01
AVERAGING = 0.01  # The saved weights are a running mean, which moves this far each step.
SCALES = {"rows": 1024, "context": 1024, "head": 2048, "head_bias": 2048}  # As in the kernel's `Weights`.
UNITS = compiled_kernel.LAYERS["rows"][1]
LAYOUT = compiled_kernel.SAMPLE_LAYOUT
FAMILY = LAYOUT["family"]


def random_layers(chance: np.random.Generator) -> dict[str, Floats]:
    spreads = {"rows": 0.02, "context": 0.15, "head": 0.02, "head_bias": 0.2}
    layers = {
        name: chance.normal(0, spreads[name], shape).astype("f") for name, shape in compiled_kernel.LAYERS.items()
    }
    layers["head_bias"][:UNITS] = 0.4
    layers["head_bias"][2 * UNITS :] = 0
    return layers


def shipped_layers(size: int, name: str) -> dict[str, Floats]:
    numbers = np.frombuffer(weights.load(size, name, compiled_kernel.SHAPES), np.int16).astype("f")
    parts = np.split(numbers, np.cumsum([math.prod(shape) for shape in compiled_kernel.LAYERS.values()]))
    return {
        layer: part.reshape(shape) / SCALES[layer]
        for (layer, shape), part in zip(compiled_kernel.LAYERS.items(), parts, strict=False)
    }


class Network:
    """The twin of `game/ai/kernel/learned_value.py`, with Adam."""

    def __init__(self, layers: dict[str, Floats]) -> None:
        self.now = layers
        self.mean = {name: values.copy() for name, values in self.now.items()}
        self._first = {name: np.zeros_like(values) for name, values in self.now.items()}
        self._second = {name: np.zeros_like(values) for name, values in self.now.items()}
        self._steps = 0

    def to_bytes(self, order: str = "=") -> bytes:
        whole = (np.rint(self.mean[name] * scale).clip(-32767, 32767) for name, scale in SCALES.items())
        return b"".join(values.astype(f"{order}i2").tobytes() for values in whole)

    def gradients(self, samples: Samples) -> tuple[dict[str, Floats], float]:
        """Also returns the mean squared error within families, in points."""
        context = samples[:, LAYOUT["context"] : LAYOUT["slots"]].astype("f") / 256
        slots = samples[:, LAYOUT["slots"] : LAYOUT["target"]].astype("f")
        hidden = (context @ self.now["context"].T).clip(0, 6)
        head = hidden @ self.now["head"].T + self.now["head_bias"]
        sums, worth = head[:, :UNITS].copy(), head[:, UNITS : 2 * UNITS]
        compiled_kernel.sum_rows(samples, self.now["rows"], sums)
        levels = sums.clip(0, 1)
        squares = levels * levels
        kingdom = np.einsum("ij,ij->i", squares, worth) + np.einsum("ij,ij->i", slots, head[:, 2 * UNITS + 1 :])
        miss = 8 * kingdom + 32 * head[:, 2 * UNITS] - samples[:, LAYOUT["target"]].astype("f") / 32

        luck = miss.reshape(-1, FAMILY).mean(axis=1).repeat(FAMILY)
        miss -= luck
        error = ((miss + COMMON_WEIGHT * luck) / len(miss))[:, None]
        at_sums = 2 * error * worth * levels * (sums < 1)
        at_head = np.hstack([at_sums, error * squares, 4 * error, error * slots])
        at_hidden = at_head @ self.now["head"] * ((hidden > 0) & (hidden < 6))
        at_rows = np.zeros_like(self.now["rows"])
        compiled_kernel.spread_errors(samples, at_sums, at_rows)
        found = {"rows": at_rows, "context": at_hidden.T @ context, "head": at_head.T @ hidden}
        return found | {"head_bias": at_head.sum(axis=0)}, float(miss @ miss) / len(miss)

    def learn(self, samples: Samples, rate: float) -> float:
        gradients, loss = self.gradients(samples)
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


def some_expansion(size: int, chance: np.random.Generator) -> Rules:
    """Most often giants and quests together, but also each alone."""
    setups = [setup for setup in GIANT_SETUPS if setup[1] == size]
    with_giants = Rules(*setups[chance.integers(len(setups))], sudden_end=bool(chance.random() < 0.05), giants=True)
    if chance.random() < 0.12:
        return with_giants if chance.random() < 0.7 else with_giants.with_quests(())
    rules = with_giants if chance.random() < 0.85 else some_rules(size, chance)
    return with_drawn_quests(rules, int(chance.integers(2**63)))


def self_play(rules: Rules, numbers: bytes, seed: int, room: int) -> Samples:
    samples = np.empty((room, LAYOUT["length"]), np.int16)
    written = compiled_kernel.SelfPlay(rules, numbers, seed).fill(samples)
    return samples[:written]


def some_treasures(size: int, chance: np.random.Generator) -> Rules:
    """Most often treasures alone, but also with giants and quests."""
    return replace((some_rules if chance.random() < 0.7 else some_expansion)(size, chance), treasures=True)


# For each network: how it draws rules, and how many times more tables than TABLES it plays. Quests come in many pairs,
# so they get more and shorter tables.
NETWORKS = {"base": (some_rules, 1), "giants": (some_expansion, 2), "treasures": (some_treasures, 2)}


def train(
    size: int, generations: int, seed: int, target: Path, *, start: str | None, name: str = "base", jobs: int = 1
) -> None:
    """Trains the network called `name`, beginning with the shipped network called `start` or with random weights."""
    chance = np.random.default_rng([seed, size])
    network = Network(shipped_layers(size, start) if start else random_layers(chance))
    draw, splits = NETWORKS[name]
    pool = np.empty((REMEMBERED * TABLES * SAMPLES_A_TABLE, LAYOUT["length"]), np.int16)
    written, started = 0, time.perf_counter()
    with ThreadPoolExecutor(jobs) as threads:

        def start_tables() -> list[Future[Samples]]:
            numbers, room = network.to_bytes(), SAMPLES_A_TABLE // splits
            tables = [(draw(size, chance), int(chance.integers(2**63))) for _ in range(TABLES * splits)]
            return [threads.submit(self_play, rules, numbers, own_seed, room) for rules, own_seed in tables]

        playing = start_tables()
        for generation in range(1, generations + 1):
            for samples in (table.result() for table in playing):
                pool[np.arange(written, written + len(samples)) % len(pool)] = samples
                written += len(samples)
            playing = start_tables() if generation < generations else []  # They play while the network learns.
            rate = RATE * (1.01 - generation / generations)
            families = chance.integers(min(written, len(pool)) // FAMILY, size=(STEPS, BATCH // FAMILY, 1))
            batches = (FAMILY * families + np.arange(FAMILY)).reshape(STEPS, BATCH)
            loss = sum(network.learn(pool[batch], rate) for batch in batches) / STEPS
            if generation % 10 == 0 or generation == generations:
                shapes = compiled_kernel.SHAPES[name]
                numbers = weights.resized(network.to_bytes("<"), compiled_kernel.LAYERS, shapes)
                target.write_bytes(weights.packed(numbers, shapes))
                spent = time.perf_counter() - started
                print(f"generation {generation}: error {math.sqrt(loss):.3f}, {spent:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the learned value for one size of kingdom.")
    parser.add_argument("size", type=int, choices=sorted(GENERATIONS))
    parser.add_argument("--generations", type=int, help="default: 240, or 260 for Mighty Duel")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="threads that play, beside the one that learns")
    parser.add_argument("--folder", type=Path, default=weights.FOLDER)
    parser.add_argument("--afresh", action="store_true", help="start from random weights, and not the shipped ones")
    parser.add_argument("--start", choices=NETWORKS, help="start from another network's shipped weights")
    parser.add_argument("--giants", action="store_true", help="train the value for games with giants or quests")
    parser.add_argument("--treasures", action="store_true", help="train the value for all games with treasures")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    name = "treasures" if options.treasures else "giants" if options.giants else "base"
    train(
        options.size,
        options.generations or GENERATIONS[options.size],
        options.seed,
        options.folder / weights.file_name(options.size, name),
        start=None if options.afresh else options.start or name,
        name=name,
        jobs=options.jobs,
    )


if __name__ == "__main__":
    main()
