"""Wraps pygame's mixer. Any call may block, so none should be made on the window's thread."""

import contextlib
import io
import os

import pygame

from game.asset_paths import ASSETS
from game.logged_errors import logged
from game.system import sdl_ctypes

RATE, BUFFER, CHANNELS = 44_100, 1024, 8
PIECES = ("morning-fields", "mill-pond", "castle-road")
_FAULTS = (pygame.error, OSError, NotImplementedError)


class Speakers:
    """The sound output device, with the sound effects that have been loaded for it."""

    def __init__(self) -> None:
        self.is_open = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """Opens the system's current default sound device. If that fails, `is_open` stays false."""
        with contextlib.suppress(*_FAULTS):  # Many computers have no sound device.
            # `mixer.init` stops every Python thread while a device wakes, so it is given one that is open already.
            if sdl_ctypes.open_audio(RATE, BUFFER) is not False:
                pygame.mixer.init(RATE, buffer=BUFFER)
                pygame.mixer.set_num_channels(CHANNELS)  # For such a device, `init` does not make them.
                self.is_open = True

    @property
    def are_sounding(self) -> bool:
        return self.is_open and (pygame.mixer.get_busy() or self.have_music)

    @property
    def have_music(self) -> bool:
        return self.is_open and pygame.mixer.music.get_busy()

    def play(self, name: str, volume: float) -> None:
        with logged(*_FAULTS):
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(io.BytesIO((ASSETS / "sounds" / f"{name}.wav").read_bytes()))
            self._sounds[name].set_volume(volume**2)  # Squaring makes the volume scale sound even.
            self._sounds[name].play()

    def start_music(self, name: str, seconds: float) -> None:
        """Starts streaming a music track from `seconds` into it. It is silent until `set_music_volume` is called."""
        with logged(*_FAULTS):
            pygame.mixer.music.load(os.fsencode(ASSETS / "music" / f"{name}.flac"))
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(start=seconds)

    def set_music_volume(self, volume: float) -> None:
        pygame.mixer.music.set_volume(volume**1.5)  # SDL has 128 steps, and a square would make 5% silent.

    def stop_music(self) -> None:
        pygame.mixer.music.stop()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._sounds = {}  # They are in this device's format.
            pygame.mixer.quit()
