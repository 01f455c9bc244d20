"""A player's progress with puzzles: which endgames are solved, and when each mistake is next practised."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.coach.grades import Verdict
from game.coach.puzzles.puzzle import Puzzle
from game.coach.review import review_file
from game.rules import Player, Record

LATEST_GAMES = 100  # How many recent games are searched for mistakes.
INTERVALS = (1, 3, 7, 21, 60, 180)  # The days until a mistake comes back, by the right answers in a row.


class Practice(NamedTuple):
    """The schedule for repeating a player's mistake as a puzzle: the right answers in a row, and the next date."""

    streak: int = 0
    due: datetime.date = datetime.date.min

    def is_due(self, today: datetime.date) -> bool:
        """Whether to practise it today. A date further off than its interval was set by a wrong clock, so it is due."""
        return not 0 < (self.due - today).days <= INTERVALS[self.streak]

    def after(self, today: datetime.date, *, right: bool) -> "Practice":
        streak = min(self.streak + 1, len(INTERVALS) - 1) if right else 0
        return Practice(streak, today + datetime.timedelta(INTERVALS[streak]))


class EndingStanding(Enum):
    """How far a player has got with one ending."""

    UNTRIED = auto()  # The star can still be earned.
    MISSED = auto()  # The first try failed, and no later one has solved it.
    SOLVED = auto()  # By a later try, so without the star.
    STARRED = auto()


@dataclass(frozen=True)
class PuzzleProgress:
    """The keys of the endings that a player has tried, and the practice schedule of each of their mistakes."""

    starred: frozenset[str]
    solved: frozenset[str]  # With the star or without it.
    missed: frozenset[str]
    practice: Mapping[str, Practice]

    def standing(self, key: str) -> EndingStanding:
        if key in self.solved:
            return EndingStanding.STARRED if key in self.starred else EndingStanding.SOLVED
        return EndingStanding.MISSED if key in self.missed else EndingStanding.UNTRIED

    def of(self, mistake: Puzzle) -> Practice:
        return self.practice.get(mistake.key, Practice())


def mistakes_in(records: Iterable[Record], is_theirs: Callable[[Player], bool]) -> Iterator[Puzzle]:
    """Yields a puzzle for each mistake or blunder that one player made in these games.

    It reads the games' saved reviews from disk, and grades nothing itself. Each game's worst mistake comes first.
    """
    met = set()
    for record in records:
        for grade in sorted(review_file.load(record.game).grades, key=lambda grade: -grade.lost):
            is_own = is_theirs(record.players[grade.seat]) and record.is_own_move(grade.index)
            if grade.verdict in (Verdict.MISTAKE, Verdict.BLUNDER) and is_own:
                key = review_file.path_of(record.game.until(grade.index)).stem[:16]
                if key not in met:  # A game that was taken over shares its beginning with another.
                    met.add(key)
                    yield Puzzle(record, grade.index, key)
