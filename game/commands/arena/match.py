"""Plays a series of games between two computer players on several cores, and computes statistics from the results."""

import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from game import ai
from game.ai.move_evaluation import margins_of
from game.commands.arena.contestants import BotError, MatchSettings, Side, side
from game.commands.common.cli_errors import Failure
from game.rules import Deal, Game, Position, Rules
from game.rules.deal import SplitMix64, with_drawn_quests

_Z = 1.96


class GameResult(NamedTuple):
    """The result of one game of a match, from the point of view of the contestant being tested (side A)."""

    win: float  # 1 for a win, 0 for a loss, and 1/n for a first place that n players share.
    margin: int
    score: int
    seconds: Sequence[float]  # A's thinking time for each move that was not forced.
    is_outright: bool = False  # Somebody won at once, with five gems.

    @classmethod
    def of(cls, end: Position, seat: int, seconds: Sequence[float] = ()) -> "GameResult":
        win, lead = (end.ranks[seat] == 1) / end.ranks.count(1), margins_of(end.credited_totals)[seat]
        return cls(win, lead, end.scores[seat].total, seconds, end.outright_winner is not None)


class Estimate(NamedTuple):
    """A mean, with its 95% confidence interval."""

    mean: float
    low: float
    high: float


def win_share(results: Sequence[GameResult]) -> Estimate:
    """Returns the share of the games that the contestant being tested won, with its 95% confidence interval.

    It uses Wilson's interval, which stays accurate near 0 and 1.
    """
    games, share = len(results), statistics.fmean(result.win for result in results)
    centre = share + _Z**2 / (2 * games)
    reach = _Z * math.sqrt(share * (1 - share) / games + (_Z / (2 * games)) ** 2)
    scale = 1 + _Z**2 / games
    return Estimate(share, max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale))


def margin(results: Sequence[GameResult]) -> Estimate:
    return mean_of([result.margin for result in results])


def mean_of(figures: Sequence[float]) -> Estimate:
    """Returns the mean of `figures` with its 95% confidence interval. For a single figure, the bounds are infinite."""
    mean = statistics.fmean(figures)
    reach = _Z * statistics.stdev(figures) / math.sqrt(len(figures)) if len(figures) > 1 else math.inf
    return Estimate(mean, mean - reach, mean + reach)


@dataclass(frozen=True)
class Contest:
    """A match in which contestant `a` takes one seat and contestant `b` takes all the others."""

    a: str
    b: str
    rules: Rules
    seed: int
    terms: MatchSettings
    draws_quests: bool = False

    def run(self, games: int, jobs: int, results: list[GameResult], tick: Callable[[], None]) -> None:
        """Plays `games` games on `jobs` threads, and calls `tick` regularly so that progress can be shown.

        Each result is appended to `results` as its game ends, so that a failure or an interruption does not lose it.
        """
        numbers = iter(range(games))
        with ThreadPoolExecutor(jobs, "arena") as pool:
            workers = [pool.submit(self._play_games, numbers, results) for _ in range(jobs)]
            try:
                while wait(workers, timeout=0.2).not_done:
                    tick()
            except BaseException:
                self.terms.stop.set()
                raise
        for worker in workers:
            worker.result()

    def _play_games(self, numbers: Iterator[int], results: list[GameResult]) -> None:
        """Plays games on one worker thread, and appends their outcomes to `results`.

        It takes each game's number from the iterator `numbers`, which all the workers share, until none is left.
        """
        with closing(side(self.a, self.terms)) as a, closing(side(self.b, self.terms)) as b:
            try:
                for number in numbers:
                    results.append(self.play(number, a, b))
            except ai.Stopped:
                pass
            except BaseException:
                self.terms.stop.set()
                raise

    def play(self, number: int, a: Side, b: Side) -> GameResult:
        """Plays game `number` of the match between contestants `a` and `b`, and returns the result for `a`.

        Consecutive games repeat the same shuffled deck and rules, once with `a` in each seat.
        """
        deal, seat = divmod(number, self.rules.players)
        start = SplitMix64(self.seed).below(2**64)
        seed = SplitMix64(start + deal).below(2**64)
        rules = with_drawn_quests(self.rules, seed) if self.draws_quests else self.rules
        game = Game.start(rules, Deal.for_rules(rules, seed))
        rng, seconds = SplitMix64(start - number - 1), []
        while not game.is_over:
            mover = a if game.position.seat == seat else b
            started = time.perf_counter()
            try:
                move = mover.move(game, rng.below(2**31))
            except BotError as error:
                raise Failure(f"game {number + 1}, move {len(game.moves) + 1}: {mover.name} {error}") from None
            if mover is a and len(game.position.legal_moves) > 1:
                seconds.append(time.perf_counter() - started)
            game = game.play(move)
        return GameResult.of(game.position, seat, seconds)
