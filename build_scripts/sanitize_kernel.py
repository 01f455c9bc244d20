"""Puts random requests to a kernel built with AddressSanitizer and UBSan: `python -m build_scripts.sanitize_kernel`.

It needs Linux and GCC. The build is made in a copy of the game, so the checkout's own kernel is left alone.
"""

import argparse
import json
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from build_scripts import build_kernel
from game import ai
from game.ai.engine import contrast
from game.commands import engine
from game.rules import GIANT_SETUPS, SETUPS, Deal, Game, Player, Record, Rules
from game.rules.deal import with_drawn_quests
from game.rules.options import GIANTS_ROW

ROOT = Path(__file__).resolve().parent.parent
SANITIZERS = "-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"
REQUESTS_A_GAME = 12


def random_game(chance: random.Random) -> Game:
    """Careless play leaves wide and ragged kingdoms, and careful play large regions."""
    players, size, row = chance.choice(SETUPS + GIANT_SETUPS)
    middle_kingdom, harmony, sudden_end = (chance.random() < share for share in (0.8, 0.8, 0.2))
    rules = Rules(
        players,
        size,
        row,
        middle_kingdom,
        harmony,
        sudden_end,
        giants=row == GIANTS_ROW,
        treasures=chance.random() < 0.5,
    )
    rules = with_drawn_quests(rules, chance.getrandbits(32)) if chance.random() < 0.5 else rules
    head_starts = tuple(chance.choice((0, 0, 0, 7, 999)) for _ in range(rules.players))
    game = Game.start(rules, Deal.for_rules(rules, chance.getrandbits(32)), head_starts)
    level = chance.choice(("random", "greedy", "knight"))
    while not game.is_over:
        game = game.play(ai.choose(game.position, level, chance.getrandbits(32)))
    return game


def random_request(game: Game, chance: random.Random) -> dict[str, Any]:
    """Endings come up more often than their share, since they have a search of their own."""
    moves = max(chance.randrange(len(game.moves)) for _ in range(chance.choice((1, 3))))
    record = Record(game.until(moves), (Player("Bran"),) * game.rules.players)
    request = {"op": chance.choice(("move", "analyse")), "game": record.to_json(hide_deck=True)}
    level = chance.choice((*ai.OPPONENTS, *["monarch"] * 5))
    ms = chance.choices((0, 5, 20, 60, 320, None), (10, 20, 30, 30, 2, 1))[0]
    return request | {"level": level, "seed": chance.getrandbits(64), "ms": ms}


def play_pair(game: Game, chance: random.Random) -> None:
    """The coach's paired games, which no request reaches."""
    position = chance.choice([each for each in game.positions[:-1] if len(each.legal_moves) > 1])
    better, worse = chance.sample(position.legal_moves, 2)
    contrast(position, better, worse, chance.getrandbits(64))


def ask(requests: int, seed: int) -> None:
    if not ai.is_compiled():
        sys.exit("The sanitized kernel did not load.")
    chance = random.Random(seed)
    for number in range(requests):
        if not number % REQUESTS_A_GAME:
            game = random_game(chance)
            play_pair(game, chance)
        request = json.dumps(random_request(game, chance))
        if "error" in (reply := engine.answer(request.encode())):
            sys.exit(f"{reply['error']}\n{request}")
    pairs = math.ceil(requests / REQUESTS_A_GAME)
    print(f"{requests:,} requests were answered, {pairs} pairs of moves played out, and the sanitizers found nothing.")


def in_sanitized_copy(arguments: list[str]) -> int:
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        for part in ("game", "assets", "build_scripts"):
            shutil.copytree(ROOT / part, Path(folder, part), ignore=shutil.ignore_patterns("_kernel.*"))
        os.environ.update(CC="gcc", CFLAGS=SANITIZERS, LDFLAGS=SANITIZERS)
        build_kernel.build(Path(folder, "game", "ai"))
        # Python keeps its small objects in pools that the sanitizer cannot see into, and never frees some.
        settings = {"LD_PRELOAD": runtime, "PYTHONMALLOC": "malloc", "ASAN_OPTIONS": "detect_leaks=0"}
        command = [sys.executable, "-m", "build_scripts.sanitize_kernel", "--here", *arguments]
        return subprocess.run(command, cwd=folder, env=os.environ | settings, check=False).returncode


def main() -> None:
    parser = argparse.ArgumentParser(description="Run the kernel under AddressSanitizer and UBSan.")
    parser.add_argument("--requests", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--here", action="store_true", help="use the kernel that is in place, however it was built")
    options = parser.parse_args()
    if options.here:
        ask(options.requests, options.seed)
    else:
        sys.exit(in_sanitized_copy(sys.argv[1:]))


if __name__ == "__main__":
    main()
