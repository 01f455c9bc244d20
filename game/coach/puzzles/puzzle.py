"""A puzzle is one decision of a game, to be made again and graded."""

from dataclasses import dataclass

from game import ai, coach
from game.coach.grades import Grade, grade_answer
from game.play.setup.game_copies import taken_over
from game.rules import Move, Position, Record


@dataclass(frozen=True)
class Solution:
    best: Move
    explanation: coach.Explanation | None


def solve(position: Position, tried: Move | None, stop: ai.Stop) -> Solution:
    """The best move, set against the one that was tried if that was a fault, and else against a tempting one."""
    if tried and (grade := coach.grade_move(position, tried, stop=stop)).explanation:
        return Solution(grade.best, grade.explanation)
    hint = coach.hint(position, stop=stop)
    return Solution(hint.move, hint.explanation)


@dataclass(frozen=True)
class Puzzle:
    source: Record
    index: int  # Into the source's moves.
    key: str = ""  # Names it in the player's progress. Without one, nothing is kept.

    @property
    def position(self) -> Position:
        return self.source.game.positions[self.index]

    @property
    def seat(self) -> int:
        return self.position.mover

    def start(self) -> Record:
        """A game that waits for a person's answer."""
        return taken_over(self.source, self.index, self.seat)

    def grade(self, answer: Move, stop: ai.Stop) -> Grade:
        return grade_answer(self.source.game, self.index, answer, stop=stop)

    def solution(self, stop: ai.Stop) -> Solution:
        return solve(self.position, self.source.game.moves[self.index], stop)
