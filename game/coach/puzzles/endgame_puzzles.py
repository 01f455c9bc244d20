"""The endgame puzzles that come with the game. Each has one best move, and stores the solved result of every move."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from game import ai, coach
from game.asset_paths import ASSETS
from game.coach.analysis.position_analysis import is_same_move
from game.coach.grades import Grade, verdict_on
from game.coach.puzzles.puzzle import Puzzle, Solution
from game.play.characters import with_characters
from game.play.setup.game_copies import with_full_deck
from game.rules import Move, Player, Record
from game.rules.notation import parse_move

PATH = ASSETS / "puzzles" / "endings.json"
FORMAT = "kingdomino-endings"
VERSION = 1
COUNT = 100
LEAST_GAP = 3  # Points between the best move and the next.
CHAPTER = COUNT // len(ai.LADDER)  # The number of puzzles in which each level is the rival.


@dataclass(frozen=True, kw_only=True)
class EndgamePuzzle(Puzzle):
    """A built-in puzzle from the end of a game, in which the exact result of every move is known."""

    number: int  # From 1.
    margins: Mapping[Move, int] = field(hash=False)  # The mover's final lead after each move, with best play.
    tempting: Move

    @property
    def best(self) -> Move:
        return self.source.game.moves[self.index]

    def grade(self, answer: Move, stop: ai.Stop) -> Grade:
        lost = self.margins[self.best] - self.margins[answer]
        grade = Grade(self.index, self.seat, answer, self.best, lost, verdict_on(lost), margins=(), wins=())
        if is_same_move(self.position, answer, self.best):
            return grade
        return replace(grade, explanation=coach.explain(self.position, self.best, answer, stop))

    def solution(self, stop: ai.Stop) -> Solution:
        return Solution(self.best, coach.explain(self.position, self.best, self.tempting, stop))


@cache
def _entries() -> list[dict[str, Any]]:
    entries: list[dict[str, Any]] = json.loads(PATH.read_bytes())["endings"]
    return entries


def keys() -> list[str]:
    """Returns the strings that identify the built-in endgame puzzles, the easiest puzzle first."""
    return [entry["key"] for entry in _entries()]


@cache
def ending(number: int) -> EndgamePuzzle:
    """Returns the endgame puzzle with this number, counting from 1."""
    entry = _entries()[number - 1]
    record = with_full_deck(Record.from_json(entry["game"]))
    seat, rival = record.game.positions[entry["index"]].mover, Player("", ai.LADDER[(number - 1) // CHAPTER])
    players = with_characters([Player("") if each == seat else rival for each in range(len(record.players))])
    return EndgamePuzzle(
        replace(record, players=players),
        entry["index"],
        entry["key"],
        number=number,
        margins={parse_move(move): margin for move, margin in entry["margins"].items()},
        tempting=parse_move(entry["tempting"]),
    )
