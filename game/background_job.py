"""Slow work, done off the window's thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game import ai

T = TypeVar("T")


def raise_if_stopped(stop: ai.Stop) -> None:
    if stop.is_set():
        raise ai.Stopped


def until_stopped(stop: ai.Stop) -> Callable[[int, int], None]:
    """For work that reports its progress, and can be stopped there."""
    return lambda _done, _total: raise_if_stopped(stop)


class Job(Generic[T]):
    def __init__(self, work: Callable[[ai.Stop], T]) -> None:
        self._stop = ai.Stop()
        self._future: Future[T] = Future()
        threading.Thread(target=self._run, args=(work,), name="job", daemon=True).start()

    def _run(self, work: Callable[[ai.Stop], T]) -> None:
        try:
            self._future.set_result(work(self._stop))
        except Exception as error:
            self._future.set_exception(error)

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Raises here whatever the work raised."""
        return self._future.result()

    @property
    def is_cancelled(self) -> bool:
        return self._stop.is_set()

    def cancel(self) -> None:
        self._stop.set()
