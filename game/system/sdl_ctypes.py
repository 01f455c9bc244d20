"""Calls, through ctypes, the SDL functions that pygame does not expose. Each returns None if it is unavailable."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame

FULLSCREEN, MINIMISED, MAXIMISED = 0x1, 0x40, 0x80
_X11 = 2
_AUDIO = 0x10
_SIGNED_16_BITS = 0x8010
_ANY_RATE = 0x1


@cache
def _library(dll: str) -> ctypes.CDLL | None:
    """Returns the copy of the SDL library named `dll` that pygame has loaded, or None if it cannot be found.

    On Linux and macOS, it opens the pygame module that links to the library, which gives access to the same functions.
    """
    module = pygame.mixer if "mixer" in dll else pygame.display
    try:
        library = ctypes.CDLL(dll if sys.platform == "win32" else module.__file__)
    except (OSError, NotImplementedError):
        return None
    return library if hasattr(library, "Mix_OpenAudioDevice" if "mixer" in dll else "SDL_GetWindowFromID") else None


def _call(name: str, window: pygame.Window, *arguments: object) -> int | None:
    if not (sdl := _library("SDL2.dll")):
        return None
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return int(getattr(sdl, name)(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)), *arguments))


def flags(window: pygame.Window) -> int | None:
    return _call("SDL_GetWindowFlags", window)


def update_parts(window: pygame.Window, parts: Sequence[pygame.Rect]) -> bool | None:
    """Copies only these parts of the window's surface to the screen, and returns whether that worked."""
    rects = (ctypes.c_int * (4 * len(parts)))(*(side for part in parts for side in part))
    result = _call("SDL_UpdateWindowSurfaceRects", window, rects, len(parts))
    return None if result is None else result == 0


def borders(window: pygame.Window) -> tuple[int, int, int, int] | None:
    """Returns the thickness of the window's frame at the top, left, bottom and right, or None if it is unknown.

    On Microsoft Windows these are in physical pixels, whatever the display's scaling.
    """
    sides = top, left, bottom, right = [ctypes.c_int() for _ in range(4)]
    known = _call("SDL_GetWindowBordersSize", window, *map(ctypes.byref, sides)) == 0 and top.value > 0
    return (top.value, left.value, bottom.value, right.value) if known else None


def usable_bounds(window: pygame.Window) -> pygame.Rect | None:
    """Returns the area of the window's screen without its task bar, menu bar or Dock, or None if it is unknown.

    It is in the system's window coordinates, which differ from pixels on a high-DPI screen.
    """
    sdl, display, bounds = _library("SDL2.dll"), _call("SDL_GetWindowDisplayIndex", window), (ctypes.c_int * 4)()
    if not sdl or sdl.SDL_GetDisplayUsableBounds(max(0, display or 0), bounds) != 0:
        return None
    return pygame.Rect(*bounds) or None


class _SystemInfo(ctypes.Structure):
    """The C structure SDL_SysWMinfo, in which SDL reports a window's connection to the X11 display."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("system", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 64),
    )


def x11_display(window: pygame.Window) -> ctypes.c_void_p | None:
    info = _SystemInfo(tuple(pygame.get_sdl_version()))
    known = _call("SDL_GetWindowWMInfo", window, ctypes.byref(info)) and info.system == _X11
    return ctypes.c_void_p(info.display) if known else None


def open_audio(rate: int, buffer: int) -> bool | None:
    """Opens the mixer's sound device without blocking other threads, and returns whether that worked.

    Returns None if SDL cannot be called directly. `pygame.mixer.quit` closes the device.
    """
    sdl, mixer = _library("SDL2.dll"), _library("SDL2_mixer.dll")
    if not (sdl and mixer):
        return None
    if sdl.SDL_InitSubSystem(_AUDIO) != 0:
        return False
    if mixer.Mix_OpenAudioDevice(rate, _SIGNED_16_BITS, 2, buffer, None, _ANY_RATE) != 0:
        sdl.SDL_QuitSubSystem(_AUDIO)
        return False
    return True


def open_url(url: str) -> bool | None:
    """Asks the system to open a URL, such as a folder's in its file manager, and returns whether it could."""
    sdl = _library("SDL2.dll")
    return bool(sdl.SDL_OpenURL(url.encode()) == 0) if sdl else None
