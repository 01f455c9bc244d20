"""Plays Monarch against itself made blind to the quests: `python -m build_scripts.measure_quests`.

Two players, with giants and two drawn quests. The blind side is shown each position as if nothing had been drawn.
"""

import argparse
from dataclasses import replace

from game import ai
from game.commands.arena.match import GameResult, margin, win_share
from game.rules import Deal, Game, Rules
from game.rules.deal import with_drawn_quests
from game.rules.options import GIANTS_ROW


def play(deal: int, seat: int, ms: int) -> GameResult:
    """From the seat that sees the quests."""
    rules = with_drawn_quests(Rules(2, row=GIANTS_ROW, giants=True), deal)
    game = Game.start(rules, Deal.for_rules(rules, deal))
    while not game.is_over:
        position = game.position
        shown = position if position.mover == seat else replace(position, rules=rules.with_quests(()))
        game = game.play(ai.choose(shown, "monarch", 256 * deal + len(game.moves), ms=ms, threads=1))
    return GameResult.of(game.position, seat)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what seeing the quests is worth to Monarch.")
    parser.add_argument("--deals", type=int, default=200, help="each is played from both seats")
    parser.add_argument("--ms", type=int, default=100)
    parser.add_argument("--seed", type=int, default=9000)
    options = parser.parse_args()
    deals = range(options.seed, options.seed + options.deals)
    results = [play(deal, seat, options.ms) for deal in deals for seat in (0, 1)]
    wins, lead = win_share(results), margin(results)
    print(f"{len(results)} games: wins {wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})")
    print(f"margin {lead.mean:+.1f} ± {lead.high - lead.mean:.1f}")


if __name__ == "__main__":
    main()
