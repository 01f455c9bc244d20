"""Runs slow work on a background thread, so that the window stays responsive."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game import ai
from game.rules import Unreadable

T = TypeVar("T")

EXPECTED_ERRORS = (OSError, Unreadable, ai.WeightsError)  # Any other error is a bug.


def raise_if_stopped(stop: ai.Stop) -> None:
    if stop.is_set():
        raise ai.Stopped


def until_stopped(stop: ai.Stop) -> Callable[[int, int], None]:
    """Returns a callback for slow work to report its progress to, which cancels the work once the `stop` flag is set.

    It cancels by raising `ai.Stopped`.
    """
    return lambda _done, _total: raise_if_stopped(stop)


class Job(Generic[T]):
    """A function that starts running on its own thread at once. It is given a stop flag, which `cancel` sets."""

    def __init__(self, work: Callable[[ai.Stop], T]) -> None:
        self._stop = ai.Stop()
        self._future: Future[T] = Future()
        threading.Thread(target=self._run, args=(work,), name="job", daemon=True).start()

    def _run(self, work: Callable[[ai.Stop], T]) -> None:
        try:
            self._future.set_result(work(self._stop))
        except (ai.Stopped, *EXPECTED_ERRORS) as error:
            self._future.set_exception(error)
        except Exception as error:
            logging.getLogger(__name__).exception("A background job failed.")  # Its result may never be read.
            self._future.set_exception(error)

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Waits for the work to finish and returns its result, or raises whatever it raised."""
        return self._future.result()

    @property
    def is_cancelled(self) -> bool:
        return self._stop.is_set()

    def cancel(self) -> None:
        self._stop.set()
