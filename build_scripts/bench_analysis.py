"""Times the study screen's values in the real app: `python -m build_scripts.bench_analysis`. Use an idle computer."""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable

from game import ai
from game.coach.analysis.position_analysis import Depth
from game.rules import GIANT_SETUPS, SETUPS, Deal, Game, Player, Record, Rules
from game.rules.deal import with_drawn_quests

SIZE = (1366, 768)


def played(rules: Rules, seed: int) -> Record:
    game = Game.start(rules, Deal.for_rules(rules, seed))
    while not game.is_over:
        game = game.play(ai.choose(game.position, "knight", seed))
    return Record(game, (Player("", "knight"),) * rules.players)


def measure(
    record: Record, moments: int, by_step: bool, clock: Callable[[], float], deepest: Depth
) -> dict[Depth, list[float]]:
    """Milliseconds from a jump to a moment until the values of each depth have been drawn."""
    from game.app import App
    from game.commands.common.simulated_player import Robot
    from game.scenes.learning.study import StudyScene

    app, times = App(SIZE, "en"), {depth: list[float]() for depth in Depth if Depth.NONE < depth <= deepest}
    try:
        robot = Robot(app)
        app.go.learn.study(record, len(record.game.moves))
        robot.await_screen()
        scene = robot.scene
        assert isinstance(scene, StudyScene)
        scene.is_trying = True
        choices = [node for node in scene.study.tree.moments if node.position.offers_a_choice]
        turns = app.turns()
        for count, node in enumerate(choices[len(choices) * step // moments] for step in range(moments)):
            if by_step:
                scene.go_to(node.earlier or node.children[0])
                robot.frame()
            started = clock()
            scene.go_to(node)
            while len(times[deepest]) == count:
                reached = scene.study.analysis.depth
                pause = next(turns)
                for depth, found in times.items():
                    if depth <= reached and len(found) == count:
                        found.append(1000 * (clock() - started))
                time.sleep(pause)
    finally:
        app.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the study screen's values, in milliseconds.")
    parser.add_argument("--moments", type=int, default=8, help="of one game in each set-up")
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--cpu", action="store_true", help="the first values alone, in all threads' processor time")
    parser.add_argument("--step", action="store_true", help="come from the move before, and not from far away")
    options = parser.parse_args()
    clock, deepest = (time.process_time, Depth.GLANCE) if options.cpu else (time.perf_counter, Depth.EVERY_MOVE)
    giants = (with_drawn_quests(Rules(*setup, giants=True), options.seed) for setup in GIANT_SETUPS)
    print("| Set-up | First values, median | Longest |" + " As in a review | Every move |" * (not options.cpu))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KINGDOMINO_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for rules in (*(Rules(*setup) for setup in SETUPS), *giants):
            first, *deeper = measure(
                played(rules, options.seed), options.moments, options.step, clock, deepest
            ).values()
            figures = statistics.median(first), max(first), *map(statistics.median, deeper)
            name = f"{rules.players} players, {rules.size}×{rules.size}, " + (
                "giants" if rules.giants else f"rows of {rules.row}"
            )
            print(f"| {name} | {' | '.join(f'{figure:.0f}' for figure in figures)} |", flush=True)


if __name__ == "__main__":
    main()
