"""The background thread that does the window's writing for it, in the order in which it was asked."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game.storage.window_thread import assert_off_window_thread

_thread = ThreadPoolExecutor(1, "writer")


def later(write: Callable[[], object]) -> Future[object]:
    return _thread.submit(write)


def wait() -> None:
    """Until everything asked for so far has been written, or refused."""
    assert_off_window_thread()
    later(lambda: None).result()
