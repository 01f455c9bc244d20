import threading
from types import SimpleNamespace

import pygame
import pytest

from game.shell import sdl
from game.shell.audio import QUIET_SPELL, RETRY_AFTER, Audio
from game.shell.speakers import Speakers


class FakeSpeakers:
    def __init__(self):
        self.plugged_in, self.is_open, self.are_sounding = True, False, False
        self.tries, self.heard = 0, []

    def open(self):
        self.tries += 1
        self.is_open = self.plugged_in

    def play(self, name, volume):
        self.heard.append(name)

    def close(self):
        self.is_open = False


@pytest.fixture
def speakers():
    return FakeSpeakers()


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def audio(speakers, clock):
    """With no thread: the test calls `serve`."""
    return Audio(speakers, lambda: clock.now)


def test_the_device_opens_for_the_first_sound_and_closes_after_a_quiet_spell(audio, speakers, clock):
    audio.serve()
    assert not speakers.is_open
    for _ in range(2):
        audio.play("lay", 1)
        audio.serve()
        clock.now += QUIET_SPELL - 1
        audio.serve()
        assert speakers.is_open
        clock.now += 1
        audio.serve()
        assert not speakers.is_open
    assert speakers.heard == ["lay", "lay"]


def test_a_long_sound_is_not_cut_off(audio, speakers, clock):
    audio.play("win", 1)
    audio.serve()
    speakers.are_sounding, clock.now = True, QUIET_SPELL
    audio.serve()
    assert speakers.is_open


def test_a_device_plugged_in_later_is_used(audio, speakers, clock):
    speakers.plugged_in = False
    for _ in range(5):
        audio.play("click", 1)
        audio.serve()
    speakers.plugged_in, clock.now = True, RETRY_AFTER
    audio.play("lay", 1)
    audio.serve()
    assert (speakers.tries, speakers.heard) == (2, ["lay"])


def test_a_touch_wakes_the_device_unless_the_game_is_muted(driver, audio, speakers):
    driver.app.devices.audio = audio
    driver.post(pygame.MOUSEMOTION, pos=(1, 1))
    audio.serve()
    assert (speakers.is_open, speakers.heard) == (True, [])
    driver.key(pygame.K_m)
    audio.serve()
    assert not speakers.is_open
    driver.press("new")
    audio.serve()
    assert (speakers.tries, speakers.heard) == (1, [])


def test_nobody_waits_for_a_slow_device_and_no_sound_is_lost(audio, speakers):
    opening, opened, heard = threading.Event(), threading.Event(), threading.Semaphore(0)
    openers = []

    def open_slowly():
        openers.append(threading.current_thread())
        opening.set()
        speakers.is_open = opened.wait(30)

    speakers.open, speakers.play = open_slowly, lambda name, volume: heard.release()
    audio.start()
    audio.play("click", 1)
    assert opening.wait(30)
    audio.play("lay", 1)
    opened.set()
    assert heard.acquire(timeout=30) and heard.acquire(timeout=30)
    audio.stop()
    assert threading.current_thread() not in openers and not speakers.is_open


@pytest.mark.parametrize("reachable", [True, False])
def test_the_real_mixer_opens_plays_and_closes_again_and_again(monkeypatch, reachable):
    if not reachable:
        monkeypatch.setattr(sdl, "_library", lambda dll: None)
    init, open_before_init = pygame.mixer.init, []
    monkeypatch.setattr(
        pygame.mixer, "init", lambda *a, **k: (open_before_init.append(bool(pygame.mixer.get_init())), init(*a, **k))
    )
    speakers = Speakers()
    for _ in range(2):
        speakers.open()
        speakers.play("no-such-sound", 1)
        assert not speakers.are_sounding
        speakers.play("win", 1)
        assert speakers.are_sounding
        speakers.close()
        assert pygame.mixer.get_init() is None
    assert open_before_init == [reachable] * 2


def test_a_failed_opening_does_not_spoil_the_next(monkeypatch):
    speakers = Speakers()
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "none-such")
        speakers.open()
    assert not speakers.is_open
    speakers.open()
    assert speakers.is_open
    speakers.close()
