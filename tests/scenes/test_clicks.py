"""A double click does what one click does, and nothing to whatever that click brings up."""

import copy

import pytest

from game.play.setup.new_game import Setup
from game.rules import Rules
from tests.scenes.driver import game_at_placement
from tests.support import random_game, record_of


def menu(driver):
    driver.sit_down(game_at_placement())
    driver.go.home()


def set_up(driver):
    driver.go.setup()


def pause(driver):
    driver.sit_down(game_at_placement())
    driver.press("menu")


def settings(driver):
    driver.go.settings()


def score(driver):
    driver.go.play(record_of(random_game(Rules(2), 1)))
    driver.frame(100)


def outcome(driver):
    driver.settle()
    scene, live = driver.scene, getattr(driver.scene, "live", None)
    seats = len(scene.seating.players) if driver.where == "Setup" else None
    moves = live and [
        move
        for move, before in zip(live.view.moves, live.view.positions, strict=False)
        if before.seat in live.view.seats
    ]
    return driver.where, moves, seats, copy.copy(driver.settings)


@pytest.mark.parametrize("arrive", [menu, set_up, pause, settings, score])
def test_a_double_click_on_any_control_is_one_click(driver, arrive):
    driver.settings.last_setup = Setup(record_of(random_game(Rules(), 1, 0)).players, Rules())
    usual = dict(vars(driver.settings))
    arrive(driver)
    skipped = ("quit", "fullscreen", "review", "daily")
    for key in [
        key for key, control in driver.scene.form.controls.items() if not control.repeats and key not in skipped
    ]:
        ends = []
        for click in (driver.click, driver.double_click):
            vars(driver.settings).update(usual)
            driver.go.home()
            arrive(driver)
            click(driver.scene.form.controls[key].rect.center)
            ends.append(outcome(driver))
        assert ends[0] == ends[1], key


def test_a_double_click_lays_one_domino_even_with_no_motion(driver):
    driver.settings.motion = "none"
    turn = driver.sit_down(game := game_at_placement()).live.turn
    driver.double_click(turn.grid.under(turn.aim.place).center)
    assert (len(driver.moves), driver.scene.table.refusal) == (len(game.moves) + 1, None)


def test_a_double_click_confirms_a_placement_when_that_is_asked_for(driver):
    driver.settings.confirm_placement = True
    turn = driver.sit_down(game := game_at_placement()).live.turn
    driver.double_click(turn.grid.under(turn.aim.place).center)
    assert len(driver.moves) == len(game.moves) + 1


def test_quick_clicks_on_a_stepper_all_count(driver):
    driver.press("new")
    driver.press("seat-0")
    driver.double_click(driver.scene.form.controls["plus"].rect.center)
    driver.press("close")
    assert driver.scene.seating.players[0].head_start == 10
