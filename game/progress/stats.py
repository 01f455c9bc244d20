"""Each person's results, worked out from the saved games so that they cannot drift from them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from game import ai
from game.play.names import clean_name
from game.rules import Record
from game.rules.record import HUMAN, LEVELS
from game.storage.summary import GameSummary

RUN = 3  # Wins or losses in a row that call for another level.
REMEMBERED = 200


class PersonResult(NamedTuple):
    """One person's part in a finished game."""

    summary: GameSummary
    seat: int

    @property
    def name(self) -> str:
        return clean_name(self.summary.players[self.seat].name)

    @property
    def started(self) -> datetime:
        return self.summary.started

    @property
    def score(self) -> int:
        """Without a head start, which is given and not earned."""
        return self.summary.totals[self.seat] - self.summary.players[self.seat].head_start

    @property
    def won(self) -> bool:
        return self.summary.ranks[self.seat] == 1

    @property
    def kingdom(self) -> str:
        return self.summary.kingdoms[self.seat]

    def leads(self, level: str) -> list[int]:
        """How many places ahead of each opponent of this level the person finished."""
        ranks = self.summary.ranks
        return [
            rank - ranks[self.seat] for p, rank in zip(self.summary.players, ranks, strict=True) if p.level == level
        ]


class Versus(NamedTuple):
    games: int
    wins: int  # Games finished ahead of every opponent of the level.


class Scores(NamedTuple):
    games: int
    best: int
    mean: float


@dataclass(frozen=True, slots=True)
class Tally:
    games: int
    wins: int
    against: dict[str, Versus]  # By level, the gentlest first.
    setups: dict[tuple[int, int, int], Scores]  # By players, size and row, as in SETUPS.
    best: PersonResult | None
    history: tuple[PersonResult, ...]  # The last few hundred, the oldest first.

    @classmethod
    def of(cls, results: Sequence[PersonResult]) -> "Tally":
        beaten: dict[str, list[bool]] = defaultdict(list)
        scores: dict[tuple[int, int, int], list[int]] = defaultdict(list)
        for result in results:
            rules = result.summary.rules
            scores[rules.players, rules.size, rules.row].append(result.score)
            for level in {player.level for player in result.summary.players} - {HUMAN}:
                beaten[level].append(min(result.leads(level)) > 0)
        return cls(
            games=len(results),
            wins=sum(result.won for result in results),
            against={level: Versus(len(beaten[level]), sum(beaten[level])) for level in LEVELS if level in beaten},
            setups={setup: Scores(len(s), max(s), sum(s) / len(s)) for setup, s in sorted(scores.items())},
            best=max(results, key=lambda result: result.score, default=None),
            history=tuple(results[-REMEMBERED:]),
        )


@dataclass(frozen=True, slots=True)
class Person:
    name: str  # Pass it through `display_name` to show it.
    unaided: Tally
    assisted: Tally


def people(summaries: Iterable[GameSummary]) -> list[Person]:
    """Everyone who has finished a game, the keenest first. Capitals make no difference to a name."""
    found = [
        Person(
            results[-1].name,
            Tally.of([result for result in results if not result.summary.assisted]),
            Tally.of([result for result in results if result.summary.assisted]),
        )
        for results in _results_by_name(summaries).values()
    ]
    return sorted(found, key=lambda person: (-person.unaided.games - person.assisted.games, person.name))


def suggested_level(summaries: Iterable[GameSummary], record: Record) -> str | None:
    """The next level up after a run of wins that ends with this game, or the next down after a run of losses."""
    latest = GameSummary.of(record)
    if not (latest.finished and (level := _challenge(latest))):
        return None
    earlier = [s for s in summaries if s.id != latest.id and s.started <= latest.started and _challenge(s)]
    [(name, [last])] = _results_by_name([latest]).items()
    run = [*_results_by_name(earlier).get(name, []), last][-RUN:]
    if len(run) < RUN or any(_challenge(result.summary) != level for result in run):
        return None
    step = all(result.won for result in run) - all(max(result.leads(level)) < 0 for result in run)
    rung = ai.LADDER.index(level) + step
    return ai.LADDER[rung] if step and 0 <= rung < len(ai.LADDER) else None


def _challenge(summary: GameSummary) -> str | None:
    """The strongest opponent in a game that one person chose and played unaided."""
    levels = [player.level for player in summary.players]
    if summary.assisted or summary.daily or levels.count(HUMAN) != 1:
        return None
    return next((level for level in reversed(ai.LADDER) if level in levels), None)


def _results_by_name(summaries: Iterable[GameSummary]) -> dict[str, list[PersonResult]]:
    results = defaultdict(list)
    for summary in sorted(summaries, key=lambda summary: summary.started):
        for seat, player in enumerate(summary.players):
            if summary.finished and player.is_human:
                result = PersonResult(summary, seat)
                results[result.name.casefold()].append(result)
    return results
