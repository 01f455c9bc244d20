"""Each person's results, worked out from the saved games so that they cannot drift from them."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from game import ai
from game.play.names import clean_name
from game.rules import Record, Rules
from game.rules.record import HUMAN
from game.storage.summary import GameSummary

RUN = 3  # Wins or losses in a row that call for another level.
REMEMBERED = 200


class Edition(NamedTuple):
    """Giants and quests each change what a good score is, so every mix of them keeps its own records."""

    giants: bool = False
    quests: bool = False

    @classmethod
    def of(cls, rules: Rules) -> "Edition":
        return cls(rules.giants, bool(rules.quests))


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
    total: int

    @property
    def mean(self) -> float:
        return self.total / self.games


@dataclass
class Tally:
    """It keeps figures and not games, so that a large library does not fill the memory."""

    games: int = 0
    wins: int = 0
    against: dict[str, Versus] = field(default_factory=dict)  # By level.
    setups: dict[tuple[int, int, int], Scores] = field(default_factory=dict)  # By players, size and row.
    best: PersonResult | None = None
    history: deque[PersonResult] = field(default_factory=lambda: deque(maxlen=REMEMBERED))  # The oldest first.

    def add(self, result: PersonResult) -> None:
        rules, score = result.summary.rules, result.score
        self.games, self.wins = self.games + 1, self.wins + result.won
        games, best, total = self.setups.get(setup := (rules.players, rules.size, rules.row), (0, score, 0))
        self.setups[setup] = Scores(games + 1, max(best, score), total + score)
        for level in {player.level for player in result.summary.players} - {HUMAN}:
            games, wins = self.against.get(level, (0, 0))
            self.against[level] = Versus(games + 1, wins + (min(result.leads(level)) > 0))
        if self.best is None or score > self.best.score:
            self.best = result
        self.history.append(result)


@dataclass
class Person:
    name: str = ""  # Pass it through `display_name` to show it.
    unaided: dict[Edition, Tally] = field(default_factory=dict)
    assisted: dict[Edition, Tally] = field(default_factory=dict)
    latest: Edition = field(default_factory=Edition)  # That of the last game.

    @property
    def editions(self) -> list[Edition]:
        return sorted({*self.unaided, *self.assisted})

    @property
    def games(self) -> int:
        return sum(tally.games for tally in (*self.unaided.values(), *self.assisted.values()))


def people(summaries: Iterable[GameSummary]) -> list[Person]:
    """Everyone who has finished one of these games, which come oldest first; the keenest first."""
    found: dict[str, Person] = defaultdict(Person)
    for result in _results(summaries):
        name = result.name
        person = found[name.casefold()]  # Capitals make no difference to a name.
        person.name, person.latest = name, Edition.of(result.summary.rules)
        tallies = person.assisted if result.summary.assisted else person.unaided
        tallies.setdefault(person.latest, Tally()).add(result)
    return sorted(found.values(), key=lambda person: (-person.games, person.name))


def suggested_level(summaries: Iterable[GameSummary], record: Record) -> str | None:
    """The next level up after a run of wins that ends with this game, or the next down after a run of losses."""
    latest = GameSummary.of(record)
    if not (latest.finished and (level := _challenge(latest))):
        return None
    earlier = [s for s in summaries if s.id != latest.id and s.started <= latest.started and _challenge(s)]
    *results, last = _results([*sorted(earlier, key=lambda summary: summary.started), latest])
    run = [*(result for result in results if result.name.casefold() == last.name.casefold()), last][-RUN:]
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


def _results(summaries: Iterable[GameSummary]) -> Iterator[PersonResult]:
    for summary in summaries:
        for seat, player in enumerate(summary.players):
            if summary.finished and player.is_here:
                yield PersonResult(summary, seat)
