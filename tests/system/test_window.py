"""The dummy driver has no frame and no window manager, so `desktop` stands in for what they would say."""

from types import SimpleNamespace

import pygame
import pytest

from game.storage.settings import Settings
from game.storage.user_notices import Notices
from game.system import fit_to_screen, sdl_ctypes
from game.system.window import SETTLING, USUAL_SIZE, Window
from tests.scenes.driver import driving


@pytest.fixture
def desktop(monkeypatch):
    desktop = SimpleNamespace(
        usable=pygame.Rect(0, 0, 1920, 1040), borders=(30, 8, 8, 8), flags=0, full=False, asked=[]
    )

    class Managed(pygame.Window):
        def maximize(self):
            desktop.flags = sdl_ctypes.MAXIMISED

        def set_fullscreen(self, desktop=False):
            asked.append("full")

        def set_windowed(self):
            asked.append("windowed")

    asked = desktop.asked
    monkeypatch.setattr(pygame, "Window", Managed)
    monkeypatch.setattr(sdl_ctypes, "usable_bounds", lambda window: desktop.usable)
    monkeypatch.setattr(sdl_ctypes, "borders", lambda window: desktop.borders)
    monkeypatch.setattr(sdl_ctypes, "flags", lambda window: desktop.flags)
    monkeypatch.setattr("game.system.window.is_fullscreen", lambda window: desktop.full)
    return desktop


def kept():
    return Settings.load(Notices())


def settle(driver):
    for _ in range(3):
        driver.app.frame(SETTLING, draw=False)


def place_of(window):
    return pygame.Rect(window._window.position, window._window.size)


def test_sdl_itself_answers():
    window = Window("", (300, 200))
    assert sdl_ctypes.usable_bounds(window._window).size == pygame.display.get_desktop_sizes()[0]
    assert not sdl_ctypes.flags(window._window) & sdl_ctypes.FULLSCREEN
    window.set_fullscreen(True)
    assert sdl_ctypes.flags(window._window) & sdl_ctypes.FULLSCREEN
    window.close()


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize("pixels", [(1920, 1080), (1366, 768)])
@pytest.mark.parametrize("remembered", [None, (3000, 2000), (1, 1)])
def test_the_window_and_its_frame_fit_the_usable_screen(desktop, monkeypatch, scale, pixels, remembered):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [pixels])
    desktop.usable = pygame.Rect(0, 40, pixels[0] / scale, pixels[1] / scale - 40)
    window = Window("", None, remembered=remembered)
    inside = place_of(window)
    window.close()
    assert desktop.usable.contains(inside.x - 8, inside.y - 30, inside.w + 16, inside.h + 38)


def test_a_frame_in_pixels_is_turned_into_points(desktop):
    window = SimpleNamespace(size=(100, 100), get_surface=lambda: pygame.Surface((200, 200)))
    assert fit_to_screen.room_for(window) == (5, 16, 1910, 1019)


@pytest.mark.parametrize(("height", "maximised"), [(768, True), (1040, False)])
def test_the_first_window_is_maximised_on_a_small_screen(desktop, height, maximised):
    desktop.usable.h = height
    with driving(None):
        assert bool(desktop.flags) == maximised


def test_maximised_is_remembered_apart_from_the_size(desktop):
    with driving(None) as driver:
        driver.resize((900, 600))
        settle(driver)
        driver.resize((1920, 1010))  # The size comes before the state.
        desktop.flags = sdl_ctypes.MAXIMISED
        settle(driver)
    assert (kept().window, kept().maximised) == ((900, 600), True)
    desktop.flags = 0
    with driving(None) as driver:
        assert (desktop.flags, place_of(driver.app.window).size) == (sdl_ctypes.MAXIMISED, (900, 600))
        desktop.flags = 0
    assert (kept().window, kept().maximised) == ((900, 600), False)


def test_a_minimised_window_stays_maximised(desktop):
    with driving(None) as driver:
        for flags in (sdl_ctypes.MAXIMISED, sdl_ctypes.MINIMISED):
            desktop.flags = flags
            settle(driver)
    assert kept().maximised


def test_the_systems_own_full_screen_is_followed(desktop):
    with driving(None) as driver:
        desktop.full = True
        driver.resize((1920, 1080))
        settle(driver)
        assert driver.app.window.fullscreen and driver.settings.fullscreen
        assert driver.app.window.windowed_size == USUAL_SIZE
        desktop.full = False
        driver.resize(USUAL_SIZE)
        assert not (driver.app.window.fullscreen or driver.settings.fullscreen)


def test_f11_leaves_the_systems_own_full_screen(desktop):
    with driving(None) as driver:
        desktop.full = True
        driver.resize((1920, 1080))
        driver.key(pygame.K_F11)
        assert desktop.asked == ["full", "windowed"]


def test_a_slow_system_does_not_undo_f11(desktop):
    with driving(None) as driver:
        driver.key(pygame.K_F11)
        settle(driver)
    assert kept().fullscreen


@pytest.mark.parametrize("flags", [0, sdl_ctypes.MAXIMISED])
def test_after_full_screen_on_x11_the_window_is_as_it_was(desktop, monkeypatch, flags):
    with driving(None) as driver:
        monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
        window, desktop.flags = driver.app.window, flags
        settle(driver)
        before = place_of(window)
        driver.key(pygame.K_F11)
        desktop.full, desktop.flags = True, sdl_ctypes.FULLSCREEN
        settle(driver)
        driver.key(pygame.K_F11)
        desktop.full, desktop.flags, window._window.position = False, 0, (before.x, before.y + 30)
        settle(driver)
        assert (place_of(window), desktop.flags) == (before, flags)


def test_a_size_given_for_one_run_changes_no_setting(desktop):
    with driving() as driver:
        driver.settings.fullscreen, driver.settings.maximised, driver.settings.window = True, True, (900, 600)
    with driving((700, 500)) as driver:
        settle(driver)
        assert (desktop.flags, desktop.asked) == (0, [])
    assert (kept().fullscreen, kept().maximised, kept().window) == (True, True, (900, 600))


def test_the_dock_gets_a_large_icon(driver, monkeypatch):
    icons = []
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr(Window, "set_icon", lambda self, icon: icons.append(icon.size))
    driver.app._wake()
    assert icons == [(512, 512)]


@pytest.mark.parametrize(("height", "drawn_again"), [(768, True), (1040, False)])
def test_a_window_that_shrank_to_fit_draws_its_first_picture_again(desktop, height, drawn_again):
    desktop.usable.h = height
    with driving(None) as driver:
        driver.until(lambda: not driver.scene.is_busy, 0)
        driver.app.frame(0)
        assert all(driver.app.frame(0.01) for _ in range(3)) == drawn_again
        settle(driver)
        driver.settle()  # The resting menu reads ahead on another thread, and is drawn once more when that ends.
        driver.app.draw()
        assert not any(driver.app.frame(0.01) for _ in range(100))
