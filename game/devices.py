"""Applies the player's settings to the window, the audio and the input devices."""

import pygame

from game.storage.settings import Settings
from game.system.audio import Audio
from game.system.input import Input
from game.system.input_intents import Device
from game.system.window import Window
from game.ui.geometry import Viewport

LIT_FOR = 5 * 60.0  # Seconds to block the screensaver after gamepad input, which most systems do not count.
ATTENDED_FOR = 30.0
MUSIC_FOR = 10 * 60.0  # Music stops this long after the last input, or it would keep the computer awake.
_PACES = {"normal": 1.0, "fast": 2.2}
_FOR_EVER = 1e6


def has_focus() -> bool:
    """Whether the window has the keyboard focus. A minimised window does not, and a headless one always does."""
    return pygame.key.get_focused() or pygame.display.get_driver() in ("dummy", "offscreen")


class Devices:
    """The window, audio and input devices, controlled according to the player's settings and recent activity."""

    def __init__(self, window: Window, viewport: Viewport, settings: Settings) -> None:
        self.window = window
        self.viewport = viewport
        self.input = Input()
        self.audio = Audio()
        self._settings = settings
        self._was_fullscreen = window.fullscreen
        self._lit_for = self._untouched_for = 0.0
        self._focused = has_focus()

    @property
    def in_use(self) -> Device:
        return self.input.device

    @property
    def is_attended(self) -> bool:
        """Whether someone is probably watching: the window has the focus, and recently opened or received input."""
        return self._focused and self._untouched_for < ATTENDED_FOR

    def play_sound(self, name: str) -> None:
        self.audio.play(name, self._volume)

    @property
    def _volume(self) -> float:
        return 0 if self._settings.muted else self._settings.volume / 100

    @property
    def _music_volume(self) -> float:
        heard = self._focused and self._untouched_for < MUSIC_FOR and not self._settings.muted
        return self._settings.music_volume / 100 if heard else 0

    def note_input(self) -> None:
        """Notes that the player has given input, which restarts the inactivity timers and prepares the sound."""
        self._lit_for = LIT_FOR if self.in_use is Device.GAMEPAD else 0.0
        self._untouched_for = 0.0
        if self._volume and self._focused:
            self.audio.get_ready()

    def keep_lit(self) -> None:
        """Keeps the screensaver off for a while, since somebody is watching without touching the computer."""
        self._lit_for = LIT_FOR

    def update(self, seconds: float) -> bool:
        """Updates the sound, the screensaver and the window after `seconds` have passed.

        Returns whether the operating system has switched the window into or out of full screen.
        """
        self._lit_for -= seconds
        self.window.inhibit_screensaver(self._lit_for > 0)
        self._untouched_for += seconds
        self._follow_sound()
        self.window.follow(seconds)
        by_system = self.window.fullscreen != self._was_fullscreen
        if by_system:
            self.set_fullscreen(self.window.fullscreen)
        return by_system

    def _follow_sound(self) -> None:
        had_focus, self._focused = self._focused, has_focus()
        if not self._volume or (had_focus and not self._focused):
            self.audio.rest()
        self.audio.set_music(self._music_volume)

    def set_fullscreen(self, on: bool) -> None:
        self.window.set_fullscreen(on)
        self._settings.fullscreen = self._was_fullscreen = on
        self._settings.save()

    @property
    def animates(self) -> bool:
        return self._settings.motion in _PACES

    def paced(self, seconds: float) -> float:
        """Returns how far to advance animations after `seconds` of real time, given the animation speed setting.

        With animations off, it returns a time so long that every animation finishes at once.
        """
        return seconds * _PACES[self._settings.motion] if self.animates else _FOR_EVER
