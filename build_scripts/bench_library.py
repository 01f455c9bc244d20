"""Times what the menu, Games and Records ask of a large library, each as a new run of the game would.

python -m build_scripts.bench_library --games 5000
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from build_scripts.fuzz_record import random_record
from game.player_data import PlayerData
from game.progress.stats import people
from game.rules import DealCode, Rules
from game.storage.catalogue import Catalogue
from game.storage.notices import Notices

DIFFERENT_GAMES = 100  # Nothing is shared between files, so a repeated game costs what a new one does.


def fill(home: Path, games: int) -> None:
    """Every game is finished, which is the worst case for Continue."""
    chance = random.Random(1)
    records = [random_record(chance) for _ in range(DIFFERENT_GAMES)]
    (home / "games").mkdir()
    for number in range(games):
        record = replace(records[number % len(records)], id=f"game-{number}")
        (home / "games" / f"{record.id}.json").write_bytes(record.to_bytes())


def report(title: str, ask: Callable[[Catalogue], object], runs: int = 5) -> None:
    times = []
    for _ in range(runs):
        start = time.perf_counter(), time.process_time()
        ask(PlayerData(Notices()).catalogue)
        times.append((time.perf_counter() - start[0], time.process_time() - start[1]))
    clock, processor = (1000 * statistics.median(column) for column in zip(*times, strict=True))
    print(f"{title:32}{clock:9,.1f} ms{processor:9,.1f} ms of processor time", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as home:
        os.environ["KINGDOMINO_HOME"] = home
        report("Continue, with no games", Catalogue.latest_unfinished)
        fill(Path(home), games)
        report(f"Continue, with {games:,} games", Catalogue.latest_unfinished)
        report("Games, with the cache deleted", Catalogue.summaries, runs=1)
        report("Games", Catalogue.summaries)
        report("Records", lambda catalogue: people(catalogue.summaries()))
        report("Has this deal been played?", lambda catalogue: catalogue.has_played(DealCode(Rules(), 1)))


if __name__ == "__main__":
    main()
