"""Stops the computer from going to sleep. The screen may still turn off."""

import threading


class KeepAwake:
    """A request to the operating system that can be switched on and off. Neither waits for the system's answer."""

    def __init__(self) -> None:
        self._released: threading.Event | None = None

    @property
    def is_on(self) -> bool:
        return self._released is not None

    def set(self, on: bool) -> None:
        if on and not self._released:
            self._released = threading.Event()
            threading.Thread(target=_hold, args=(self._released,), name="keep awake", daemon=True).start()
        elif self._released and not on:
            self._released.set()
            self._released = None


def _hold(released: threading.Event) -> None:
    from wakepy import keep  # Slow to load.

    with keep.running(on_fail="pass"):  # A system that will not be asked is no reason to stop the game.
        released.wait()
