"""The keys, buttons and touches that people bring from other programs."""

import pygame
import pytest

from game.system import key_bindings
from game.system.input_intents import Action
from game.table.drawing.tile_images import turn_of
from game.table.turns.domino_aim import centre
from tests.scenes.driver import game_at_placement

CTRL, SHIFT, ALT, CMD = pygame.KMOD_LCTRL, pygame.KMOD_RSHIFT, pygame.KMOD_LALT, pygame.KMOD_LGUI


@pytest.mark.parametrize(
    ("on_mac", "key", "mod", "action"),
    [
        (False, pygame.K_KP_8, 0, Action.UP),
        (False, pygame.K_KP_4, pygame.KMOD_NUM, Action.LEFT),
        (False, pygame.K_KP_ENTER, ALT, Action.FULLSCREEN),
        (False, pygame.K_LEFT, ALT, Action.BACK),
        (False, pygame.K_INSERT, SHIFT, Action.PASTE),
        (False, pygame.K_z, CTRL | pygame.KMOD_CAPS, Action.UNDO),
        (False, pygame.K_z, CTRL | ALT, None),
        (False, pygame.K_v, CMD, None),
        (False, pygame.K_f, CTRL | CMD, None),
        (True, pygame.K_f, CTRL | CMD, Action.FULLSCREEN),
        (True, pygame.K_z, CMD | SHIFT, Action.REDO),
        (True, pygame.K_LEFTBRACKET, CMD, Action.BACK),
    ],
)
def test_what_a_key_means(monkeypatch, on_mac, key, mod, action):
    monkeypatch.setattr(key_bindings, "ON_MAC", on_mac)
    assert key_bindings.meaning(pygame.Event(pygame.KEYDOWN, key=key, mod=mod), typing=False) is action


def test_with_num_lock_the_keypad_only_types_in_a_field():
    assert (
        key_bindings.meaning(pygame.Event(pygame.KEYDOWN, key=pygame.K_KP_2, mod=pygame.KMOD_NUM), typing=True) is None
    )


def test_backspace_goes_back_once_and_never_from_a_screen_with_a_field(driver):
    driver.go.settings()
    driver.go.help()
    driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    driver.frame(1)
    assert driver.where == "Settings"
    driver.click((5, 5), pygame.BUTTON_X1)
    driver.press("new")
    driver.press("more")
    driver.key(pygame.K_BACKSPACE)
    assert driver.where == "MoreRules"


@pytest.mark.parametrize("on_mac", [True, False])
def test_ctrl_click_turns_the_domino_on_a_mac(driver, monkeypatch, on_mac):
    monkeypatch.setattr(key_bindings, "ON_MAC", on_mac)
    turn = driver.sit_down(game := game_at_placement(8)).live.turn
    at = driver.aim(turn, turn.aim.legal[0])
    before = turn_of(turn.aim.place)
    pygame.key.set_mods(CTRL)
    driver.click(at)
    pygame.key.set_mods(0)
    assert (driver.moves == game.moves, turn_of(turn.aim.place) != before) == (on_mac, on_mac)


@pytest.mark.parametrize(("on_mac", "shown", "hidden"), [(True, "Cmd+Z", "F11"), (False, "Ctrl+Z", "Cmd")])
def test_the_controls_page_has_this_systems_keys(driver, monkeypatch, on_mac, shown, hidden):
    monkeypatch.setattr(key_bindings, "ON_MAC", on_mac)
    driver.go.help()
    driver.press("page-controls")
    assert shown in driver.text()
    assert hidden not in driver.text()
    assert not any(line.cut for line in driver.lettering())


def test_a_touch_aims_and_a_second_on_the_domino_lays_it(driver):
    turn = driver.sit_down(game := game_at_placement(8)).live.turn

    def tap(place):
        (x, y), a = centre(place), place.a
        at = turn.grid.point(((x + a.x) / 2, (y + a.y) / 2))
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=at, button=1, touch=True)

    for place in (turn.aim.legal[0], turn.aim.legal[-1]):
        tap(place)
        assert driver.moves == game.moves
    assert "Tap the domino again" in driver.text()
    tap(aimed := turn.aim.place)
    assert driver.moves == (*game.moves, aimed)
