"""The one thread that writes the player's data, in the order in which it was asked to."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

_thread = ThreadPoolExecutor(1, "writer")


def later(write: Callable[[], None]) -> Future[None]:
    return _thread.submit(write)


def wait() -> None:
    """Until everything asked for so far has been written, or refused."""
    later(lambda: None).result()
