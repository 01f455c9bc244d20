"""The screen, the speakers and the input devices, as the player's settings have them."""

from game.shell.audio import Audio
from game.shell.input import Input
from game.shell.intents import Device
from game.shell.window import Window
from game.storage.settings import Settings
from game.ui.geometry import Viewport

LIT_FOR = 5 * 60.0  # Most systems take gamepad play for idleness, and would blank the screen.
_PACES = {"normal": 1.0, "fast": 2.2}
_FOR_EVER = 1e6


class Devices:
    def __init__(self, window: Window, viewport: Viewport, settings: Settings) -> None:
        self.window = window
        self.viewport = viewport
        self.input = Input()
        self.audio = Audio()
        self._settings = settings
        self._was_fullscreen = window.fullscreen
        self._lit_for = 0.0

    @property
    def in_use(self) -> Device:
        return self.input.device

    def play_sound(self, name: str) -> None:
        self.audio.play(name, self._volume)

    @property
    def _volume(self) -> float:
        return 0 if self._settings.muted else self._settings.volume / 100

    def note_touch(self) -> None:
        """Somebody is playing."""
        self._lit_for = LIT_FOR if self.in_use is Device.GAMEPAD else 0.0
        if self._volume:
            self.audio.get_ready()

    def update(self, seconds: float) -> bool:
        """Says whether a setting has changed."""
        self._lit_for -= seconds
        self.window.keep_lit(self._lit_for > 0)
        if not self._volume:
            self.audio.rest()
        self.window.follow(seconds)
        by_system = self.window.fullscreen != self._was_fullscreen
        if by_system:
            self.set_fullscreen(self.window.fullscreen)
        return by_system

    def set_fullscreen(self, on: bool) -> None:
        self.window.set_fullscreen(on)
        self._settings.fullscreen = self._was_fullscreen = on
        self._settings.save()

    @property
    def animates(self) -> bool:
        return self._settings.motion in _PACES

    def paced(self, seconds: float) -> float:
        """Time as motion counts it."""
        return seconds * _PACES[self._settings.motion] if self.animates else _FOR_EVER
