"""Sound, on a thread of its own. With no device, or no file, the game is simply silent.

An open device keeps a computer awake, so it is open only while there is, or may soon be, something to hear.
"""

import math
import threading
import time
from collections.abc import Callable

from game.shell.speakers import Speakers

QUIET_SPELL = 30.0
RETRY_AFTER = 3.0  # Looking for a device that is not there is slow, and ALSA complains each time.
_LOOK_EVERY = 1.0
_PATIENCE = 2.0


class Audio:
    """The public methods only leave a wish, which `serve` then carries out."""

    def __init__(self, speakers: Speakers | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self._speakers = speakers or Speakers()
        self._clock = clock
        self._waiting: dict[str, float] = {}  # By name, so that a slow device does not begin with a pile of clicks.
        self._wanted_until = -math.inf
        self._failed_at: float | None = None
        self._stopping = False
        self._lock = threading.Lock()
        self._wished = threading.Event()
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def get_ready(self) -> None:
        """A sound may follow. Speakers can take a while to wake, and would swallow the start of it."""
        self._wanted_until = self._clock() + QUIET_SPELL
        if not self._speakers.is_open:
            self._wished.set()

    def play(self, name: str, volume: float) -> None:
        if volume > 0:
            self.get_ready()
            with self._lock:
                self._waiting[name] = volume
            self._wished.set()

    def rest(self) -> None:
        """No sound will follow, so the device may close without a quiet spell."""
        self._wanted_until = -math.inf

    def stop(self) -> None:
        self._stopping = True
        self._wished.set()
        if self._thread.is_alive():
            self._thread.join(_PATIENCE)  # A device that hangs must not keep the program from ending.

    def serve(self) -> None:
        """One turn of the audio thread."""
        speakers = self._speakers
        with self._lock:
            waiting, self._waiting = self._waiting, {}
        wanted = bool(waiting) or self._clock() < self._wanted_until
        if wanted and not speakers.is_open and self._may_try(for_a_sound=bool(waiting)):
            speakers.open()
            self._failed_at = None if speakers.is_open else self._clock()
        if speakers.is_open:
            for name, volume in waiting.items():
                speakers.play(name, volume)
            if not (wanted or speakers.are_sounding):
                speakers.close()

    def _may_try(self, *, for_a_sound: bool) -> bool:
        return self._failed_at is None or (for_a_sound and self._clock() - self._failed_at >= RETRY_AFTER)

    def _run(self) -> None:
        while not self._stopping:
            self.serve()
            self._wished.wait(_LOOK_EVERY if self._speakers.is_open else None)
            self._wished.clear()
        self._speakers.close()
