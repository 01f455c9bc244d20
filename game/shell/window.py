"""The window, the clipboard and the system's message box."""

import contextlib
import locale
import os
from collections.abc import Iterator

import pygame

from game.shell.intents import Spot

Size = tuple[int, int]

USUAL_SIZE = (1366, 768)
SMALLEST_SIZE = (640, 400)
_BARS = 80
_NO_SCREEN = ("offscreen", "dummy")


class NoScreen(Exception):
    pass


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = (
        "kingdomino"  # As in the desktop entry.
    )
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoScreen(str(error)) from None
    # With no display SDL falls back to a window that nobody can see, and the game would seem to hang.
    if pygame.display.get_driver() in _NO_SCREEN and os.environ.get("SDL_VIDEODRIVER") not in _NO_SCREEN:
        pygame.display.quit()
        raise NoScreen("no display was found")
    pygame.font.init()


class Window:
    def __init__(self, title: str, size: Size | None, *, remembered: Size | None = None) -> None:
        """`size` is obeyed exactly; a remembered size is shrunk to fit today's screen."""
        start_video()
        self.windowed_size, fills_screen = (size, False) if size else _fitting(remembered)
        self.fullscreen = False
        with _plain_locale():
            self._window = pygame.Window(
                title, self.windowed_size, resizable=True, allow_high_dpi=True, maximized=fills_screen
            )
            self._window.minimum_size = tuple(map(min, SMALLEST_SIZE, self.windowed_size))
            self._window.get_surface()  # convert_alpha() needs a surface to exist.
        self._hand = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self) -> None:
        with contextlib.suppress(pygame.error):  # Resized since the frame began; an event will ask for another.
            self._window.flip()

    def pixels(self, spot: Spot) -> Spot:
        """The mouse counts in points, which are larger than pixels on a high-DPI screen."""
        density = self.surface.width / max(1, self._window.size[0])
        return spot[0] * density, spot[1] * density

    def note_size(self) -> None:
        if not self.fullscreen:
            self.windowed_size = self._window.size

    def resize(self, size: Size) -> None:
        self._window.minimum_size = tuple(map(min, SMALLEST_SIZE, size))
        self._window.size = size

    def set_fullscreen(self, on: bool) -> None:
        if on != self.fullscreen:
            self.fullscreen = on
            with contextlib.suppress(pygame.error):
                self._window.set_fullscreen(desktop=True) if on else self._window.set_windowed()

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def show_hand(self, on: bool) -> None:
        if on != self._hand:
            self._hand = on
            with contextlib.suppress(pygame.error):  # Some drivers have no cursors.
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if on else pygame.SYSTEM_CURSOR_ARROW)

    def close(self) -> None:
        self._window.destroy()


def _fitting(wish: Size | None) -> tuple[Size, bool]:
    """A size that the screen can hold, and whether it needs all the room that a title and a task bar leave."""
    screen = next(iter(pygame.display.get_desktop_sizes()), USUAL_SIZE)
    width, height = (
        min(most, max(least, side)) for side, least, most in zip(wish or USUAL_SIZE, SMALLEST_SIZE, screen, strict=True)
    )
    return (width, height), height > screen[1] - _BARS


@contextlib.contextmanager
def _plain_locale() -> Iterator[None]:
    """In a UTF-8 locale SDL gives X11 the title in a form that older window tools cannot read."""
    if pygame.display.get_driver() != "x11":
        yield
        return
    own = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, own)


def system_languages() -> list[str]:
    """The player's languages, the best loved first."""
    wishes = [wish for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES") for wish in os.environ.get(name, "").split(":")]
    wishes += [wish["language"] for wish in pygame.system.get_pref_locales()]
    with contextlib.suppress(ValueError):
        wishes.append(locale.getlocale()[0] or "")
    return wishes


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def show_message(title: str, text: str) -> None:
    """The system's own box, which needs none of our files. It does nothing where there is no screen."""
    with contextlib.suppress(NoScreen, pygame.error):
        start_video()
        if pygame.display.get_driver() not in _NO_SCREEN:
            pygame.display.message_box(title, text, message_type="error")
