"""Shows that grades mean something: `python -m build_scripts.measure_grades`.

Each level plays two-player games against Knight, and its decisions are graded. Then each fault is graded again
with another seed.
"""

import argparse
import statistics

from build_scripts.measure_thought import played_game
from game import coach
from game.rules import Rules

LEVELS = ("random", "peasant", "squire", "greedy", "knight", "duke", "monarch")
RIVAL = "knight"


def measure(level: str, games: int, seed: int) -> str:
    grades, again = [], []
    for number in range(games):
        game = played_game(Rules(2), seed + number, (level, RIVAL))
        own = [coach.grade(game, index) for index in range(len(game.moves)) if game.positions[index].seat == 0]
        again += [coach.grade(game, each.index, seed=1) for each in own if each.verdict.is_fault]
        grades.append(own)
    summaries = [coach.summarise(own, 0) for own in grades]
    lost = [each.lost_in_picks + each.lost_in_placements for each in summaries]
    reach = 1.96 * statistics.stdev(lost) / games**0.5
    accuracy = statistics.fmean(each.accuracy for each in summaries)
    losing, faults = sum(each.lost > 0 for each in again), sum(each.verdict.is_fault for each in again)
    cells = [level, f"{statistics.fmean(lost):.1f} ± {reach:.1f}", f"{accuracy:.0%}", len(again), losing, faults]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Grade each level's games, and grade their faults again.")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=7000)
    options = parser.parse_args()
    print("| Level | Points lost a game | Accuracy | Faults | Still losing points | Still faults |")
    for level in LEVELS:
        print(measure(level, options.games, options.seed), flush=True)


if __name__ == "__main__":
    main()
