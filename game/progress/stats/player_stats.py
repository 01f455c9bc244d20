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
from game.rules import Rules
from game.storage.games.game_summary import GameSummary

REMEMBERED = 100  # The games in a chart.
BEST_GAMES = 7  # The length of the list of highest scores.


class Category(NamedTuple):
    """A group of games with comparable scores: the same kingdom size, expansion rules and use of help like hints."""

    league: League = League()
    assisted: bool = False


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
    best: int
    mean: float


class Rivalry(NamedTuple):
    """The numbers of games in which one person finished ahead of another, level with them, and behind them."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


@dataclass(frozen=True)
class ResultTotals:
    """One person's statistics, such as wins and best scores, over one category of comparable games."""

    games: int = 0
    wins: int = 0
    against: dict[str, Share] = field(default_factory=dict)  # By kind of opponent. To win is to be ahead of them all.
    rivals: dict[str, Rivalry] = field(default_factory=dict)  # By profile.
    tiles: dict[str, Share] = field(default_factory=dict)  # By bonus or quest: the games with it, and those it paid in.
    setups: dict[tuple[int, int, int], Scores] = field(default_factory=dict)  # By players, size and row.
    best: Sequence[PersonResult] = ()  # The highest first; of equals, the earlier.
    history: Sequence[PersonResult] = ()  # The oldest first.

    @classmethod
    def of(cls, results: Sequence[PersonResult]) -> "ResultTotals":
        by_rules: dict[Rules, list[PersonResult]] = defaultdict(list)
        for result in results:
            by_rules[result.summary.rules].append(result)
        return cls(
            games=len(results),
            wins=sum(result.won for result in results),
            against=_against(results),
            rivals=_rivals(results),
            tiles=_tiles(by_rules),
            setups=_setups(by_rules),
            best=nlargest(BEST_GAMES, results, key=lambda result: result.score),
            history=results[-REMEMBERED:],
        )


@dataclass(frozen=True)
class PlayerStats:
    """One person's statistics, kept separately for each category of game."""

    tallies: dict[Category, ResultTotals] = field(default_factory=dict)
    latest: League = field(default_factory=League)  # That of the last game.

    def tally(self, category: Category) -> ResultTotals:
        return self.tallies.get(category) or ResultTotals()

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    @property
    def leagues(self) -> list[League]:
        return sorted({each.league for each in self.tallies}, key=lambda each: (each.giants, each.quests, each.size))

    @property
    def has_had_help(self) -> bool:
        return any(each.assisted for each in self.tallies)

    def category_in(self, league: League) -> Category:
        """Returns which group of a person's statistics to show for a league, which is a kind of game.

        That is the games played without help such as hints, unless they had help in all their games of that kind.
        """
        return min((each for each in self.tallies if each.league == league), default=Category(league))


def people(summaries: Iterable[GameSummary], household: Household) -> dict[str, PlayerStats]:
    """Returns the statistics of everyone who has finished one of these games, by profile id.

    The games must come oldest first.
    """
    results: dict[str, dict[Category, list[PersonResult]]] = defaultdict(lambda: defaultdict(list))
    latest: dict[str, League] = {}
    for summary in (each for each in summaries if Counted.STATISTICS in counts_towards(each)):
        category, owners = Category(League.of(summary.rules), summary.assisted), household.owners(summary.players)
        for seat, owner in enumerate(owners):
            if owner:
                results[owner][category].append(PersonResult(summary, seat, owners))
                latest[owner] = category.league
    return {
        owner: PlayerStats({category: ResultTotals.of(each) for category, each in found.items()}, latest[owner])
        for owner, found in results.items()
    }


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
        for owner, rank in zip(owners, summary.ranks, strict=True):
            if owner and owner != owners[seat]:
                leads[owner].append(rank - summary.ranks[seat])
    return {
        owner: Rivalry(sum(lead > 0 for lead in each), each.count(0), sum(lead < 0 for lead in each))
        for owner, each in leads.items()
    }


def _tiles(by_rules: dict[Rules, list[PersonResult]]) -> dict[str, Share]:
    paid: dict[str, list[bool]] = defaultdict(list)
    for rules, results in by_rules.items():
        for tile in rules.tiles:
            paid[tile] += [tile in summary.facts[seat].won for summary, seat, _owners in results]
    return {tile: Share(len(each), sum(each)) for tile, each in paid.items()}


def _setups(by_rules: dict[Rules, list[PersonResult]]) -> dict[tuple[int, int, int], Scores]:
    scores: dict[tuple[int, int, int], list[int]] = defaultdict(list)
    for rules, results in by_rules.items():
        scores[rules.players, rules.size, rules.row] += [result.score for result in results]
    return {setup: Scores(len(each), max(each), sum(each) / len(each)) for setup, each in scores.items()}
