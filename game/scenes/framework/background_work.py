"""A screen's background work: started on another thread, finished on the window's, and cancelled when it is left."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game import ai
from game.background_job import Job
from game.rules import Unreadable

T = TypeVar("T")

SLOW_SECONDS = 0.5
EXPECTED = (OSError, Unreadable, ai.WeightsError)  # Any other error is a fault of ours, and ends the program.


class _Task(NamedTuple):
    job: Job[Any]
    done: Callable[[Any], object]
    failed: Callable[[Exception], object]


class BackgroundWork:
    def __init__(self, failed: Callable[[Exception], object]) -> None:
        """`failed` hears of an expected error in work that has no such function of its own."""
        self._failed = failed
        self._tasks: list[_Task] = []
        self._awaited: Job[Any] | None = None
        self._awaited_since = 0.0
        self.is_slow = False  # The player has waited long enough to be told.

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    def start(
        self,
        work: Callable[[ai.Stop], T],
        done: Callable[[T], object] = lambda _result: None,
        failed: Callable[[Exception], object] | None = None,
    ) -> Job[T]:
        """Once the job is cancelled, neither `done` nor `failed` is called."""
        job = Job(work)
        self._tasks.append(_Task(job, done, failed or self._failed))
        return job

    def wait_for(
        self,
        work: Callable[[ai.Stop], T],
        done: Callable[[T], object] = lambda _result: None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Work that answers a click. A later click takes its place."""
        if self._awaited:
            self._awaited.cancel()
        self._awaited, self._awaited_since = self.start(work, done, failed), time.monotonic()

    @property
    def is_awaited(self) -> bool:
        return any(task.job is self._awaited for task in self._tasks)

    def cancel(self) -> None:
        for task in self._tasks:
            task.job.cancel()
        self._tasks, self.is_slow = [], False

    def update(self) -> bool:
        """Hands over one result, and says whether the picture must be drawn again."""
        self._tasks = [task for task in self._tasks if not task.job.is_cancelled]
        if (task := next((task for task in self._tasks if task.job.done), None)) is None:
            was_slow, self.is_slow = (
                self.is_slow,
                self.is_awaited and time.monotonic() - self._awaited_since > SLOW_SECONDS,
            )
            return was_slow != self.is_slow
        self._tasks.remove(task)
        try:
            result = task.job.result()
        except EXPECTED as error:
            task.failed(error)
        else:
            task.done(result)
        return True
