"""A match of two players between Monarch and a Monarch that is blind to one part of the rules."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game import ai
from game.commands.arena.match import GameResult, margin, win_share
from game.rules import Deal, Game, Move, Position, Rules

Monarch = Callable[[Position], Move]
Blind = Callable[[Position, Monarch], Move]  # Chooses the blind side's move, given a way to ask Monarch.


def play(rules: Rules, deal: int, seat: int, blind: Blind, ms: int) -> GameResult:
    """Returns the result for `seat`, which sees everything."""
    game = Game.start(rules, Deal.for_rules(rules, deal))
    while not game.is_over:
        monarch = partial(ai.choose, level="monarch", seed=256 * deal + len(game.moves), ms=ms, threads=1)
        game = game.play(monarch(game.position) if game.position.mover == seat else blind(game.position, monarch))
    return GameResult.of(game.position, seat)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deals", type=int, default=200, help="each is played from both seats")
    parser.add_argument("--ms", type=int, default=100)
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--jobs", type=int, default=1, help="games at once")


def report(options: argparse.Namespace, rules_of_deal: Callable[[int], Rules], blind: Blind) -> None:
    deals = range(options.seed, options.seed + options.deals)
    with ProcessPoolExecutor(options.jobs) as pool:
        games = [pool.submit(play, rules_of_deal(n), n, seat, blind, options.ms) for n in deals for seat in (0, 1)]
        results = [game.result() for game in games]
    wins, lead = win_share(results), margin(results)
    print(f"{len(results)} games: wins {wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})")
    print(f"margin {lead.mean:+.1f} ± {lead.high - lead.mean:.1f}")
    if outright := [each.win for each in results if each.is_outright]:
        print(f"five gems ended {len(outright)} games, and the blind side won {outright.count(0)} of those")
