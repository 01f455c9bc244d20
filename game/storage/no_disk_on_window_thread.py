"""Enforces the rule that the window's thread never waits for the disk while it runs a frame."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_state = threading.local()


@contextmanager
def disk_forbidden() -> Iterator[None]:
    """Makes the storage functions fail an assertion on this thread until the block ends. Also works as a decorator."""
    was_forbidden, _state.is_forbidden = getattr(_state, "is_forbidden", False), True
    try:
        yield
    finally:
        _state.is_forbidden = was_forbidden


def assert_off_window_thread() -> None:
    """Asserts that this thread is not running a frame of the window. Call it before any disk access."""
    assert not getattr(_state, "is_forbidden", False), "the window must not wait for the disk; use BackgroundWork"
