"""The limits on one decision: a deadline, a way to stop it, and the cores that it may use."""

import os
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

MOST_THREADS = 4
_YIELD_SECONDS = 0.0003


class Stopped(Exception):
    """The search was cancelled through its Stop flag, and has no answer."""


class Stop:
    """A flag that cancels searches. Set it from any thread, and every search that was given it raises Stopped."""

    def __init__(self) -> None:
        self.flag = bytearray(1)  # The kernel watches this byte without the GIL.

    def set(self) -> None:
        self.flag[0] = 1

    def is_set(self) -> bool:
        return bool(self.flag[0])


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spare_threads() -> int:
    """Returns how many threads a search can use while leaving one core free, so that the window stays smooth."""
    return max(1, min(cores() - 1, MOST_THREADS))


class SearchLimits:
    """The random seed, time limit, cancellation flag and number of threads for one search."""

    def __init__(
        self,
        seed: int,
        ms: int | None = None,
        stop: Stop | None = None,
        threads: int | None = None,
        most_ms: int | None = None,
    ) -> None:
        if threads is not None and threads < 1:
            raise ValueError(f"a search needs at least one thread, not {threads}")
        self.seed = seed % 2**64
        self.ms = ms
        self._most_ms = most_ms  # A deadline that, unlike `ms`, does not change how much work is planned.
        self.stop = stop or Stop()
        self.threads = threads or min(cores(), MOST_THREADS)
        self._started = self._yielded = time.perf_counter()

    @property
    def seconds_left(self) -> float:
        ms = min((each for each in (self.ms, self._most_ms) if each is not None), default=float("inf"))
        return self._started + ms / 1000 - time.perf_counter()

    def check(self) -> None:
        """Raises Stopped if the search has been cancelled."""
        if self.stop.is_set():
            raise Stopped

    def while_there_is_time(self, items: Iterable[T]) -> Iterator[T]:
        """Yields `items` until the time limit is reached. The first item is always yielded."""
        for item in items:
            yield item
            if self.seconds_left <= 0:
                return

    def yield_to_window(self) -> None:
        """Pauses the search briefly, so that the thread that draws the window can run. Raises Stopped if cancelled.

        Searches that run in Python call this often, because they hold the interpreter's global lock.
        """
        self.check()
        if time.perf_counter() - self._yielded > _YIELD_SECONDS:
            time.sleep(0)
            self._yielded = time.perf_counter()
