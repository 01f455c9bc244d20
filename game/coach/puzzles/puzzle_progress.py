"""Stores which endgame puzzles the player has solved, and when each of their own mistakes is next set as a puzzle."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.coach.grades import Verdict
from game.coach.puzzles.endgame_puzzles import EndgamePuzzle
from game.coach.puzzles.puzzle import Puzzle
from game.coach.review import review_file
from game.i18n import _
from game.rules import Record, Unreadable
from game.rules.json_fields import between, expect, normalise_keys, optional, required, shown
from game.storage.data_folder import home
from game.storage.json_file import FileFormat, Json, JsonFile
from game.storage.user_notices import Notices

LATEST_GAMES = 100  # How many recent games are searched for mistakes.
INTERVALS = (1, 3, 7, 21, 60, 180)  # The days until a mistake comes back, by the right answers in a row.


class Practice(NamedTuple):
    """The schedule for repeating a player's mistake as a puzzle: the right answers in a row, and the next date."""

    streak: int = 0
    due: datetime.date = datetime.date.min

    def after(self, today: datetime.date, *, right: bool) -> "Practice":
        streak = min(self.streak + 1, len(INTERVALS) - 1) if right else 0
        return Practice(streak, today + datetime.timedelta(INTERVALS[streak]))


@dataclass(frozen=True)
class PuzzleProgress:
    """The keys of the solved endgame puzzles, and the practice schedule of each of the player's mistakes."""

    solved: frozenset[str]
    practice: Mapping[str, Practice]

    def of(self, mistake: Puzzle) -> Practice:
        return self.practice.get(mistake.key, Practice())


def mistakes_in(records: Iterable[Record]) -> Iterator[Puzzle]:
    """Yields a puzzle for each mistake or blunder that the people at this computer made in these games.

    It reads the games' saved reviews from disk, and grades nothing itself. Each game's worst mistake comes first.
    """
    met = set()
    for record in records:
        for grade in sorted(review_file.load(record.game).grades, key=lambda grade: -grade.lost):
            is_own = record.players[grade.seat].is_here and grade.index >= record.prelude
            if grade.verdict in (Verdict.MISTAKE, Verdict.BLUNDER) and is_own:
                key = review_file.path_of(record.game.until(grade.index)).stem[:16]
                if key not in met:  # A game that was taken over shares its beginning with another.
                    met.add(key)
                    yield Puzzle(record, grade.index, key)


def load(notices: Notices) -> PuzzleProgress:
    """Reads the player's puzzle progress from disk. Any problem with the file is reported to them through `notices`."""
    return _file(notices).read()


def note(puzzle: Puzzle, today: datetime.date, notices: Notices, *, right: bool) -> None:
    """Records whether the player answered a puzzle correctly. The progress file is written in the background."""

    def answered(progress: PuzzleProgress) -> PuzzleProgress:
        if isinstance(puzzle, EndgamePuzzle):
            return replace(progress, solved=progress.solved | {puzzle.key}) if right else progress
        if (practice := progress.of(puzzle)).due > today:
            return progress
        return replace(progress, practice={**progress.practice, puzzle.key: practice.after(today, right=right)})

    if puzzle.key:
        _file(notices).update_later(answered)


def _file(notices: Notices) -> JsonFile[PuzzleProgress]:
    return JsonFile(home() / "puzzles.progress", FORMAT, notices)


def _dump(progress: PuzzleProgress) -> Json:
    mistakes = {key: {"streak": each.streak, "due": str(each.due)} for key, each in progress.practice.items()}
    return {"solved": sorted(progress.solved), "mistakes": mistakes}


def _parse(data: Json) -> PuzzleProgress:
    solved = frozenset(expect(key, str, "solved").strip().lower() for key in optional(data, "solved", list) or ())
    mistakes = optional(data, "mistakes", dict) or {}
    return PuzzleProgress(
        solved, {key.strip().lower(): _practice(value, "mistakes") for key, value in mistakes.items()}
    )


def _practice(value: object, where: str) -> Practice:
    data = normalise_keys(expect(value, dict, where), Practice._fields)
    streak = between(required(data, "streak", int, f"{where}."), 0, len(INTERVALS) - 1, f"{where}.streak")
    due = required(data, "due", str, f"{where}.")
    try:
        return Practice(streak, datetime.date.fromisoformat(due.strip()))
    except ValueError:
        raise Unreadable(f"{where}.due", _("{value} is not a date like 2026-03-02").format(value=shown(due))) from None


FORMAT = FileFormat("kingdomino-puzzles", _parse, _dump, keys=("solved", "mistakes"))
