"""Defines a puzzle: one position from a game, in which the player chooses a move and has it graded."""

from dataclasses import dataclass

from game import ai, coach
from game.coach.grades import Grade, grade_answer
from game.play.setup.game_copies import branch_from
from game.rules import Move, Position, Record


@dataclass(frozen=True)
class Solution:
    """A puzzle's best move, with the explanation of why it is best if there is one."""

    best: Move
    explanation: coach.Explanation | None


def solve(position: Position, tried: Move | None, stop: ai.Stop) -> Solution:
    """Returns the best move in a position, with an explanation of why it beats another move.

    The other move is the player's own, `tried`, if that was clearly worse, and otherwise a tempting worse move.
    """
    if tried and (grade := coach.grade_move(position, tried, stop=stop)).explanation:
        return Solution(grade.best, grade.explanation)
    return Solution(*coach.explained_best(position, stop))


@dataclass(frozen=True)
class Puzzle:
    """One decision from a recorded game, for the player to make again."""

    source: Record
    index: int  # Into the source's moves.
    key: str = ""  # Identifies the puzzle in the progress file. Without a key, answers are not stored.

    @property
    def position(self) -> Position:
        return self.source.game.positions[self.index]

    @property
    def seat(self) -> int:
        return self.position.mover

    def start(self) -> Record:
        """Returns a copy of the game that stops at the puzzle's position, with a person to move."""
        return branch_from(self.source, self.index, self.seat)

    def grade(self, answer: Move, stop: ai.Stop) -> Grade:
        return grade_answer(self.source.game, self.index, answer, stop=stop)

    def solution(self, stop: ai.Stop) -> Solution:
        return solve(self.position, self.source.game.moves[self.index], stop)
