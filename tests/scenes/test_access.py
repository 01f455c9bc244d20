"""The keyboard alone, a gamepad alone, and the window's hazards."""

import pygame
import pytest

from game import i18n
from game.rules import Rules
from game.storage.settings import Settings
from game.storage.user_notices import Notices
from game.system.input_intents import ARROWS
from game.system.window import Window
from game.table.drawing.tile_images import turn_of
from tests.scenes.driver import driving, game_at_placement
from tests.support import random_game, record_of

PAD_A, PAD_B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_one_button_plays_from_the_menu_to_the_score_screen(driver, device):
    def confirm():
        driver.key(pygame.K_RETURN) if device == "keyboard" else driver.button(PAD_A)

    confirm()
    confirm()
    scene = driver.scene
    while not scene.host.record.game.is_over:
        driver.until(lambda: scene.live.turn or scene.host.record.game.is_over, step=0.1)
        count = len(driver.moves) + (scene.live.turn is not None)
        confirm()
        assert len(scene.host.record.game.moves) == count
    driver.until(lambda: driver.where == "Scoring")
    for _ in range(5):
        confirm()
    assert driver.scene.record.game == scene.host.record.game
    driver.frame(5)
    confirm()
    assert driver.where == "Scoring"


def test_tab_steps_through_every_legal_placement_and_arrows_move_the_ghost(driver):
    aim = driver.sit_down(game_at_placement(8)).live.turn.aim
    visited = set()
    for _ in aim.legal:
        driver.key(pygame.K_TAB)
        visited.add(aim.place)
    assert visited == set(aim.legal)
    for _ in range(9):
        driver.key(pygame.K_LEFT)
    assert min(aim.place.a.x, aim.place.b.x) == driver.scene.live.turn.kingdom.next_reach.left


def test_a_stick_moves_once_for_a_push_and_repeats_when_held(driver):
    driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=25_000)
    driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=30_000)
    assert driver.scene.form.focus == "campaign"
    driver.frame(0.5)
    assert driver.scene.form.focus == "friends"
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame(0.5)
    assert driver.scene.form.focus == "friends"


def test_hurrying_the_computers_with_enter_makes_no_move_by_accident(driver):
    game = random_game(Rules(), 1, 0)
    levels = ["human" if seat == game.deal.opening[2] else "random" for seat in range(4)]
    driver.go.play(record_of(game, levels))
    while not driver.scene.live.turn:
        driver.key(pygame.K_RETURN)
    if driver.scene.table.is_moving:
        driver.key(pygame.K_RETURN)
    assert len(driver.moves) == 2


def test_enter_picks_the_domino_that_the_mouse_has_lit(driver):
    scene = driver.sit_down(random_game(Rules(), 1, 0))
    move = scene.host.record.game.position.legal_moves[2]
    driver.point(scene.form.controls[str(move)].rect.center)
    driver.key(pygame.K_RETURN)
    assert driver.moves == (move,)


def test_the_focus_stays_close_by_when_its_button_goes(driver):
    for key in ("new", "add", "knight", "add", "knight"):
        driver.press(key)
    assert driver.scene.form.focus == "seat-4"


def test_a_gamepad_reaches_all_that_the_tables_buttons_do(driver):
    scene = driver.sit_down(game := game_at_placement(80))
    aim = scene.live.turn.aim
    before = turn_of(aim.place)
    driver.button(pygame.CONTROLLER_BUTTON_X)
    assert turn_of(aim.place) == (before + 1) % 4
    driver.button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert aim.place in aim.legal
    driver.button(pygame.CONTROLLER_BUTTON_Y)
    driver.until(lambda: scene.live.turn.hint)
    for trigger, scene in (
        (pygame.CONTROLLER_AXIS_TRIGGERLEFT, "Unseen"),
        (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, "Kingdoms"),
    ):
        driver.post(pygame.CONTROLLERAXISMOTION, axis=trigger, value=32_000)
        assert driver.where == scene
        driver.button(PAD_B)
    driver.button(pygame.CONTROLLER_BUTTON_BACK)
    assert len(driver.moves) < len(game.moves)
    for button in (
        pygame.CONTROLLER_BUTTON_START,
        pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
        pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
        PAD_A,
    ):
        driver.button(button)
    assert driver.moves == game.moves


