"""Does the rating find each level's mark, and does the Minstrel keep games close?

Each level plays careers of 30 real games as a new profile. On the ladder it meets the level nearest to its rating, in
games drawn again and again from a pool for each pairing. Against the Minstrel no game is used twice.
"""

import argparse
import json
import random
import statistics
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from build_scripts.played_games import PlayedGame, PlayedGames
from game.ai.level_ratings import LEVEL_RATINGS, nearest_level
from game.play.characters import MINSTREL
from game.play.seat_controllers import skill_of
from game.play.setup.minstrel import as_kind, with_minstrels_at
from game.progress.profiles.household import Household
from game.progress.rating.ratings import Ratings
from game.progress.rating.scale_by_rules import League
from game.rules import Deal, Game, Player, Record, Rules
from game.rules.options import SEAT_COUNTS
from game.storage.games.game_summary import GameSummary

GAMES, PROVISIONAL = 30, 10
MATCHED_LEVELS = ("squire", "knight", "duke")

_PERSON, _HOUSE = Player("Subject"), Household()

Meeting = Callable[[int], tuple[Player, PlayedGame]]  # From a rating to the rival that it meets, and how that ends.


class Career(NamedTuple):
    rating: int
    wins: list[float]  # For each game. A shared first place counts as its share.


def career(rules: Rules, meet: Meeting) -> Career:
    blank = GameSummary.of(Record(Game.start(rules, Deal.for_rules(rules, 0)), (_PERSON,) * rules.players))
    book, profile, league = Ratings(_HOUSE), _HOUSE.owner(_PERSON), League.of(rules)
    wins = []
    for _ in range(GAMES):
        rival, (totals, ranks) = meet(book.rating(profile, league))
        players = (_PERSON, *[rival] * (rules.players - 1))
        book.add(replace(blank, players=players, totals=totals, ranks=ranks, finished=True, rated=True))
        wins.append((ranks[0] == 1) / ranks.count(1))
    return Career(book.rating(profile, league), wins)


def pool_size(level: str, other: str) -> int:
    """Monarch's games are dear, and levels far apart meet only in the first few games of a career."""
    steps = abs(list(LEVEL_RATINGS).index(level) - list(LEVEL_RATINGS).index(other))
    return (50, 100, 20, 20, 20)[steps] if "monarch" in (level, other) else (150, 200, 40, 40)[steps]


def on_the_ladder(level: str, played: PlayedGames, rng: random.Random) -> Meeting:
    def meet(rating: int) -> tuple[Player, PlayedGame]:
        other = nearest_level(rating)
        seats = sorted((level, other), key=LEVEL_RATINGS.__getitem__)  # One pool serves both of its sides.
        totals, ranks = played.outcome(seats, rng.randrange(pool_size(level, other)))
        order = rng.choice((1, -1)) if level == other else 1 if level == seats[0] else -1
        return Player("", other), PlayedGame(totals[::order], ranks[::order])

    return meet


def against_the_minstrel(level: str, played: PlayedGames, numbers: Iterator[int]) -> Meeting:
    def meet(rating: int) -> tuple[Player, PlayedGame]:
        [rival] = with_minstrels_at([as_kind(Player(""), MINSTREL)], rating)
        return rival, played.outcome([level, *[skill_of(rival)] * (played.rules.players - 1)], next(numbers))

    return meet


def report(trial: str, level: str, careers: list[Career]) -> dict[str, Any]:
    found = [each.rating for each in careers]
    return {
        "trial": trial,
        "level": level,
        "careers": len(careers),
        "mark": LEVEL_RATINGS[level],
        "rating": round(statistics.fmean(found)),
        "deviation": round(statistics.pstdev(found)),
        "nearest": round(statistics.fmean(nearest_level(rating) == level for rating in found), 3),
        "wins": round(statistics.fmean(win for each in careers for win in each.wins), 3),
        "later_wins": round(statistics.fmean(win for each in careers for win in each.wins[PROVISIONAL:]), 3),
    }


def measure(played: PlayedGames, options: argparse.Namespace) -> Iterator[dict[str, Any]]:
    rules = played.rules
    for level in options.levels or LEVEL_RATINGS if options.pooled and rules.players == 2 else ():
        meet = on_the_ladder(level, played, random.Random(f"{options.seed} {level}"))
        yield report("ladder", level, [career(rules, meet) for _ in range(options.pooled)])
    for level in options.levels or MATCHED_LEVELS if options.fresh else ():
        meet = against_the_minstrel(level, played, iter(range(options.fresh * GAMES)))
        yield report(MINSTREL, level, [career(rules, meet) for _ in range(options.fresh)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--levels", nargs="+", choices=LEVEL_RATINGS, help="default: all, and three against the Minstrel"
    )
    parser.add_argument("--pooled", type=int, default=1000, help="careers on the ladder, which is for two players")
    parser.add_argument("--fresh", type=int, default=10, help="careers against the Minstrel")
    parser.add_argument("--players", type=int, choices=SEAT_COUNTS, default=2)
    parser.add_argument("--size", type=int, choices=(5, 7), default=5)
    parser.add_argument("--giants", action="store_true")
    parser.add_argument("--seed", type=int, default=1712)
    parser.add_argument(
        "--keep", type=Path, metavar="FILE", help="keeps the results, for a later run of the same engine"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each level and trial")
    options = parser.parse_args()
    rules = Rules(
        options.players, options.size, Rules.usual_row(options.players, options.giants), giants=options.giants
    )
    line = (
        "{trial:9}{level:8}{careers:5} careers: rated {rating} ± {deviation}, "
        "nearest to {mark} in {nearest:.1%}; wins {wins:.1%}, and {later_wins:.1%} after ten games"
    )
    for found in measure(PlayedGames(rules, options.seed, options.keep), options):
        print(json.dumps(found) if options.json else line.format(**found), flush=True)


if __name__ == "__main__":
    main()
