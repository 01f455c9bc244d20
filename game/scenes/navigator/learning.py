"""The ways to the screens that teach."""

from collections.abc import Callable
from functools import partial

from game import ai
from game.rules import Record
from game.scenes.navigator.journeys import Journeys
from game.scenes.scene import Scene


class LearningNavigator:
    def __init__(self, journeys: Journeys) -> None:
        self._journeys, self._context, self._stack = journeys, journeys.context, journeys.stack

    def tutorial(self) -> None:
        from game.scenes.learning.tutorial import TutorialScene

        self._stack.push(TutorialScene(self._context))

    def review(self, record: Record) -> None:
        def prepare(record: Record, _stop: ai.Stop) -> Callable[[], Scene]:
            from game.scenes.learning.review import ReviewScene, review_of

            return partial(ReviewScene, self._context, record, review_of(record))

        self._journeys.look_ahead(
            record, lambda it: self._journeys.wait(partial(prepare, it), lambda build: self._stack.push(build()))
        )

    def puzzle(self, record: Record, index: int) -> None:
        from game.scenes.learning.puzzle import PuzzleScene

        self._stack.push(PuzzleScene(self._context, record, index))
