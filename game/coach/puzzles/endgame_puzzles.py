"""The endgame puzzles that come with the game. Each has one best move, which wins, and the result of every move."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from game import ai, coach
from game.ai.move_evaluation import margins_of
from game.asset_paths import ASSETS
from game.coach.puzzles.puzzle import Puzzle, Solution, solve
from game.play.characters import with_characters
from game.play.setup.game_copies import with_full_deck
from game.rules import Game, Move, Player, Position, Record
from game.rules.notation import parse_move

PATH = ASSETS / "puzzles" / "endings.json"
FORMAT = "kingdomino-endings"
VERSION = 1
COUNT = 100
LEAST_GAP = 3  # Points between the best move and the next.
BEST_PLAY = ai.LADDER[-1]  # The level that solves endings. It moves for the rivals, whatever their faces.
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

    @property
    def lead(self) -> int:
        """The points by which the best move wins."""
        return self.margins[self.best]

    @property
    def has_one_win(self) -> bool:
        """Whether every other move loses. Then any win solves the ending, and otherwise it takes the full lead."""
        return all(margin < 0 for move, margin in self.margins.items() if not self.is_right(move))

    def for_solver(self, solver: Player) -> "EndgamePuzzle":
        """Returns the puzzle with this person's face and colour in the seat that is to move."""
        players = list(self.source.players)
        players[self.seat] = replace(players[self.seat], colour=solver.colour, character=solver.character)
        return replace(self, source=replace(self.source, players=tuple(players)))

    def is_right(self, first_move: Move) -> bool:
        return self.margins[first_move] == self.lead

    def is_enough(self, lead: float, *, wins: bool) -> bool:
        """Whether a final result reaches the goal. `wins` says whether the player wins alone, if only on a tie."""
        return wins if self.has_one_win else lead >= self.lead

    def lead_in(self, end: Position) -> int:
        return margins_of(end.credited_totals)[self.seat]

    def is_solved_in(self, end: Position) -> bool:
        return self.is_enough(self.lead_in(end), wins=end.ranks[self.seat] == 1 == end.ranks.count(1))

    def solution_in(self, game: Game, wrong: Move | None, stop: ai.Stop) -> Solution:
        """Returns the best move at the point that a try, `game`, has reached, set against the `wrong` move if any."""
        if len(game.moves) > self.index:
            return solve(game.position, wrong, stop)
        return Solution(self.best, coach.explain(self.position, self.best, wrong or self.tempting, stop))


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
