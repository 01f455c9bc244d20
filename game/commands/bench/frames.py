"""`kingdomino bench --frames`: measures the window's launch time, frame times, CPU load and memory use."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game import ai
from game.app import FRAME, App
from game.background_job import Job
from game.commands.bench.memory import resident_megabytes
from game.commands.common.cli_errors import Failure
from game.commands.common.headless import prepare_unattended_drivers, scratch_home
from game.commands.common.launch_window import launched
from game.commands.common.simulated_player import Robot
from game.devices import ATTENDED_FOR
from game.play.characters import with_characters
from game.play.computer_moves import opponent_seed, opponents_move
from game.play.setup.new_game import Setup, new_record
from game.rules import DealCode, Player, Record, Rules
from game.scenes.playing.final_scores import ScoringScene
from game.scenes.playing.play import PlayScene
from game.services.second_copy import own_command
from game.ui import image_cache

SIZE = (1920, 1080)
LAUNCHES = 7
GAMES, RESIZES_EACH = 20, 5
WATCHED_SECONDS = 5
WARM_UP_READINGS = 3
IDLE_SECONDS = ATTENDED_FOR
BEFORE_THE_LAST_ROW = 72
LATE = 72  # After this many moves, four-player kingdoms are three quarters full.


def measure(size: tuple[int, int] | None = None) -> dict[str, float]:
    prepare_unattended_drivers()
    with scratch_home():
        figures = _launch()
        with launched(size or SIZE, "en", box=False) as app:
            app.settings.music_volume = 0
            app.frame(FRAME)
            for part in (_first_frames, _animating, _thinking, _waiting, _memory):
                figures |= part(app)
    return {name: round(figure, 2) for name, figure in figures.items()}


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _game(levels: list[str], seed: int, moves: int) -> Record:
    """Returns the record of a game with at least `moves` moves played, for a benchmark to open.

    `levels` gives each seat's difficulty level, or "human". If a seat is human and `moves` is not 0, play continues
    until a human has a choice to make.
    """
    players = with_characters([Player("", level) for level in levels])
    record = new_record(Setup(players, Rules()), DealCode(Rules(), seed))
    game = record.game
    while len(game.moves) < moves or (
        moves and "human" in levels and not (players[game.position.mover].is_human and game.position.offers_a_choice)
    ):
        game = game.play(ai.choose(game.position, "greedy", seed))
    return replace(record, game=game)


def _open_game(app: App, record: Record) -> None:
    app.go.play(record)
    Robot(app).await_screen()


def _launch() -> dict[str, float]:
    """Times the game's launch up to the menu's first frame, and compares that with opening an empty pygame window."""
    times: dict[str, list[float]] = {"menu": [], "bare": []}
    for _ in range(LAUNCHES):
        for kind, taken in times.items():
            start = time.perf_counter()
            if subprocess.run(own_command(), env=os.environ | {"KINGDOMINO_FIRST_FRAME": kind}, check=False).returncode:
                raise Failure("a second copy of the game did not start, so the launch cannot be timed")
            taken.append(1000 * (time.perf_counter() - start))
    menu, bare = (statistics.median(taken) for taken in times.values())
    return {"launch_ms": menu, "bare_launch_ms": bare, "launch_ratio": menu / bare}


def _animating(app: App) -> dict[str, float]:
    """Times the animated frames as four kingdoms fill up: played by computers, and then by four people."""
    figures: dict[str, float] = {}
    for name, level in (("frame", "greedy"), ("people_frame", "human")):
        slow, baseline = _animated_frames(app, level)
        figures |= {f"{name}_p95_ms": slow, f"bare_{name}_ms": baseline, f"{name}_ratio": slow / baseline}
    return figures


def _animated_frames(app: App, level: str) -> tuple[float, float]:
    """Returns the 95th-percentile time of an animated frame, and the median time of a bare blit and flip."""
    picture = app.window.surface.copy()
    frames, bare = [], []

    def blit_and_flip() -> None:
        app.window.surface.blit(picture)
        app.window.flip()

    for seed in (1, 2):
        _open_game(app, _game([level] * 4, seed, LATE))
        while isinstance(scene := app.stack.top, PlayScene):
            if (turn := scene.live.turn) and not scene.table.is_moving:
                scene.live.view.play(ai.choose(turn.position, "greedy", seed))
            moving = scene.table.is_moving
            taken = _timed(lambda: app.frame(FRAME))
            if moving or scene.table.is_moving:
                frames.append(taken)
                bare.append(_timed(blit_and_flip))
            else:
                time.sleep(0.001)
    return statistics.quantiles(frames, n=20)[-1], statistics.median(bare)


def _thinking(app: App) -> dict[str, float]:
    """Measures the longest frame at 60 frames a second, with and without the strongest AI thinking meanwhile."""
    record = _game(["human"] * 4, 3, 24)
    _open_game(app, record)
    app.draw()
    monarchs_turn = _game(["monarch"] * 4, 3, 4)

    def think(stop: ai.Stop) -> None:
        while not stop.is_set():
            opponents_move(monarchs_turn.game.position, "monarch", opponent_seed(monarchs_turn), stop)

    def frame() -> None:
        app.frame(FRAME, draw=False)
        app.draw()

    def longest() -> float:
        times = []
        for _ in range(round(WATCHED_SECONDS / FRAME)):
            times.append(_timed(frame))
            time.sleep(max(0.001, FRAME - times[-1] / 1000))
        return max(times)

    quiet = longest()
    job = Job(think)
    busy = longest()
    job.cancel()
    return {"longest_thinking_frame_ms": busy, "longest_quiet_frame_ms": quiet, "thinking_ratio": busy / quiet}


def _waiting(app: App) -> dict[str, float]:
    """Measures the CPU load while a nearly finished game waits for a move, just after input and after a long pause."""

    def load(seconds: float) -> float:
        pygame.time.set_timer(pygame.QUIT, round(1000 * seconds), loops=1)
        used, start = time.process_time(), time.perf_counter()
        app.run()
        app.go.quitting = False
        return 100 * (time.process_time() - used) / (time.perf_counter() - start)

    _open_game(app, _game(["human"] * 4, 4, 80))
    app.frame(10)
    loads = []
    for _ in range(WARM_UP_READINGS + 1):  # Until every moving part has been drawn once.
        app.devices.note_input()
        loads.append(load(WATCHED_SECONDS))
    load(IDLE_SECONDS)
    return {
        "waking_cpu_percent": loads[0],
        "living_cpu_percent": loads[-1],
        "waiting_cpu_percent": load(WATCHED_SECONDS),
    }


def _first_frames(app: App) -> dict[str, float]:
    """Times the first frame of each screen, after the previous screen has had time to draw its images in advance."""
    robot, times = Robot(app, draws=False), []
    late, over = _game(["human", *["duke"] * 3], 5, BEFORE_THE_LAST_ROW), _game(["greedy"] * 4, 5, 96)

    def time_screen(go: Callable[[], object]) -> None:
        while app.go.prerender(app.canvas):
            pass
        go()
        robot.await_screen()
        times.append(_timed(app.draw))

    app.draw()
    for route in (app.go.settings, app.go.help, app.go.daily, app.go.games, app.go.records.open, app.go.setup):
        time_screen(route)
        time_screen(app.go.home)
    time_screen(app.go.setup)
    time_screen(lambda: robot.press("start"))
    time_screen(app.go.home)
    time_screen(app.go.learn.tutorial)
    _open_game(app, late)
    image_cache.reset(app.window.surface.size)  # As after a new launch.
    app.go.home()
    robot.await_screen()
    app.draw()
    time_screen(lambda: robot.press("continue"))
    for key in ("menu", "deck", "rival-1"):
        time_screen(partial(robot.press, key))
        app.go.back()
    for go in (app.go.play, app.go.learn.study):
        time_screen(partial(go, over))
    app.go.home()
    return {"first_frame_median_ms": statistics.median(times), "first_frame_longest_ms": max(times)}


def _memory(app: App) -> dict[str, float]:
    """Measures the memory in use halfway through and after a run of games and window resizes."""
    robot, readings, (width, height) = Robot(app), [], app.window.surface.size
    for seed in range(GAMES):
        _open_game(app, _game(["random"] * 4, seed, 0))
        robot.until(lambda: isinstance(robot.scene, ScoringScene), step=10)
        for step in reversed(range(RESIZES_EACH)):
            app.window.resize((width - (97 + seed) * step, height - 61 * step))
            robot.frame(1)
        readings.append(resident_megabytes())
    return {"memory_halfway_mb": readings[GAMES // 2 - 1], "memory_mb": readings[-1]}
