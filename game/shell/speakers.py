"""The sound device and the sounds loaded for it. Any call may wait, so none is for the window's thread."""

import contextlib

import pygame

from game.resources import ASSETS
from game.shell import sdl

RATE, BUFFER, CHANNELS = 44_100, 1024, 8
_FAULTS = (pygame.error, OSError, NotImplementedError)


class Speakers:
    """While they are open, all of `pygame.mixer` may be used, `music` too."""

    def __init__(self) -> None:
        self.is_open = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """Takes whichever device is the system's choice now."""
        with contextlib.suppress(*_FAULTS):
            # `mixer.init` stops every Python thread while a device wakes, so it is given one that is open already.
            if sdl.open_audio(RATE, BUFFER) is not False:
                pygame.mixer.init(RATE, buffer=BUFFER)
                pygame.mixer.set_num_channels(CHANNELS)  # For such a device, `init` does not make them.
                self.is_open = True

    @property
    def are_sounding(self) -> bool:
        return self.is_open and (pygame.mixer.get_busy() or pygame.mixer.music.get_busy())

    def play(self, name: str, volume: float) -> None:
        with contextlib.suppress(*_FAULTS):
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._sounds[name].set_volume(volume**2)  # The ear hears a square as an even rise.
            self._sounds[name].play()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._sounds = {}  # They are in this device's format.
            pygame.mixer.quit()
