"""Measures the puzzles' endings, and replaces those that will not do: `python -m build_scripts.find_endings`.

A new ending comes from seeded games between the levels. It takes the old one's place and key, so nobody loses a star.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from game import ai
from game.ai.remaining_moves import is_solvable, owed
from game.coach.analysis.position_analysis import distinct, is_same_move
from game.coach.puzzles.endgame_puzzles import COUNT, FORMAT, LEAST_GAP, PATH, VERSION, ending
from game.rules import Deal, Game, Move, Player, Position, Record, Rules
from game.rules.deal import with_drawn_quests

JUDGES = ("peasant", "squire", "knight", "greedy", "duke")
TRIES = 8  # Of each judge.
LEAST_CHOICES = 3
MOST_TO_LAY = 7  # Dominoes, in all the kingdoms together: a person must be able to work it out.

# Only two players' endings are solved before the last round, so most of the games have two.
SETUPS = (
    *[Rules(2), Rules(2, 7), Rules(2, row=5, giants=True)] * 2,
    Rules(2, 7, 5, giants=True),
    Rules(3, row=3),
    Rules(3, row=5, giants=True),
    Rules(4),
    Rules(5, row=5, giants=True),
)


@dataclass(frozen=True)
class Find:
    game: Game  # Up to the decision.
    values: Sequence[ai.Evaluation]
    misses: Counter[Move]  # What the judges played instead.

    @property
    def missed(self) -> float:
        return self.misses.total() / (TRIES * len(JUDGES))

    @property
    def difficulty(self) -> float:
        """Mostly how often the levels miss it, and then how much there is to look at."""
        position, rules = self.game.position, self.game.rules
        extras = (rules.size > 5) + rules.giants + bool(rules.quests)
        return self.missed + 0.03 * (to_lay(position) + extras) + 0.002 * len(distinct(position, self.values))

    @property
    def kind(self) -> tuple[int, int, bool, str]:
        rules = self.game.rules
        return rules.players, rules.size, rules.giants, type(self.values[0].move).__name__


def to_lay(position: Position) -> int:
    free = sum(slot.seat is None for slot in position.next_row)
    return free + sum(len(owed(position, seat)) for seat in range(position.rules.players))


def played_game(rules: Rules, seed: int) -> Game:
    """Among three or more, tidy kingdoms leave no choice in the last round, so Squires play."""
    level = "knight" if rules.players == 2 else "squire"
    game = Game.start(rules, Deal.for_rules(rules, seed))
    while not game.is_over:
        game = game.play(ai.choose(game.position, level, seed, threads=1))
    return game


def judged(game: Game, values: Sequence[ai.Evaluation]) -> Find:
    position, best = game.position, values[0].move
    answers = (ai.choose(position, level, seed, threads=1) for level in JUDGES for seed in range(TRIES))
    return Find(game, values, Counter(move for move in answers if not is_same_move(position, move, best)))


def finds_in(game: Game) -> Iterator[Find]:
    """Yields the game's solved positions in which one move is clearly the best, and wins."""
    for index, position in enumerate(game.positions[:-1]):
        if position.rows_to_come or not is_solvable(position) or len(position.legal_moves) < LEAST_CHOICES:
            continue
        if to_lay(position) > MOST_TO_LAY:
            continue
        values = ai.analyse(position, 0, threads=1)
        best, *others = distinct(position, values)
        is_proved = all(value.exact for value in values) and len(others) + 1 >= LEAST_CHOICES
        if is_proved and best.margin > 0 and best.margin - others[0].margin >= LEAST_GAP:
            yield judged(game.until(index), values)


def present(number: int) -> Find:
    puzzle = ending(number)
    return judged(puzzle.source.game.until(puzzle.index), ai.analyse(puzzle.position, 0, threads=1))


def _cost(find: Find, like: Find) -> float:
    """How poorly `find` would replace `like`. The number of players matters most, and then that only one move wins."""
    others_win = distinct(find.game.position, find.values)[1].margin >= 0
    unlike = 2 * (find.game.rules.players != like.game.rules.players) + 0.05 * (find.kind != like.kind)
    return abs(find.difficulty - like.difficulty) + unlike + 0.3 * others_win


def replacements(old: Mapping[int, Find], games: Sequence[Sequence[Find]]) -> dict[int, Find]:
    """Returns a new ending for each number: of the same size, as near as may be in difficulty, and one from a game."""
    pool = [(seed, find) for seed, finds in enumerate(games) for find in finds]
    taken = {}
    for number, like in sorted(old.items(), reverse=True):  # The hardest are the scarcest, so they choose first.
        if not (alike := [each for each in pool if each[1].game.rules.size == like.game.rules.size]):
            raise SystemExit(f"these games have no ending to replace number {number}")
        costs = [_cost(find, like) for _seed, find in alike]
        used, taken[number] = alike[costs.index(min(costs))]
        pool = [each for each in pool if each[0] != used]
    return taken


def entry(find: Find, key: str) -> dict[str, Any]:
    """Its game goes on to the end by the solver's moves."""
    game, position = find.game, find.game.position
    while not game.is_over:
        game = game.play(ai.analyse(game.position, 0, threads=1)[0].move)
    tempting = find.misses.most_common(1)[0][0] if find.misses else distinct(position, find.values)[1].move
    record = Record(game, (Player(""),) * game.rules.players)
    return {
        "key": key,
        "index": len(find.game.moves),
        "missed": find.missed,
        "tempting": str(tempting),
        "margins": {str(value.move): int(value.margin) for value in find.values},
        "game": record.to_json(hide_deck=True),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Replace the endings in {PATH.name} that the best move does not win.")
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=2300, help="the first game's seed; choose games not used before")
    parser.add_argument("--replace", type=int, nargs="+", default=[], metavar="NUMBER", help="replace these too")
    options = parser.parse_args()
    finds, entries = list(map(present, range(1, COUNT + 1))), json.loads(PATH.read_bytes())["endings"]
    if old := {n: find for n, find in enumerate(finds, 1) if find.values[0].margin <= 0 or n in options.replace}:
        games = []
        for seed, rules in zip(range(options.seed, options.seed + options.games), cycle(SETUPS)):
            games.append(list(finds_in(played_game(with_drawn_quests(rules, seed) if seed % 3 == 0 else rules, seed))))
        for number, find in replacements(old, games).items():
            finds[number - 1], entries[number - 1] = find, entry(find, entries[number - 1]["key"])
        lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in entries)
        text = f'{{"format":"{FORMAT}","version":{VERSION},"endings":[\n{lines}\n]}}\n'
        PATH.write_text(text, "utf-8", newline="\n")
        print(f"replaced {len(old)}, from {sum(map(len, games))} endings in {len(games)} games")
    for start in range(0, COUNT, 20):
        band = finds[start : start + 20]
        print(f"{start + 1}-{start + 20}: missed in {sum(find.missed for find in band) / len(band):.0%} of tries")
    for (players, size, giants, kind), count in Counter(find.kind for find in finds).most_common():
        print(f"{count} of {players} players, {size}×{size}, giants {giants}: {kind}")


if __name__ == "__main__":
    main()
