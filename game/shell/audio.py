"""Sound. With no device, or no file, the game is simply silent."""

import contextlib

import pygame

from game.resources import ASSETS


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        with contextlib.suppress(pygame.error, OSError, NotImplementedError):
            pygame.mixer.init(44_100, buffer=1024)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob("*.wav")}

    def play(self, name: str, volume: float) -> None:
        if volume > 0 and (sound := self._sounds.get(name)):
            sound.set_volume(volume**2)  # The ear hears a square as an even rise.
            sound.play()

    def stop(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()
