"""`kingdomino arena`: plays a match between two computer levels or programs, and prints the statistics.

Side A takes one seat and side B takes all the others. Each deal is played once with A in each seat.
"""

import argparse
import json
import math
import statistics
from collections.abc import Sequence
from typing import Any

from game import ai
from game.ai.level_ratings import RATING_STEPS, rating_of_skill
from game.ai.search_limits import cores
from game.commands.arena.contestants import AT_RATING, EXEC, MatchSettings
from game.commands.arena.match import Contest, GameResult, margin, win_share
from game.commands.common.arguments import (
    ProgressBar,
    add_expansion_options,
    chosen_expansions,
    refuse_five_without_giants,
    whole_number,
)
from game.commands.common.cli_errors import Failure, printable
from game.commands.engine import MAX_MS
from game.play.characters import MINSTREL
from game.rules import Rules, Unreadable
from game.rules.expansions import EXPANSIONS
from game.rules.options import SEAT_COUNTS

_SIDES = f"{', '.join(ai.OPPONENTS)}, {MINSTREL}[:RATING] or {EXEC}COMMAND"


def _side(text: str) -> str:
    if text.startswith(EXEC) and text.removeprefix(EXEC).strip():
        return text
    if text.lower().startswith(AT_RATING):
        return f"{AT_RATING}{whole_number(RATING_STEPS[0], RATING_STEPS[-1])(text[len(AT_RATING) :])}"
    if text.lower() not in (*ai.OPPONENTS, MINSTREL):
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {_SIDES}")
    return text.lower()


def _with_minstrel_rating(side: str, other: str) -> str:
    """Returns the contestant's name `side`, adding an Elo rating if it names the Minstrel without one.

    The Minstrel is the computer opponent of adjustable strength. It gets the rating of the opposing contestant `other`.
    Raises Failure if `other` is not a built-in difficulty level.
    """
    if side != MINSTREL:
        return side
    if other not in ai.OPPONENTS:
        raise Failure(f"{printable(other)} has no mark, so give the minstrel a rating, such as {AT_RATING}1400")
    return f"{AT_RATING}{rating_of_skill(other)}"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", type=_side, metavar="A", help=_SIDES)
    parser.add_argument("b", type=_side, metavar="B", help="the same; it takes all the other seats")
    parser.add_argument("--players", type=int, choices=SEAT_COUNTS, help="default: 4, or 2 with --size 7")
    parser.add_argument("--size", type=int, choices=(5, 7), default=5, help="7 is Mighty Duel")
    parser.add_argument(
        "--row", type=int, choices=(3, 4, 5), help="dominoes a row; default: 4, 3 with three players, or 5 with giants"
    )
    add_expansion_options(parser)
    parser.add_argument("--games", type=whole_number(1, 10**9), default=200, metavar="N", help="default: 200")
    parser.add_argument("--ms", type=whole_number(0, MAX_MS), metavar="N", help="the most time for a decision")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="chooses the deals; default: 0")
    parser.add_argument("--jobs", type=whole_number(1, 256), metavar="N", help="games at once; default: one a core")
    parser.add_argument(
        "--timeout",
        type=whole_number(1, 86_400),
        default=30,
        metavar="S",
        help="seconds until a program counts as hung",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(options: argparse.Namespace) -> int:
    players = options.players or (2 if options.size == 7 else 4)
    refuse_five_without_giants(players, options.giants)
    row = options.row or Rules.usual_row(players, options.giants)
    try:
        rules = Rules(players, options.size, row, giants=options.giants).with_expansions(chosen_expansions(options))
    except Unreadable as error:
        raise Failure(f"--{error.field.removeprefix('rules.')} {error.problem}") from None
    terms = MatchSettings(options.ms, options.timeout, threads=1, stop=ai.Stop())
    contest = Contest(
        _with_minstrel_rating(options.a, options.b),
        _with_minstrel_rating(options.b, options.a),
        rules,
        options.seed,
        terms,
        options.quests,
    )
    results: list[GameResult] = []
    try:
        with ProgressBar(options.games, "games") as progress:
            jobs = min(options.jobs or cores(), options.games)
            contest.run(options.games, jobs, results, lambda: progress.show(len(results)))
    except ai.WeightsError as error:
        raise Failure(str(error)) from None
    finally:
        report = _report(contest, results)
        print(json.dumps(report) if options.json else _text(report))
    return 0


def _report(contest: Contest, results: Sequence[GameResult]) -> dict[str, Any]:
    rules = contest.rules
    report: dict[str, Any] = {"a": contest.a, "b": contest.b, "players": rules.players, "size": rules.size}
    report |= {"row": rules.row, **{each.key: each in rules.expansions for each in EXPANSIONS}}
    report |= {"quests": contest.draws_quests}
    report |= {"ms": contest.terms.ms, "seed": contest.seed, "games": len(results)}
    if not results:
        return report
    for name, (mean, low, high) in (
        ("win_share", win_share(results)),
        ("margin", margin(results)),
    ):
        report[name] = round(mean, 4)
        report[f"{name}_interval"] = [round(low, 4), round(high, 4)] if math.isfinite(high) else None
    if rules.treasures:
        report["won_by_gems"] = sum(result.is_outright and result.win == 1 for result in results)
        report["lost_to_gems"] = sum(result.is_outright and result.win == 0 for result in results)
    seconds = [each for result in results for each in result.seconds]
    report["mean_score"] = round(statistics.fmean(result.score for result in results), 2)
    return report | {"mean_ms": round(1000 * statistics.fmean(seconds), 1), "longest_ms": round(1000 * max(seconds), 1)}


def _text(report: dict[str, Any]) -> str:
    size, games = report["size"], report["games"]
    expansion = "".join(f"{part}, " for part in (*(each.key for each in EXPANSIONS), "quests") if report[part])
    lines = [
        printable(f"{report['a']} against {report['players'] - 1} x {report['b']}"),
        f"games    {games} ({size}x{size}, rows of {report['row']}, {expansion}seed {report['seed']})",
    ]
    if games:
        wins, margins = report["win_share_interval"], report["margin_interval"]
        lines += [
            f"wins     {report['win_share']:.1%} (95%: {wins[0]:.1%} to {wins[1]:.1%})",
            f"margin   {report['margin']:+.1f}"
            + (f" (95%: {margins[0]:+.1f} to {margins[1]:+.1f})" if margins else ""),
            f"score    {report['mean_score']:.1f}",
            f"thought  {report['mean_ms']:.1f} ms a decision, {report['longest_ms']:.1f} ms at most",
        ]
    if "won_by_gems" in report:
        lines.append(f"gems     five gems won {report['won_by_gems']} for A, and {report['lost_to_gems']} against")
    return "\n".join(lines)
