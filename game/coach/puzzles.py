"""A puzzle is one decision of a game, to be made again and graded."""

from dataclasses import dataclass

from game import ai
from game.coach.grades import Grade, grade_answer
from game.play.copies import taken_over
from game.rules import Move, Record


@dataclass(frozen=True)
class Puzzle:
    source: Record
    index: int  # Into the source's moves.

    @property
    def seat(self) -> int:
        return self.source.game.positions[self.index].mover

    def start(self) -> Record:
        """A game that waits for a person's answer."""
        return taken_over(self.source, self.index, self.seat)

    def grade(self, answer: Move, stop: ai.Stop) -> Grade:
        return grade_answer(self.source.game, self.index, answer, stop=stop)
