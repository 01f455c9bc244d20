"""Checks the coach's explanations against the rules: `python -m build_scripts.check_explanations`.

Weak players play every set-up, with and without giants, quests and treasures. Their faults are explained, and each
claim is counted again. It exits with 1 if one is false.
"""

import argparse
import random
import statistics
import sys
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count, cycle, islice
from pathlib import Path

from build_scripts.claims.checks import Claims
from build_scripts.claims.forecast_claims import FORECASTS
from build_scripts.claims.recount import land_of
from build_scripts.claims.wording import wording_faults
from game import ai, coach
from game.coach import Explanation, Grade
from game.coach.evaluate_moves import compare
from game.coach.explaining.explanation import explanation_of
from game.coach.explaining.fact_kinds import FactKind
from game.coach.explaining.move_pair import Comparison
from game.coach.explaining.points_by_cause import measured
from game.coach.grades import bare_grade
from game.commands.common.cli_errors import read_record
from game.rules import GIANT_SETUPS, SETUPS, Deal, Game, Move, Position, Rules
from game.rules.deal import with_drawn_quests

NAMES = ("Ana", "Bran", "Ilinca", "Radu", "Oana")
EVERY_RULES = (*(Rules(*each) for each in SETUPS), *(Rules(*each, giants=True) for each in GIANT_SETUPS))
_FAULTS_A_GAME = 8

Fault = tuple[Comparison, Grade]


def faults_of(rules: Rules, seed: int, least: float = 0) -> Iterator[Fault]:
    """From all over one game. Only moves that Duke would not make are graded, which saves time."""
    game, chance = Game.start(rules, Deal.for_rules(rules, seed)), random.Random(seed)
    while not game.is_over:
        level = "random" if game.position.is_extra_step else chance.choice(("peasant", "squire", "knight"))
        game = game.play(ai.choose(game.position, level, seed))
    turns = list(zip(game.positions, game.moves, strict=False))
    for position, move in chance.sample(turns, len(turns)):
        if position.offers_a_choice and move != ai.choose(position, "duke", seed):
            grade = bare_grade(position, move)
            if grade.verdict.is_fault and grade.lost >= least:
                yield compare(position, grade.best, move), grade


def gathered(seed: int, least: float) -> Iterator[Fault]:
    """Half of the games with giants have quests, and so has one base game in four. Another ends suddenly.

    Every third game has treasures.
    """
    for number, rules in zip(count(), cycle(EVERY_RULES)):
        lap = number // len(EVERY_RULES)
        has_quests = (lap + number) % 2 == 0 if rules.giants else lap % 4 == 1
        played = with_drawn_quests(rules, seed + number) if has_quests else replace(rules, sudden_end=lap % 4 == 3)
        played = replace(played, treasures=number % 3 == 2)
        yield from islice(faults_of(played, seed + number, least), _FAULTS_A_GAME)


def picture(position: Position, explanation: Explanation) -> str:
    """The kingdom after each move, with what has changed in small letters."""
    land, rules, reach = land_of(position, position.mover), position.rules, position.kingdoms[position.mover].next_reach

    def drawn(move: Move) -> Iterator[str]:
        after = land_of(position.play(move), position.mover)
        faces = {spot: face if face == land.get(spot) else face.lower() for spot, face in after.items()}
        for y in range(reach.top, reach.bottom + 1):
            yield "".join(f"{faces.get((x, y), '.'):6}" for x in range(reach.left, reach.right + 1))

    grids = map("| ".join, zip(drawn(explanation.better), drawn(explanation.worse), strict=True))
    rows = (
        " ".join(f"{d.label}={d.a}{d.b}{'' if seat is None else f'({NAMES[seat]})'}" for d, seat in row)
        for row in (position.this_row[position.turn :], position.next_row)
    )
    heading = f"{NAMES[position.mover]}, round {position.round} of {rules.rounds}, {rules.players} players"
    heading = ", ".join([heading, *rules.tiles, *["sudden end"] * rules.sudden_end, *map(str, position.supply.offer)])
    parts = {cause: part for cause, part in explanation.parts.items() if abs(part) >= 1}
    return "\n".join([heading, " → ".join(rows), f"{explanation.better} | {explanation.worse} {parts}", *grids])


def report(faults: list[Fault], shown: int) -> bool:
    """Says whether every claim is true."""
    explained = [(pair.position, grade, explanation_of(pair, grade.lost)) for pair, grade in faults]
    wrong = 0
    for position, grade, explanation in explained:
        text = explanation.text(NAMES)
        if found := [*Claims(position, explanation).faults(), *wording_faults(position, grade, text)]:
            wrong += 1
            print(picture(position, explanation), text, f"WRONG: it {found}\n", sep="\n")
    for position, _, explanation in random.sample(explained, shown):
        print(picture(position, explanation), explanation.text(NAMES) + "\n", sep="\n")
    whys = Counter(each.fact.why for *_, each in explained)
    missed = [abs(e.lost - sum(map(statistics.fmean, measured(pair.games, pair.seat)))) for pair, e in faults]
    print(", ".join(f"{why.value} {times}" for why, times in whys.most_common()))
    print(f"{len(faults)} faults, {wrong} wrongly explained, {sum(whys[why] for why in FORECASTS)} by a forecast.")
    print(f"{whys[FactKind.UNCLEAR]} have no clear reason.")
    print(f"The games miss the grade by a median of {statistics.median(missed):.1f} points,", end=" ")
    print(f"where the median loss is {statistics.median(grade.lost for _, grade in faults):.1f}.")
    return not wrong


def record_faults(path: Path, moves: Collection[int] = ()) -> Iterator[str]:
    """Grades a saved game, or only its `moves` (counted from 1), and yields a line for each claim that is false."""
    game = read_record(path).game
    for number in moves or range(1, len(game.moves) + 1):
        position, found = game.positions[number - 1], coach.grade(game, number - 1)
        text = found.explanation.text(NAMES) if found.explanation else ""
        claims = Claims(position, found.explanation).faults() if found.explanation else []
        for fault in (*claims, *wording_faults(position, found, text)):
            yield f"WRONG: {path.name}, move {number}: it {fault}. {text}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Explain many faults, and check each claim against the rules.")
    parser.add_argument("--faults", type=int, default=320)
    parser.add_argument("--least", type=float, default=1, help="the points that a fault must lose")
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--show", type=int, default=0, help="print so many, drawn at random, with their positions")
    parser.add_argument("--records", type=Path, nargs="+", help="check every move of these saved games instead")
    options = parser.parse_args()
    if options.records:
        wrong = [line for path in options.records for line in record_faults(path)]
        print(*wrong, f"{len(wrong)} false claims.", sep="\n")
        sys.exit(bool(wrong))
    sys.exit(not report(list(islice(gathered(options.seed, options.least), options.faults)), options.show))


if __name__ == "__main__":
    main()
