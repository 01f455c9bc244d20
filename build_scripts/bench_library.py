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
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from build_scripts.fuzz_record import random_record
from game.coach import Grade, Verdict
from game.coach.review import review_file
from game.play.setup.new_game import DEFAULT_SETUP, new_record
from game.player_data import PlayerData
from game.rules import DealCode, Dynasty, Game, Rules
from game.storage.games.game_queries import GameQueries
from game.storage.games.sqlite_index import ignore_progress
from game.storage.user_notices import Notices

if TYPE_CHECKING:
    from game.app import App

DIFFERENT_GAMES = 100  # Nothing is shared between files, so a repeated game costs what a new one does.
DAILY_EVERY = 10
RUNS = 5
REST = 2
FIRST_FIGURES = "Records: the first figures"


class Cost(NamedTuple):
    """In seconds. On a busy machine, the processor's time is what the clock's would be on an idle one."""

    clock: float
    processor: float

    @classmethod
    def now(cls) -> "Cost":
        return cls(time.perf_counter(), time.process_time())

    def since(self) -> "Cost":
        return Cost(time.perf_counter() - self.clock, time.process_time() - self.processor)


def fill(home: Path, games: int) -> None:
    """Every game is finished, which is the worst case for Continue, and reviewed. The last leaves a Dynasty waiting."""
    chance, now = random.Random(1), datetime.now(UTC)
    records = [random_record(chance) for _ in range(DIFFERENT_GAMES)]
    for record in records:
        review_file.save(record.game, _made_up_grades(record.game))
    (home / "games").mkdir()
    for number, left in enumerate(reversed(range(games))):
        started = now - timedelta(days=left / DAILY_EVERY)
        dynasty = None if left else Dynasty("last", 1)
        record = replace(
            records[number % len(records)], id=f"game-{number}", started=started.isoformat(), dynasty=dynasty
        )
        if left % DAILY_EVERY == DAILY_EVERY - 1:
            record = replace(record, id=f"daily-{number}", daily=started.date().isoformat())
        (home / "games" / f"{record.id}.json").write_bytes(record.to_bytes())


def _made_up_grades(game: Game) -> list[Grade]:
    evens = (0.5,) * game.rules.players
    moves = enumerate(zip(game.positions, game.moves, strict=False))
    return [Grade(index, before.mover, move, move, 0.5, Verdict.GOOD, evens, evens) for index, (before, move) in moves]


def cost_of(act: Callable[[], object]) -> Cost:
    start = Cost.now()
    act()
    return start.since()


def show(title: str, costs: list[Cost]) -> None:
    clock, processor = (1000 * statistics.median(each) for each in zip(*costs, strict=True))
    print(f"{title:44}{clock:9,.0f} ms{processor:9,.0f} ms of CPU", flush=True)


def report(title: str, ask: Callable[[GameQueries], object]) -> None:
    show(title, [cost_of(lambda: ask(PlayerData(Notices()).game_queries)) for _ in range(RUNS)])


def new_app() -> "App":
    from game.app import App

    draw_until(app := App((1366, 768), "en"), lambda: True)
    return app


def draw_until(app: "App", is_shown: Callable[[], object]) -> None:
    """Runs the loop at its own pace, until a picture has been drawn with `is_shown` true."""
    from game.app import FRAME

    while not (app.frame(FRAME) and is_shown()):
        time.sleep(FRAME)


def visit(rest: float) -> dict[str, Cost]:
    """From each click to the picture that answers it, in a program that has just been launched.

    The menu is left to `rest` for so many seconds first, and until it is idle.
    """
    start = Cost.now()
    from game.app import FRAME  # Loading it is part of a launch.

    app = new_app()
    costs = {"The menu": start.since()}
    while app.stack.top.is_busy or start.since().clock < costs["The menu"].clock + rest:
        app.frame(FRAME if rest else 0)
        if not (rest and app.go.prerender(app.canvas)):
            time.sleep(FRAME)

    def click(key: str) -> None:
        app.stack.top.form.controls[key].activate()
        app.stack.refresh()
        app.draw()
        if app.stack.top.is_busy:
            draw_until(app, lambda: not app.stack.top.is_busy)

    start = Cost.now()
    app.go.records.open()
    draw_until(app, lambda: "room-scoreboard" in app.stack.top.form.controls)
    costs[FIRST_FIGURES] = start.since()
    while app.stack.top.is_busy:
        app.frame(FRAME)
        time.sleep(FRAME)
    costs["Records: every room ready"] = start.since()
    controls = list(app.stack.top.form.controls)
    faces = [key for key in controls if key.startswith("face-") and key != "face-more"]
    for room in (key for key in controls if key.startswith("room-")):
        name = room.removeprefix("room-")
        costs[f"Records: {name}"] = cost_of(partial(click, room))
        costs[f"Records: {name}, another person"] = max(cost_of(partial(click, face)) for face in faces)
    app.close()
    return costs


def visits(rest: float) -> list[dict[str, Cost]]:
    """Each in a process of its own, so that none finds code loaded or art drawn."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        return [pool.submit(visit, rest).result() for _ in range(RUNS)]


def report_visits() -> None:
    runs = visits(REST)
    for title in runs[0]:
        show(title, [run[title] for run in runs])
    show(f"{FIRST_FIGURES}, with no rest", [run[FIRST_FIGURES] for run in visits(0)])


def report_rebuilding() -> None:
    """As after an upgrade. Records is opened at once, and shows its progress."""
    from game.app import FRAME

    app, frames = new_app(), []

    def wait() -> None:
        app.go.records.open()
        while "room-scoreboard" not in app.stack.top.form.controls:
            frames.append(cost_of(partial(app.frame, FRAME)).clock)
            time.sleep(FRAME)

    show("Records, with no index (one run)", [cost_of(wait)])
    print(f"{'Its longest frame':44}{1000 * max(frames):9,.0f} ms", flush=True)
    app.close()


def report_clicks() -> None:
    """The longest that the window's thread takes over one frame, from a click until its answer. Drawing is left out."""
    from game.app import FRAME

    app = new_app()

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
            print(f"{title:44}{1000 * max(frames):9,.0f} ms of {time.perf_counter() - began:.2f} s", flush=True)

    def press(key: str) -> Callable[[], None]:
        return lambda: app.stack.top.form.controls[key].activate()

    longest("", lambda: None)
    last = app.data.game_queries.latest_unfinished()
    assert last
    for watched in (False, True):  # The first time round loads each screen's code.
        for title, act in {
            "Daily deal": app.go.daily,
            "Daily deal: Play": press("play"),
            "The menu": app.go.home,
            "Games": app.go.games,
            "Games: the last page": press("last"),
            "Records": app.go.records.open,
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
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as home:
        os.environ["KINGDOMINO_HOME"] = empty
        show("The menu, with no games", [run["The menu"] for run in visits(0)])
        os.environ["KINGDOMINO_HOME"] = home
        fill(Path(home), games)
        print(f"On the screen, with {games:,} games:")
        report_rebuilding()
        report_visits()
        print("In the background:")
        report("Continue", lambda game_queries: game_queries.latest_unfinished(quickly=True))
        report("Games", lambda game_queries: game_queries.listing(0, 5, progress=ignore_progress))
        report("Has this deal been played?", lambda game_queries: game_queries.has_seen(DealCode(Rules(), 1).deal))
        print("The window's longest frame:")
        report_clicks()


if __name__ == "__main__":
    main()
