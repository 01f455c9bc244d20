"""The screens that teach."""

from typing import Protocol

from game.rules import Record


class LearningRoutes(Protocol):
    def tutorial(self) -> None: ...
    def review(self, record: Record) -> None: ...
    def puzzle(self, record: Record, index: int) -> None: ...
