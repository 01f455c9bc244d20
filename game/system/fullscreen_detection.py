"""Finds out whether a window is full screen.

On X11 and macOS, SDL knows only about the changes that it asked for itself, so the system is asked directly.
"""

import contextlib
import ctypes
from ctypes import c_char_p, c_ulong, c_void_p

import pygame

from game.system import sdl_ctypes, x11

_OBJC = "/usr/lib/libobjc.A.dylib"
_COCOA_FULLSCREEN = 1 << 14  # NSWindowStyleMaskFullScreen


def is_fullscreen(window: pygame.Window) -> bool | None:
    """Returns whether the window is full screen, or None if that cannot be found out."""
    if ask := {"x11": x11.is_fullscreen, "cocoa": _on_cocoa}.get(pygame.display.get_driver()):
        with contextlib.suppress(OSError):
            return ask(window)
    flags = sdl_ctypes.flags(window)
    return None if flags is None else bool(flags & sdl_ctypes.FULLSCREEN)


def _on_cocoa(window: pygame.Window) -> bool | None:
    if not window.handle:
        return None
    objc = ctypes.CDLL(_OBJC)
    selector = ctypes.CFUNCTYPE(c_void_p, c_char_p)(("sel_registerName", objc))
    send = ctypes.CFUNCTYPE(c_ulong, c_void_p, c_void_p)(("objc_msgSend", objc))
    return bool(send(window.handle, selector(b"styleMask")) & _COCOA_FULLSCREEN)
