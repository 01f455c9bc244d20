"""Times the engine and the coach in every set-up: `python -m build_scripts.measure_thought`. Use an idle computer."""

import argparse
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial

from game import ai, coach
from game.rules import SETUPS, Deal, Game, Rules

LIMITS_MS = (10, 100)


def played_game(rules: Rules, seed: int, levels: Sequence[str]) -> Game:
    game = Game.start(rules, Deal.for_rules(rules, seed))
    while not game.is_over:
        game = game.play(ai.choose(game.position, levels[game.position.mover], seed))
    return game


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def measure(rules: Rules, seed: int) -> str:
    """Over the first seat's decisions in one game."""
    game = played_game(rules, seed, ["knight"] * rules.players)
    indices = [index for index in range(len(game.moves)) if game.positions[index].seat == 0]
    positions = [game.positions[index] for index in indices if len(game.positions[index].legal_moves) > 1]
    monarch = [milliseconds(partial(ai.choose, position, "monarch", seed)) for position in positions]
    figures = [statistics.fmean(monarch), max(monarch)]
    for ms in LIMITS_MS:
        moves = [partial(ai.choose, position, "monarch", seed, ms=ms) for position in positions]
        analyses = [partial(ai.analyse, position, seed, ms=ms) for position in positions]
        figures.append(max(*map(milliseconds, moves), *map(milliseconds, analyses)))
    figures.append(max(milliseconds(partial(coach.hint, position)) for position in positions))
    figures.append(sum(milliseconds(partial(coach.grade, game, index)) for index in indices))
    name = f"{rules.players} players, {rules.size}×{rules.size}, rows of {rules.row}"
    return f"| {name} | {' | '.join(f'{figure:.0f}' for figure in figures)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time Monarch, time limits, hints and reviews, in milliseconds.")
    parser.add_argument("--seed", type=int, default=7000)
    seed = parser.parse_args().seed
    limits = " | ".join(f"Longest with ms={ms}" for ms in LIMITS_MS)
    print(f"| Set-up | Monarch, mean | Monarch, longest | {limits} | Longest hint | One player's review |")
    for setup in SETUPS:
        print(measure(Rules(*setup), seed), flush=True)


if __name__ == "__main__":
    main()