def test_a_key_enlarges_each_kingdom_of_a_study_in_turn(driver):
    driver.go.learn.study(record_of(random_game(Rules(), 1)), 0)
    enlarged = []
    for _ in range(4):
        driver.key(pygame.K_k)
        enlarged.append(driver.scene.seat)
        driver.key(pygame.K_ESCAPE)
    assert enlarged == [1, 2, 3, 0]


def scenes_with_controls(driver):
    record = record_of(random_game(Rules(2), 1))
    yield
    for route in (driver.go.setup, driver.go.settings, driver.go.custom_help, driver.go.language, driver.go.help):
        route()
        yield
    driver.go.learn.study(record, 20)
    yield
    driver.sit_down(game_at_placement())
    driver.key(pygame.K_ESCAPE)
    yield
    driver.go.play(record)
    driver.frame(100)
    yield
    driver.go.home()
    driver.press("games")
    driver.settle()
    yield


def test_the_arrows_reach_every_control(driver):
    for _ in scenes_with_controls(driver):
        form = driver.scene.form
        if form.withholds_focus:
            form.handle(next(iter(ARROWS)))
        reached = [form.focus]
        for key in reached:
            for arrow in ARROWS:
                form.focus = key
                form.handle(arrow)
                reached += [form.focus] if form.focus not in reached else []
        assert set(reached) == {key for key, control in form.controls.items() if control.focusable}, driver.where


def test_a_gamepad_can_type_a_name(driver):
    for key in ("new", "seat-0", "new"):
        driver.press(key)
    driver.scene.form.focus = "name"
    driver.button(PAD_A)
    for key in ("clear", "key-ș", "key-t", "done", "done"):
        driver.scene.form.focus = key
        driver.button(PAD_A)
    assert driver.scene.seating.players[0].name == "Șt"
    driver.button(PAD_B)
    assert driver.where == "Menu"


def test_names_come_from_text_input_and_their_letters_are_no_shortcuts(driver):
    for key in ("new", "seat-0", "new", "name"):
        driver.press(key)
    driver.key(pygame.K_m)
    driver.post(pygame.TEXTINPUT, text="Мирча {0}%s\x00x")
    driver.key(pygame.K_BACKSPACE)
    driver.press("done")
    driver.press("start")
    driver.await_turn()
    assert "Мирча {0}%s," in driver.text()
    assert not driver.settings.muted


def test_shortcuts_work_on_a_non_latin_layout(driver):
    aim = driver.sit_down(game_at_placement()).live.turn.aim
    before = turn_of(aim.place)
    driver.key(0x43A, scancode=pygame.KSCAN_R)
    assert turn_of(aim.place) == (before + 1) % 4


def test_any_size_is_safe_in_mid_motion(driver):
    driver.draws = True
    scene = driver.sit_down(game_at_placement())
    for size in ((1, 1), (3, 900), (900, 2), (77, 55), (1366, 768)):
        driver.key(pygame.K_RETURN)
        assert scene.table.is_moving
        driver.resize(size)
        driver.frame(0.2)
        assert driver.app.canvas.surface.size == size


def test_mouse_points_become_pixels_on_a_dense_screen(driver, monkeypatch):
    dense = pygame.Surface((2732, 1536))
    monkeypatch.setattr(Window, "surface", dense)
    driver.frame()
    at = driver.scene.form.controls["rules"].rect.center
    driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
    driver.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
    assert (driver.app.canvas.scale, driver.where) == (2, "Help")


def test_with_no_sound_device_the_game_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    with driving(draws=True) as driver:
        driver.press("new")
        assert (driver.where, pygame.mixer.get_init()) == ("Setup", None)


def test_the_language_changes_at_once_and_settings_are_remembered(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ro_RO")
    with driving(None, None) as driver:
        assert i18n.language() == "ro"
        driver.press("settings")
        for key in ("language", "language-en", "close"):
            driver.press(key)
        assert "Settings" in driver.text()
        driver.press("motion-fast")
        driver.key(pygame.K_m)
        driver.resize((900, 600))
        driver.key(pygame.K_F11)
    kept = Settings.load(Notices())
    assert (kept.language, kept.motion, kept.muted, kept.window, kept.fullscreen) == (
        "en",
        "fast",
        True,
        (900, 600),
        True,
    )
