"""`kingdomino bench`: measures how fast the program simulates games and, with `--frames`, how fast it draws."""

import argparse
import importlib
import json
import time

from game import ai
from game.ai.random_games_workload import random_games
from game.commands.common.arguments import whole_number, window_size


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=whole_number(1, 10**12), metavar="N", help="default: 500000, or 100 with no compiled kernel"
    )
    parser.add_argument("--frames", action="store_true", help="measure the window too")
    parser.add_argument("--window", type=window_size, metavar="WxH", help="the size for --frames; default: 1920x1080")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(options: argparse.Namespace) -> int:
    games = options.games or (500_000 if ai.is_compiled() else 100)
    started = time.perf_counter()
    mean_score = random_games(games)
    seconds = time.perf_counter() - started
    figures = {
        "compiled": ai.is_compiled(),
        "games": games,
        "random_games_per_second": round(games / seconds, 1),
        "mean_score": round(mean_score, 3),
    }
    if options.frames:
        # Only this needs pygame.
        figures |= importlib.import_module("game.commands.bench.frames").measure(options.window)
    if options.json:
        print(json.dumps(figures))
    else:
        width = max(map(len, figures))
        for name, figure in figures.items():
            print(f"{name.replace('_', ' '):<{width}}  {json.dumps(figure)}")
    return 0
