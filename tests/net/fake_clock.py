"""A clock for the servers' timers that a test can move forward."""

import asyncio
import time


class FakeClock:
    """Move it only while no client waits for an answer, or that client's patience runs out too."""

    def __init__(self, monkeypatch):
        self._skipped = 0.0
        monkeypatch.setattr(asyncio.BaseEventLoop, "time", lambda _loop: self.now)

    @property
    def now(self):
        return time.monotonic() + self._skipped

    def skip(self, seconds):
        self._skipped += seconds
