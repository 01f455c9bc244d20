"""Finds the puzzles' endings in seeded games between the levels: `python -m build_scripts.find_endings`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from game import ai
from game.ai.remaining_moves import is_solvable, owed
from game.coach.analysis.position_analysis import distinct, is_same_move
from game.coach.puzzles.endgame_puzzles import COUNT, FORMAT, LEAST_GAP, PATH, VERSION
from game.coach.review import review_file
from game.rules import Deal, Game, Move, Player, Position, Record, Rules
from game.rules.deal import with_drawn_quests

JUDGES = ("peasant", "squire", "knight", "greedy", "duke")
TRIES = 8  # Of each judge.
LEAST_CHOICES = 3
OPENERS = 10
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
    game = Game.start(rules, Deal.shuffled(rules.players, seed, rules.dominoes))
    while not game.is_over:
        game = game.play(ai.choose(game.position, level, seed, threads=1))
    return game


def finds_in(game: Game) -> Iterator[Find]:
    for index, position in enumerate(game.positions[:-1]):
        if position.rows_to_come or not is_solvable(position) or len(position.legal_moves) < LEAST_CHOICES:
            continue
        if to_lay(position) > MOST_TO_LAY:
            continue
        values = ai.analyse(position, 0, threads=1)
        best, *others = distinct(position, values)
        is_proved = all(value.exact for value in values) and len(others) + 1 >= LEAST_CHOICES
        if is_proved and best.margin - others[0].margin >= LEAST_GAP:
            answers = (ai.choose(position, level, seed, threads=1) for level in JUDGES for seed in range(TRIES))
            misses = Counter(move for move in answers if not is_same_move(position, move, best.move))
            yield Find(game.until(index), values, misses)


def chosen(games: Sequence[Sequence[Find]]) -> list[Find]:
    """Evenly spread in difficulty, at most one from a game, and of a kind that has not just been used."""
    pool = [(seed, find) for seed, finds in enumerate(games) for find in finds]
    ranked = sorted(find.difficulty for _seed, find in pool)
    easiest, hardest = ranked[0], ranked[-COUNT // 10]
    taken: list[Find] = []
    for place in reversed(range(COUNT)):  # The hardest are the scarcest, so they choose first.
        wanted, lately = easiest + (hardest - easiest) * place / (COUNT - 1), [find.kind for find in taken[-12:]]
        costs = [abs(find.difficulty - wanted) + 0.025 * lately.count(find.kind) for _seed, find in pool]
        used, find = pool[costs.index(min(costs))]
        taken.append(find)
        pool = [each for each in pool if each[0] != used]
    taken.sort(key=lambda find: find.difficulty)
    return [taken[place] for place in gently([find.game.rules for find in taken])]


def gently(rules: Sequence[Rules]) -> list[int]:
    """An order for endings that are sorted by difficulty: it opens with small kingdoms, and plain rules first."""
    small = [place for place, each in enumerate(rules) if each.size == 5][:OPENERS]
    small.sort(key=lambda place: rules[place].giants or bool(rules[place].quests))
    return [*small, *(place for place in range(len(rules)) if place not in small)]


def entry(find: Find) -> dict[str, Any]:
    """Its game goes on to the end by the solver's moves."""
    game, position = find.game, find.game.position
    while not game.is_over:
        game = game.play(ai.analyse(game.position, 0, threads=1)[0].move)
    tempting = find.misses.most_common(1)[0][0] if find.misses else distinct(position, find.values)[1].move
    record = Record(game, (Player(""),) * game.rules.players)
    return {
        "key": review_file.path_of(find.game).stem[:12],
        "index": len(find.game.moves),
        "missed": find.missed,
        "tempting": str(tempting),
        "margins": {str(value.move): int(value.margin) for value in find.values},
        "game": record.to_json(hide_deck=True),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Find {COUNT} endings with one best move, and write {PATH.name}.")
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    games = []
    for seed, rules in zip(range(options.seed, options.seed + options.games), cycle(SETUPS)):
        games.append(list(finds_in(played_game(with_drawn_quests(rules, seed) if seed % 3 == 0 else rules, seed))))
    if sum(map(bool, games)) < COUNT:
        parser.error(f"only {sum(map(bool, games))} of these games have an ending that will do")
    finds = chosen(games)
    lines = ",\n".join(json.dumps(entry(find), separators=(",", ":")) for find in finds)
    PATH.parent.mkdir(exist_ok=True)
    PATH.write_text(f'{{"format":"{FORMAT}","version":{VERSION},"endings":[\n{lines}\n]}}\n', "utf-8", newline="\n")
    print(f"{sum(map(len, games))} endings in {len(games)} games")
    for start in range(0, COUNT, 20):
        band = finds[start : start + 20]
        print(f"{start + 1}-{start + 20}: missed in {sum(find.missed for find in band) / len(band):.0%} of tries")
    for (players, size, giants, kind), count in Counter(find.kind for find in finds).most_common():
        print(f"{count} of {players} players, {size}×{size}, giants {giants}: {kind}")


if __name__ == "__main__":
    main()
