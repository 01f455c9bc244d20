"""The screen, the speakers and the input devices, as the player's settings have them."""

from game.shell.audio import Audio
from game.shell.input import Input
from game.shell.intents import Device
from game.shell.window import Window
from game.storage.settings import Settings
from game.ui.geometry import Viewport

_PACES = {"normal": 1.0, "fast": 2.2}
_FOR_EVER = 1e6


class Devices:
    def __init__(self, window: Window, viewport: Viewport, settings: Settings) -> None:
        self.window = window
        self.viewport = viewport
        self.input = Input()
        self.audio = Audio()
        self._settings = settings

    @property
    def in_use(self) -> Device:
        return self.input.device

    def play_sound(self, name: str) -> None:
        self.audio.play(name, 0 if self._settings.muted else self._settings.volume / 100)

    def set_fullscreen(self, on: bool) -> None:
        self.window.set_fullscreen(on)
        self._settings.fullscreen = on
        self._settings.save()

    @property
    def animates(self) -> bool:
        return self._settings.motion in _PACES

    def paced(self, seconds: float) -> float:
        """Time as motion counts it."""
        return seconds * _PACES[self._settings.motion] if self.animates else _FOR_EVER
