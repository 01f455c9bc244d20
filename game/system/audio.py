"""Plays sound effects and music on a background thread. If a device or a file is missing, the game is silent.

An open sound device keeps a computer awake, so it is open only while there is, or may soon be, something to hear.
"""

import math
import random
import threading
import time
from collections.abc import Callable

from game.system.sound_device import PIECES, Speakers

QUIET_SPELL = 30.0
RETRY_AFTER = 3.0  # Looking for a device that is not there is slow, and ALSA complains each time.
FADE_IN, FADE_OUT, BETWEEN_PIECES = 2.0, 0.6, 12.0
_POLL_EVERY, _FADE_EVERY = 1.0, 0.02
_STOP_TIMEOUT = 2.0


class Music:
    """Plays the background music tracks in turn, fading in and out and pausing after each.

    It remembers its position in the track while the sound device is closed.
    """

    def __init__(self, speakers: Speakers) -> None:
        self._speakers = speakers
        self._piece = random.randrange(len(PIECES))  # Otherwise every launch would begin with the same tune.
        self._place = 0.0
        self._playing = False
        self._volume = self._fade = 0.0
        self._served_at = self._rest_until = -math.inf
        self.is_fading = False

    def serve(self, now: float, volume: float) -> None:
        """Updates the music for the time `now`: starts a track, fades it, or moves on to the next.

        The speakers must be open. A volume of 0 fades the music out and stops it.
        """
        seconds, self._served_at = now - self._served_at, now
        if self._playing and not self._speakers.have_music:
            self._piece, self._place, self._playing = (self._piece + 1) % len(PIECES), 0.0, False
            self._rest_until = now + BETWEEN_PIECES
        elif self._playing:
            self._place += seconds
            # Time that passed before a fade began must not count towards it.
            self._follow(volume, seconds if self.is_fading else 0.0)
        elif volume and now >= self._rest_until:
            self._speakers.start_music(PIECES[self._piece], self._place)
            self._playing, self._fade = True, 0.0
        self.is_fading = self._playing and (self._fade < 1 or not volume)

    def _follow(self, volume: float, seconds: float) -> None:
        if volume:
            self._volume, self._fade = volume, min(1.0, self._fade + seconds / FADE_IN)
        else:
            self._fade = max(0.0, self._fade - seconds / FADE_OUT)
        self._speakers.set_music_volume(self._volume * self._fade)
        if not (volume or self._fade):
            self._speakers.stop_music()
            self._playing = False


class Audio:
    """Plays sound effects and music without blocking: calls are queued, and the audio thread carries them out."""

    def __init__(self, speakers: Speakers | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self._speakers = speakers or Speakers()
        self._clock = clock
        self._waiting: dict[str, float] = {}  # By name, so that a slow device does not begin with a pile of clicks.
        self._music = Music(self._speakers)
        self._music_volume = self._music_served = 0.0
        self._wanted_until = -math.inf
        self._failed_at: float | None = None
        self._stopping = False
        self._lock = threading.Lock()
        self._wake_up = threading.Event()
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def get_ready(self) -> None:
        """Opens the sound device ahead of a likely sound. Speakers can be slow to wake, and would cut off its start."""
        self._wanted_until = self._clock() + QUIET_SPELL
        if not self._speakers.is_open:
            self._wake_up.set()

    def play(self, name: str, volume: float) -> None:
        """Plays a sound effect. An empty name is silence, which some controls and animation steps ask for."""
        if name and volume > 0:
            self.get_ready()
            with self._lock:
                self._waiting[name] = volume
            self._wake_up.set()

    def set_music(self, volume: float) -> None:
        """Sets the music's volume. Music plays while it is above 0."""
        if volume != self._music_volume:
            self._music_volume = volume
            self._wake_up.set()

    def rest(self) -> None:
        """Lets the sound device close as soon as it is silent, because no more sound effects are expected."""
        self._wanted_until = -math.inf

    def stop(self) -> None:
        self._stopping = True
        self._wake_up.set()
        if self._thread.is_alive():
            self._thread.join(_STOP_TIMEOUT)  # A device that hangs must not keep the program from ending.

    def serve(self) -> None:
        """Runs one pass of the audio thread: opens or closes the device, plays queued sounds and updates the music."""
        speakers = self._speakers
        with self._lock:
            waiting, self._waiting = self._waiting, {}
        music = self._music_volume
        turned_up, self._music_served = music > self._music_served, music
        wanted = bool(waiting or music) or self._clock() < self._wanted_until
        if wanted and not speakers.is_open and self._may_try(for_a_sound=bool(waiting) or turned_up):
            speakers.open()
            self._failed_at = None if speakers.is_open else self._clock()
        if speakers.is_open:
            for name, volume in waiting.items():
                speakers.play(name, volume)
            self._music.serve(self._clock(), music)
            if not (wanted or speakers.are_sounding):
                speakers.close()

    def _may_try(self, *, for_a_sound: bool) -> bool:
        return self._failed_at is None or (for_a_sound and self._clock() - self._failed_at >= RETRY_AFTER)

    def _run(self) -> None:
        while not self._stopping:
            self.serve()
            pause = _FADE_EVERY if self._music.is_fading else _POLL_EVERY
            self._wake_up.wait(pause if self._speakers.is_open else None)
            self._wake_up.clear()
        self._speakers.close()
