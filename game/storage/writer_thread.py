"""The single background thread that runs queued disk writes in order, so that the window never waits for them."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game.storage.log import log_if_failed
from game.storage.no_disk_on_window_thread import assert_off_window_thread

_thread = ThreadPoolExecutor(1, "writer")


def later(write: Callable[[], object]) -> Future[object]:
    """Queues a write. An error in it is logged, because few callers wait for the result."""
    future = _thread.submit(write)
    future.add_done_callback(log_if_failed)
    return future


def wait() -> None:
    """Blocks until every write that has been queued so far has finished or failed."""
    assert_off_window_thread()
    later(lambda: None).result()
