import threading
from types import SimpleNamespace

import pygame
import pytest

from game import devices
from game.devices import ATTENDED_FOR, MUSIC_FOR
from game.system import sdl_ctypes
from game.system.audio import BETWEEN_PIECES, FADE_IN, FADE_OUT, QUIET_SPELL, RETRY_AFTER, Audio
from game.system.sound_device import PIECES, Speakers


class FakeSpeakers:
    def __init__(self):
        self.plugged_in, self.is_open, self.have_effect, self.have_music = True, False, False, False
        self.tries, self.heard, self.started, self.music_volume = 0, [], [], 0

    @property
    def are_sounding(self):
        return self.have_effect or self.have_music

    def open(self):
        self.tries += 1
        self.is_open = self.plugged_in

    def play(self, name, volume):
        self.heard.append(name)

    def start_music(self, name, seconds):
        self.started.append((name, seconds))
        self.have_music, self.music_volume = True, 0

    def set_music_volume(self, volume):
        self.music_volume = volume

    def stop_music(self):
        self.have_music = False

    def close(self):
        self.is_open = self.have_music = False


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


@pytest.fixture
def listen(audio, speakers, clock):
    """Lets some seconds pass, and returns the music's volume at each tenth."""

    def listen(seconds):
        volumes = []
        for _ in range(round(seconds * 10)):
            clock.now += 0.1
            audio.serve()
            volumes.append(speakers.music_volume if speakers.have_music else 0)
        return volumes

    return listen


@pytest.fixture
def wired(driver, audio):
    """The app, with the fake speakers."""
    driver.app.devices.audio.stop()
    driver.app.devices.audio = audio
    return driver


@pytest.fixture
def window(monkeypatch):
    window = SimpleNamespace(focused=True)
    monkeypatch.setattr(devices, "has_focus", lambda: window.focused)
    return window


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


def test_an_empty_name_is_silence(audio, speakers):
    for name in ("", "lay"):
        audio.play(name, 1)
    audio.serve()
    assert speakers.heard == ["lay"]


def test_a_long_sound_is_not_cut_off(audio, speakers, clock):
    audio.play("win", 1)
    audio.serve()
    speakers.have_effect, clock.now = True, QUIET_SPELL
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


def test_a_touch_wakes_the_device_unless_the_game_is_muted(driver, wired, audio, speakers):
    driver.settings.music_volume = 0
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
        monkeypatch.setattr(sdl_ctypes, "_library", lambda dll: None)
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


def test_music_fades_in_and_out_frees_the_device_and_goes_on_from_its_place(audio, speakers, clock, listen):
    audio.set_music(0.5)
    rise = listen(FADE_IN + 1)
    assert rise == sorted(rise) and (rise[0], rise[-1]) == (0, 0.5) and len(set(rise)) > 10
    clock.now += 7  # The thread sleeps between fades.
    audio.set_music(0)
    fall = listen(1)
    assert fall == sorted(fall, reverse=True) and (fall[0], fall[-1]) == (0.5, 0) and len(set(fall)) > 4
    assert not speakers.is_open
    clock.now += 1000
    audio.set_music(0.5)
    assert listen(1)[1] < 0.1
    (first, start), (second, place) = speakers.started
    assert (second, start, place) == (first, 0, pytest.approx(FADE_IN + 8 + FADE_OUT, abs=0.2))


def test_a_fade_out_can_turn_back(audio, speakers, listen):
    for volume, seconds in ((1, 3), (0, FADE_OUT / 2), (1, 3)):
        audio.set_music(volume)
        volumes = listen(seconds)
    assert (min(volumes) > 0.4, volumes[-1], len(speakers.started)) == (True, 1, 1)


def test_the_pieces_take_turns_with_a_rest_after_each(audio, speakers, listen):
    audio.set_music(1)
    for _ in PIECES:
        assert listen(5)[-1] == 1
        speakers.have_music = False
        assert not any(listen(BETWEEN_PIECES - 1))
    assert sorted(speakers.started) == sorted((name, 0) for name in PIECES)


def test_music_looks_for_a_missing_device_again_only_when_it_is_turned_up(audio, speakers, listen):
    speakers.plugged_in = False
    audio.set_music(0.4)
    listen(3 * RETRY_AFTER)
    assert speakers.tries == 1
    speakers.plugged_in = True
    audio.set_music(0.5)
    assert listen(3)[-1] == 0.5


def test_music_follows_its_own_volume_and_mute(wired, speakers, listen):
    wired.settings.volume, wired.settings.music_volume = 0, 80
    wired.frame()
    assert listen(3)[-1] == 0.8
    wired.settings.music_volume = 20
    wired.frame()
    assert listen(0.1) == [0.2]
    wired.key(pygame.K_m)
    assert (listen(1)[-1], speakers.is_open) == (0, False)


def test_leaving_the_window_stops_the_music_and_frees_the_device(wired, window, speakers, listen):
    for window.focused in (True, False, True):
        for _ in range(2):
            wired.post(pygame.MOUSEMOTION, pos=(1, 1))
        assert (listen(3)[-1] > 0, speakers.is_open) == (window.focused, window.focused)


def test_music_does_not_play_to_an_empty_room(wired, listen):
    for seconds, plays in ((MUSIC_FOR - 10, True), (10, False)):
        wired.app.frame(seconds, draw=False)
        assert any(listen(3)[-1:]) == plays
    wired.key(pygame.K_DOWN)
    assert any(listen(3))


def test_the_game_is_attended_for_a_while_after_the_launch_and_after_each_input(driver):
    for _ in range(2):
        driver.app.frame(ATTENDED_FOR - 5, draw=False)
        assert driver.app.devices.is_attended
        driver.post(pygame.WINDOWEXPOSED)
        driver.app.frame(5, draw=False)
        assert not driver.app.devices.is_attended
        driver.key(pygame.K_DOWN)


def test_a_window_without_the_focus_is_not_attended(driver, window):
    for window.focused in (False, True):
        driver.post(pygame.MOUSEMOTION, pos=(1, 1))
        assert driver.app.devices.is_attended == window.focused


@pytest.mark.parametrize("name", PIECES)
def test_the_real_mixer_streams_a_piece_from_its_middle(name):
    speakers = Speakers()
    speakers.open()
    speakers.start_music("no-such-piece", 0)
    assert not speakers.have_music
    speakers.start_music(name, 20.5)
    assert speakers.are_sounding and pygame.mixer.music.get_volume() == 0
    speakers.set_music_volume(0.05)
    assert pygame.mixer.music.get_volume() > 0
    speakers.stop_music()
    assert not speakers.are_sounding
    speakers.close()
