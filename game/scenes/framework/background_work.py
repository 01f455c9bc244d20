"""Runs a screen's slow work on other threads, and delivers the results on the window's thread."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game import ai
from game.background_job import EXPECTED_ERRORS, Job

T = TypeVar("T")

SLOW_SECONDS = 0.5


class _Task(NamedTuple):
    job: Job[Any]
    done: Callable[[Any], object]
    failed: Callable[[Exception], object]


class BackgroundWork:
    """The background jobs of one screen. They are cancelled when the screen is covered or closed."""

    def __init__(self, failed: Callable[[Exception], object]) -> None:
        """Starts with no jobs. `failed` receives the expected errors of jobs without their own error callback."""
        self._failed = failed
        self._tasks: list[_Task] = []
        self._awaited: Job[Any] | None = None
        self._holding: Job[Any] | None = None
        self._awaited_since = 0.0
        self.is_slow = False  # Whether the player has waited long enough to be shown "One moment…".

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    def start(
        self,
        work: Callable[[ai.Stop], T],
        done: Callable[[T], object] = lambda _result: None,
        failed: Callable[[Exception], object] | None = None,
    ) -> Job[T]:
        """Runs `work` on another thread, and then calls `done` with its result or `failed` with its error.

        The callbacks run on the window's thread. Neither is called if the job is cancelled.
        """
        job = Job(work)
        self._tasks.append(_Task(job, done, failed or self._failed))
        return job

    def wait_for(
        self,
        work: Callable[[ai.Stop], T],
        done: Callable[[T], object] = lambda _result: None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Runs `work` on another thread, without blocking, as the one job that the player is waiting for.

        `done` receives its result, or `failed` its error. Any earlier job started by this method is cancelled.
        """
        if self._awaited:
            self._awaited.cancel()
        self._awaited, self._awaited_since = self.start(work, done, failed), time.monotonic()

    @property
    def is_awaited(self) -> bool:
        """Whether the job started by `wait_for` has yet to deliver its result."""
        return any(task.job is self._awaited for task in self._tasks)

    def hold_input(self) -> None:
        """Makes the screen stand still and ignore the player until the job that it is now waiting for has ended."""
        self._holding = self._awaited

    @property
    def is_holding_input(self) -> bool:
        return any(task.job is self._holding for task in self._tasks)

    def cancel(self) -> None:
        for task in self._tasks:
            task.job.cancel()
        self._tasks, self.is_slow = [], False

    def update(self) -> bool:
        """Calls the callback of at most one finished job. Returns whether the screen must be redrawn."""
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
        except EXPECTED_ERRORS as error:  # Any other error ends the program.
            task.failed(error)
        else:
            task.done(result)
        return True
