"""Calculates each person's statistics from the saved games, so that they always agree with the games on disk."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from heapq import nlargest
from typing import NamedTuple

from game.play.characters import kind_of
from game.progress.profiles.household import Household
from game.progress.rating.scale_by_rules import League
from game.progress.which_games_count import Counted, counts_towards
from game.storage.games.game_summary import GameSummary

REMEMBERED = 100  # The games in a chart.
BEST_GAMES = 7  # The length of the list of highest scores.


class PersonResult(NamedTuple):
    """One person's result in a finished game."""

    summary: GameSummary
    seat: int
    owners: tuple[str | None, ...]  # The profile in each seat.

    @property
    def started(self) -> datetime:
        return self.summary.started

    @property
    def score(self) -> int:
        """The person's final score, not counting any points that they were given as a head start."""
        return self.summary.totals[self.seat] - self.summary.players[self.seat].head_start

    @property
    def won(self) -> bool:
        return self.summary.ranks[self.seat] == 1

    @property
    def won_with_gems(self) -> bool:
        return self.summary.outright_winner == self.seat

    @property
    def has_score(self) -> bool:
        """Whether the person built their kingdom to the end, in a game that is still saved."""
        return self.summary.is_complete_for(self.seat)

    @property
    def can_be_best(self) -> bool:
        return self.has_score and not self.summary.had_help(self.seat)


class ScoreGroup(NamedTuple):
    """A way to play whose scores can be compared with each other."""

    league: League
    players: int
    row: int


class Share(NamedTuple):
    """A number of games, and how many of them were won."""

    games: int = 0
    wins: int = 0

    @property
    def rate(self) -> float:
        return self.wins / self.games if self.games else 0.0


class Scores(NamedTuple):
    """The best and the mean score over a number of games."""

    games: int
    best: int | None  # None if the person had help in all of them.
    mean: float
    gem_wins: int = 0  # The games that were won with five different gems.


class Rivalry(NamedTuple):
    """The numbers of games in which one person finished ahead of another, level with them, and behind them."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


@dataclass(frozen=True)
class ResultTotals:
    """One person's statistics, such as wins and best scores, over a number of games."""

    games: int = 0
    wins: int = 0
    gem_wins: int = 0  # Those of the wins that came from five different gems.
    against: dict[str, Share] = field(default_factory=dict)  # By kind of opponent. To win is to be ahead of them all.
    rivals: dict[str, Rivalry] = field(default_factory=dict)  # By profile.
    setups: dict[ScoreGroup, Scores] = field(default_factory=dict)  # The most played first.
    best: Sequence[PersonResult] = ()  # The highest first; of equals, the earlier.
    history: Sequence[PersonResult] = ()  # The latest games with a score, the oldest first.

    @classmethod
    def of(cls, results: Sequence[PersonResult]) -> "ResultTotals":
        scored = [result for result in results if result.has_score]
        return cls(
            games=len(results),
            wins=sum(result.won for result in results),
            gem_wins=sum(result.won_with_gems for result in results),
            against=_against(results),
            rivals=_rivals(results),
            setups=_setups(scored),
            best=nlargest(BEST_GAMES, (each for each in scored if each.can_be_best), key=lambda each: each.score),
            history=scored[-REMEMBERED:],
        )


@dataclass(frozen=True)
class PlayerStats:
    """One person's statistics over all their games, and over each kind of game."""

    overall: ResultTotals = field(default_factory=ResultTotals)
    by_league: dict[League, ResultTotals] = field(default_factory=dict)

    @classmethod
    def of(cls, results: Sequence[PersonResult]) -> "PlayerStats":
        by_league: dict[League, list[PersonResult]] = defaultdict(list)
        for result in results:
            by_league[League.of(result.summary.rules)].append(result)
        return cls(ResultTotals.of(results), {league: ResultTotals.of(each) for league, each in by_league.items()})

    def tally(self, league: League | None = None) -> ResultTotals:
        """Returns the statistics for one kind of game, or for all games if `league` is None."""
        return self.overall if league is None else self.by_league.get(league) or ResultTotals()

    @property
    def games(self) -> int:
        return self.overall.games


def people(summaries: Iterable[GameSummary], household: Household) -> dict[str, PlayerStats]:
    """Returns the statistics of everyone who has finished one of these games, by profile id.

    The games must come oldest first. A person who has two seats in a game, after a merge, gets the better result.
    """
    results: dict[str, list[PersonResult]] = defaultdict(list)
    for summary in (each for each in summaries if Counted.STATISTICS in counts_towards(each)):
        owners = household.owners(summary.players)
        worst_first = sorted(range(len(owners)), key=summary.ranks.__getitem__, reverse=True)
        for owner, seat in {owners[seat]: seat for seat in worst_first}.items():
            if owner:
                results[owner].append(PersonResult(summary, seat, owners))
    return {owner: PlayerStats.of(found) for owner, found in results.items()}


def _against(results: Iterable[PersonResult]) -> dict[str, Share]:
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for summary, seat, _owners in results:
        beaten: dict[str, bool] = {}
        for player, rank in zip(summary.players, summary.ranks, strict=True):
            if not player.is_human:
                kind = kind_of(player)
                beaten[kind] = beaten.get(kind, True) and summary.ranks[seat] < rank
        for kind, won in beaten.items():
            outcomes[kind].append(won)
    return {kind: Share(len(each), sum(each)) for kind, each in outcomes.items()}


def _rivals(results: Iterable[PersonResult]) -> dict[str, Rivalry]:
    """Returns how often a person finished ahead of, level with and behind each other profile.

    If the person's profile is in two seats of a game, it is not counted as its own rival.
    """
    leads: dict[str, list[int]] = defaultdict(list)
    for summary, seat, owners in results:
        for owner in set(owners) - {owners[seat]}:
            if owner:
                rank = min(rank for each, rank in zip(owners, summary.ranks, strict=True) if each == owner)
                leads[owner].append(rank - summary.ranks[seat])
    return {
        owner: Rivalry(sum(lead > 0 for lead in each), each.count(0), sum(lead < 0 for lead in each))
        for owner, each in leads.items()
    }


def _setups(results: Iterable[PersonResult]) -> dict[ScoreGroup, Scores]:
    found: dict[ScoreGroup, list[PersonResult]] = defaultdict(list)
    for result in results:
        rules = result.summary.rules
        found[ScoreGroup(League.of(rules), rules.players, rules.row)].append(result)
    return {
        seating: Scores(
            len(own),
            max((each.score for each in own if each.can_be_best), default=None),
            sum(each.score for each in own) / len(own),
            sum(each.won_with_gems for each in own),
        )
        for seating, own in sorted(found.items(), key=lambda pair: -len(pair[1]))
    }
