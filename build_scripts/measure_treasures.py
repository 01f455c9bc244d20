"""Plays Monarch against itself made blind to gems: `python -m build_scripts.measure_treasures`.

Two players. The blind side plays as in the base game, and counts only the crowns and skulls that it already has. If it
happens to find a treasure, it sets the gem that gains most at once, or a fifth one.
"""

import argparse
from dataclasses import replace

from build_scripts import blind_match
from game.rules import Move, Position, Rules, SetGem
from game.rules.treasures.gains import richest_gem_move
from game.rules.treasures.supply import GemSupply


def blind_to_gems(position: Position, monarch: blind_match.Monarch) -> Move:
    if gem_moves := [move for move in position.legal_moves if isinstance(move, SetGem)]:
        return richest_gem_move(position.kingdoms[position.mover], gem_moves)
    return monarch(replace(position, rules=replace(position.rules, treasures=False), supply=GemSupply()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what seeing the gems is worth to Monarch.")
    blind_match.add_options(parser)
    parser.add_argument("--size", type=int, choices=(5, 7), default=5)
    options = parser.parse_args()
    blind_match.report(options, lambda _deal: Rules(2, options.size, treasures=True), blind_to_gems)


if __name__ == "__main__":
    main()
