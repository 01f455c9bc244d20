"""Shows that grades mean something: `python -m build_scripts.measure_grades`.

Each level plays two-player games against Knight, and its decisions are graded. Then each fault is graded again
with another seed.
"""

import argparse
import statistics

from build_scripts.measure_thought import played_game
from game import coach
from game.coach.grades import bare_grade
from game.rules import Rules

LEVELS = ("random", "peasant", "squire", "greedy", "knight", "duke", "monarch")
RIVAL = "knight"
_OTHER_SEED = 100


def measure(level: str, size: int, games: int, seed: int) -> str:
    grades, again = [], []
    for number in range(games):
        game = played_game(Rules(2, size), seed + number, (level, RIVAL))
        turns = enumerate(zip(game.positions, game.moves, strict=False))
        own = [bare_grade(at, move, index) for index, (at, move) in turns if at.seat == 0 and at.offers_a_choice]
        again += [bare_grade(game.positions[e.index], e.played, seed=_OTHER_SEED) for e in own if e.verdict.is_fault]
        grades.append(own)
    summaries = [coach.summarise(own, 0) for own in grades]
    lost = [each.lost_in_picks + each.lost_in_placements for each in summaries]
    accuracy = [100 * each.accuracy for each in summaries]
    losing, faults = sum(each.lost > 0 for each in again), sum(each.verdict.is_fault for each in again)
    cells = [level, _mean(lost, 1), f"{_mean(accuracy, 0)}%", len(again), losing, faults]
    return f"| {' | '.join(map(str, cells))} |"


def _mean(figures: list[float], places: int) -> str:
    reach = 1.96 * statistics.stdev(figures) / len(figures) ** 0.5
    return f"{statistics.fmean(figures):.{places}f} ± {reach:.{places}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Grade each level's games, and grade their faults again.")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--size", type=int, choices=(5, 7), default=5)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    options = parser.parse_args()
    print("| Level | Points lost a game | Accuracy | Faults | Still losing points | Still faults |")
    for level in options.levels:
        print(measure(level, options.size, options.games, options.seed), flush=True)


if __name__ == "__main__":
    main()
