"""Keeps a window, with its frame, inside the usable part of its screen.

Sizes are in points, the system's unit for windows, which can be several pixels each on a high-DPI screen.
"""

import math

import pygame

from game.system import sdl_ctypes

_USUAL_BORDERS = (32, 4, 4, 4)  # For macOS and Wayland, which never report them, and for X11 before the window shows.
_BARS = 48


def room_for(window: pygame.Window) -> pygame.Rect:
    """Returns the part of the screen that the window's contents may occupy, allowing for its frame and any task bar."""
    room = sdl_ctypes.usable_bounds(window) or _guessed_bounds(window)
    borders = sdl_ctypes.borders(window)
    scale = _density(window) if borders else 1
    spare = int(scale != 1)  # SDL rounds the bounds to whole points, outwards too.
    top, left, bottom, right = (math.ceil(side / scale) + spare for side in borders or _USUAL_BORDERS)
    return pygame.Rect(room.x + left, room.y + top, max(1, room.w - left - right), max(1, room.h - top - bottom))


def fitted(wish: pygame.Rect, room: pygame.Rect) -> pygame.Rect:
    """Returns the rectangle `wish`, shrunk and moved as little as possible so that it lies inside `room`."""
    return pygame.Rect(wish.topleft, (min(wish.w, room.w), min(wish.h, room.h))).clamp(room)


def _density(window: pygame.Window) -> float:
    """Returns the number of pixels per unit of the window's reported size, which is above 1 on a high-DPI screen."""
    return window.get_surface().width / max(1, window.size[0])


def _guessed_bounds(window: pygame.Window) -> pygame.Rect:
    width, height = next(iter(pygame.display.get_desktop_sizes()), window.size)
    scale = _density(window) if pygame.display.get_driver() == "windows" else 1  # Its desktop sizes are in pixels.
    return pygame.Rect(0, 0, width / scale, height / scale - _BARS)
