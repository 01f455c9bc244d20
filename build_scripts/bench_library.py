"""Times what the menu, Games and Records ask of a large library, and what that costs the window's thread.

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
from datetime import UTC, datetime, timedelta
from pathlib import Path

from build_scripts.fuzz_record import random_record
from game.play.setup import DEFAULT_SETUP, new_record
from game.player_data import PlayerData
from game.progress.stats import people
from game.rules import DealCode, Dynasty, Rules
from game.storage.catalogue import Catalogue
from game.storage.index import unwatched
from game.storage.notices import Notices

DIFFERENT_GAMES = 100  # Nothing is shared between files, so a repeated game costs what a new one does.


def fill(home: Path, games: int) -> None:
    """Every game is finished, which is the worst case for Continue. The last one leaves a Dynasty waiting."""
    chance, first_day = random.Random(1), datetime(2020, 1, 1, tzinfo=UTC)
    records = [random_record(chance) for _ in range(DIFFERENT_GAMES)]
    (home / "games").mkdir()
    for number in range(games):
        started = (first_day + timedelta(hours=number)).isoformat()
        dynasty = Dynasty("last", 1) if number == games - 1 else None
        record = replace(
            records[number % len(records)], id=f"game-{number}", started=started, dynasty=dynasty, daily=None
        )
        (home / "games" / f"{record.id}.json").write_bytes(record.to_bytes())


def report(title: str, ask: Callable[[Catalogue], object], runs: int = 5) -> None:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        ask(PlayerData(Notices()).catalogue)
        times.append(time.perf_counter() - start)
    print(f"{title:40}{1000 * statistics.median(times):9,.1f} ms", flush=True)


def report_clicks() -> None:
    """The longest that the window's thread takes over one frame, from a click until its answer. Drawing is left out."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from game.app import FRAME, App

    app = App((1366, 768), "en")
    while not app.frame(FRAME):
        time.sleep(FRAME)

    def longest(title: str, act: Callable[[], object]) -> None:
        began = start = time.perf_counter()
        act()
        frames: list[float] = []
        while not frames or app.stack.top.work.is_busy:
            app.frame(FRAME, draw=False)
            frames.append(time.perf_counter() - start)
            start = time.perf_counter() + 0.002
            time.sleep(0.002)  # Waking late, because another thread holds the interpreter, counts too.
        if title:
            print(f"{title:40}{1000 * max(frames):9,.1f} ms of {time.perf_counter() - began:.2f} s", flush=True)

    def press(key: str) -> Callable[[], None]:
        return lambda: app.stack.top.form.controls[key].activate()

    longest("", lambda: None)
    last = app.data.catalogue.latest_unfinished()
    assert last
    for watched in (False, True):  # The first time round loads each screen's code.
        for title, act in {
            "Daily deal": app.go.daily,
            "Daily deal: Play": press("play"),
            "The menu": app.go.home,
            "Games": app.go.games,
            "Games: the last page": press("last"),
            "Records": app.go.records,
            "The score screen": lambda: app.go.play(last),
            "A Dynasty's next game": lambda: app.go.next_in_dynasty(last),
            "Start, with a deal code": lambda: app.go.play_chosen_deal(new_record(DEFAULT_SETUP)),
            "Back to the menu": app.go.home,
            "Continue": press("continue"),
        }.items():
            longest(title if watched else "", act)
        longest("", app.go.home)
    app.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as home:
        os.environ["KINGDOMINO_HOME"] = home
        fill(Path(home), games)
        print(f"In the background, with {games:,} games:")
        report("Games, with the cache deleted", lambda catalogue: catalogue.listing(0, 5, progress=unwatched), runs=1)
        report("Continue", lambda catalogue: catalogue.latest_unfinished(quickly=True))
        report("Games", lambda catalogue: catalogue.listing(0, 5, progress=unwatched))
        report("Records", lambda catalogue: catalogue.with_results(people))
        report("Has this deal been played?", lambda catalogue: catalogue.has_seen(DealCode(Rules(), 1).deal))
        print("The window's longest frame:")
        report_clicks()


if __name__ == "__main__":
    main()
