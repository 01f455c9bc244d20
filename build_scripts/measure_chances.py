"""Shows how far the chances to win can be trusted: `python -m build_scripts.measure_chances`.

It samples one of the listed moves in positions from fresh games, and compares the move's chances with those of the
position after it. The two come from separate searches with different seeds, which share nothing.
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from typing import NamedTuple

from game import ai
from game.ai import engine
from game.coach.analysis.position_analysis import CANDIDATES, distinct
from game.rules import Deal, Game, Move, Phase, Position, Rules
from game.rules.deal import with_drawn_quests

SETUPS = (
    Rules(2),
    Rules(2, 7),
    Rules(3, row=3),
    Rules(4),
    Rules(2, row=5, giants=True),
    Rules(4, row=5, giants=True),
    Rules(2),
    Rules(5, row=5, giants=True),
)
POSITIONS_A_GAME = 4
TOLERANCE = 0.05


class Sample(NamedTuple):
    """The largest difference between two measurements of any seat's chance, in each kind of comparison."""

    measured: float  # A move, against the position after it.
    rough: float  # The same, with the figures that the search for the best move gives.
    onward: float | None  # A position, against the listed move that is best for the mover. This tests more than noise.
    is_solved: bool
    seconds: float


def positions(seed: int) -> Iterator[Position]:
    """Yields a few positions with a choice from each of an endless series of games between Knights."""
    for number, plain in zip(count(seed), cycle(SETUPS)):
        rules = with_drawn_quests(plain, number) if number % 3 == 0 else plain
        game = Game.start(rules, Deal.for_rules(rules, number))
        while not game.is_over:
            game = game.play(ai.choose(game.position, "knight", number, threads=1))
        choices = [position for position in game.positions[:-1] if position.offers_a_choice]
        yield from random.Random(number).sample(choices, POSITIONS_A_GAME)


def difference(first: Sequence[float], second: Sequence[float]) -> float:
    return max(abs(one - other) for one, other in zip(first, second, strict=True))


def samples(seed: int, unshown: list[Move], *, onward: bool) -> Iterator[Sample]:
    """Yields comparisons without end, and adds to `unshown` each sampled move for which no chance would be shown."""
    chance, seeds = random.Random(seed), count(seed)
    for position in positions(seed):
        listed = distinct(position, ai.analyse(position, next(seeds), threads=1))[:CANDIDATES]
        value = chance.choice(listed)
        later = position.play(value.move)
        if later.phase in (Phase.DEAL, Phase.OVER):
            continue
        wanted = listed if onward else [value]
        moves = {each.move: engine.chances(position, next(seeds), after=each.move, threads=1) for each in wanted}
        started = time.process_time()
        after = engine.chances(later, next(seeds), threads=1)
        seconds = time.process_time() - started
        if not (after and (before := moves[value.move])):
            unshown.append(value.move)
            continue
        best = max(filter(None, moves.values()), key=lambda wins: wins[position.mover])
        here = engine.chances(position, next(seeds), threads=1) if onward else None
        reply, step = ai.analyse(later, next(seeds), threads=1)[0], difference(here, best) if here else None
        yield Sample(difference(before, after), difference(value.wins, reply.wins), step, reply.exact, seconds)


def row(name: str, differences: Sequence[float]) -> str:
    close = sum(each <= TOLERANCE for each in differences)
    share, median, worst = close / len(differences), statistics.median(differences), max(differences)
    return f"| {name} | {close} of {len(differences)} ({share:.1%}) | {100 * median:.1f} | {100 * worst:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare each move's chance to win with that of the next position.")
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--seed", type=int, default=31000)
    parser.add_argument("--onward", action="store_true", help="also compare each position with its best listed move")
    options = parser.parse_args()
    unshown: list[Move] = []
    found = list(islice(samples(options.seed, unshown, onward=options.onward), options.moves))
    print("| Comparison | Within 5 points | Median difference | Largest difference |")
    print(row("A move and the position after it", [each.measured for each in found]))
    print(row("The same, without the solved endings", [each.measured for each in found if not each.is_solved]))
    if options.onward:
        print(row("A position and its best listed move", [each.onward for each in found if each.onward is not None]))
    print(row("A move and the position after it, by the rough figures", [each.rough for each in found]))
    print(f"No chance is shown for {len(unshown)} more moves.")
    times = [each.seconds for each in found]
    print(f"One figure takes {statistics.fmean(times):.2f} s of one core on average, and {max(times):.2f} s at most.")


if __name__ == "__main__":
    main()
