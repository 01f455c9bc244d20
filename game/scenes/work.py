"""A screen's background work: started on another thread, finished on the window's, and cancelled when it is left."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game import ai
from game.job import Job
from game.rules import Unreadable

T = TypeVar("T")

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

    def cancel(self) -> None:
        for task in self._tasks:
            task.job.cancel()
        self._tasks = []

    def update(self) -> bool:
        """Hands over one result, and says whether there was one."""
        self._tasks = [task for task in self._tasks if not task.job.is_cancelled]
        if (task := next((task for task in self._tasks if task.job.done), None)) is None:
            return False
        self._tasks.remove(task)
        try:
            result = task.job.result()
        except EXPECTED as error:
            task.failed(error)
        else:
            task.done(result)
        return True
