"""Plays Monarch against itself made blind to the quests: `python -m build_scripts.measure_quests`.

Two players, with giants and two drawn quests. The blind side is shown each position as if nothing had been drawn.
"""

import argparse
from dataclasses import replace

from build_scripts import blind_match
from game.rules import Move, Position, Rules
from game.rules.deal import with_drawn_quests
from game.rules.options import GIANTS_ROW


def blind_to_quests(position: Position, monarch: blind_match.Monarch) -> Move:
    return monarch(replace(position, rules=position.rules.with_quests(())))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what seeing the quests is worth to Monarch.")
    blind_match.add_options(parser)
    rules = Rules(2, row=GIANTS_ROW, giants=True)
    blind_match.report(parser.parse_args(), lambda deal: with_drawn_quests(rules, deal), blind_to_quests)


if __name__ == "__main__":
    main()
