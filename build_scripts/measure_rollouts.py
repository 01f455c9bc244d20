"""Sets what the rollouts claim beside what they gain: `python -m build_scripts.measure_rollouts --size 7`.

One seat searches, and the other trusts the learned value alone. Both solve the end, so the final margin is the
rollouts' gain. Wherever the search leaves the value's move, an analysis says how much better it holds its own to be.
"""

import argparse
from collections.abc import Sequence

from game import ai
from game.ai.levels import HeuristicLevel
from game.ai.remaining_moves import known_rows
from game.ai.search import KernelEvaluator
from game.ai.search_limits import SearchLimits
from game.commands.arena.match import GameResult, mean_of
from game.rules import Deal, Game, Move, Position, Rules

VALUE_ALONE = HeuristicLevel(notices=100, foresight=100, noise=0, watches_rivals=True, plans_ahead=True)


def values_move(position: Position) -> Move:
    ratings = KernelEvaluator(position, SearchLimits(0)).quick_ratings(VALUE_ALONE)
    return max(ratings, key=lambda each: each.expected_score).move


def claim(position: Position, move: Move, instead_of: Move, seed: int, ms: int) -> float:
    """On other rows than those that chose the move, since a winner has been lucky on its own."""
    found = ai.analyse(position, ~seed, ms=ms, threads=1, focus=[move, instead_of])
    margins = {each.move: each.margin for each in found}
    return margins[move] - margins[instead_of]


def claimed_and_gained(rules: Rules, deal: int, seat: int, ms: int) -> tuple[float, int]:
    game, claimed = Game.start(rules, Deal.shuffled(2, deal)), 0.0
    while not game.is_over:
        position, seed = game.position, 256 * deal + len(game.moves)
        if known_rows(position) or not position.offers_a_choice:
            move = ai.choose(position, "monarch", seed, threads=1)
        elif position.mover == seat:
            move, plain = ai.choose(position, "monarch", seed, ms=ms, threads=1), values_move(position)
            claimed += claim(position, move, plain, seed, ms) if move != plain else 0
        else:
            move = values_move(position)
        game = game.play(move)
    return claimed, GameResult.of(game.position, seat).margin


def with_interval(figures: Sequence[float]) -> str:
    mean, _low, high = mean_of(figures)
    return f"{mean:+.1f} ± {high - mean:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the rollouts' claimed gain with their true one.")
    parser.add_argument("--size", type=int, choices=(5, 7), default=7)
    parser.add_argument("--deals", type=int, default=100, help="each is played from both seats")
    parser.add_argument("--ms", type=int, default=100)
    parser.add_argument("--seed", type=int, default=9000)
    options = parser.parse_args()
    deals = range(options.seed, options.seed + options.deals)
    games = [claimed_and_gained(Rules(2, options.size), deal, seat, options.ms) for deal in deals for seat in (0, 1)]
    claimed, gained = zip(*games, strict=True)
    print(f"Points a game, over {len(games)} games: claimed {with_interval(claimed)}, gained {with_interval(gained)}")


if __name__ == "__main__":
    main()
