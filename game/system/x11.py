"""Works around SDL's faults on X11 by calling the X11 libraries directly, over SDL's own connection."""

import contextlib
import ctypes
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p
from functools import cache

import pygame

from game.system import sdl_ctypes

_ATOM = 4  # XA_ATOM
_MOST_STATES = 64


@cache
def _library(name: str) -> ctypes.CDLL:
    """Loads a system library by name.

    The name must not be a literal in the call to `CDLL`, or PyInstaller would bundle a copy of that library.
    """
    return ctypes.CDLL(name)


def is_fullscreen(window: pygame.Window) -> bool | None:
    if not (display := sdl_ctypes.x11_display(window)):
        return None
    xlib = _library("libX11.so.6")  # SDL has it open.
    xlib.XInternAtom.restype = c_ulong
    xlib.XGetWindowProperty.argtypes = [c_void_p, c_ulong, c_ulong, c_long, c_long, c_int, c_ulong, *[c_void_p] * 5]
    state = xlib.XInternAtom(display, b"_NET_WM_STATE", False)
    fullscreen = xlib.XInternAtom(display, b"_NET_WM_STATE_FULLSCREEN", False)
    kind, bits, count, rest, atoms = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(c_ulong)()
    answers = map(byref, (kind, bits, count, rest, atoms))
    xlib.XGetWindowProperty(display, window.handle, state, 0, _MOST_STATES, False, _ATOM, *answers)
    try:
        return bool(atoms) and fullscreen in atoms[: count.value]
    finally:
        xlib.XFree(atoms)


def resume_screensaver(window: pygame.Window) -> None:
    """Lets the X11 screensaver start again, after the game has kept it off.

    SDL fails to do this itself on desktops that have no screensaver service on D-Bus.
    """
    if display := sdl_ctypes.x11_display(window):
        with contextlib.suppress(OSError):  # Without the library, SDL has suspended nothing.
            xss, event, error = _library("libXss.so.1"), c_int(), c_int()
            if xss.XScreenSaverQueryExtension(display, byref(event), byref(error)):
                xss.XScreenSaverSuspend(display, False)
