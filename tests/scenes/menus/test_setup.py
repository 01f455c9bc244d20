"""What is chosen on the set-up screen is the game that starts."""

import pygame
import pytest

from game.rules import Rules


def started(driver, *keys):
    driver.press("new")
    for key in (*keys, "start"):
        driver.press(key)
    return driver.scene.host.record


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ((), Rules(3, row=3)),
        (("middle_kingdom",), Rules(3, row=3, middle_kingdom=False)),
        (("harmony",), Rules(3, row=3, harmony=False)),
        (("harmony", "harmony"), Rules(3, row=3)),
        (("sudden_end",), Rules(3, row=3, sudden_end=True)),
        (("rows_of_four",), Rules(3, row=4)),
        (("duel",), Rules(2, 7)),
        (("add",), Rules(4)),
    ],
)
def test_each_switch_sets_its_rule(driver, keys, rules):
    record = started(driver, *keys)
    assert (record.game.rules, record.dynasty) == (rules, None)
    assert driver.settings.last_setup.rules == rules


def test_a_dynasty_begins_with_its_first_game(driver):
    assert started(driver, "dynasty").dynasty.game == 1


def test_taking_a_colour_swaps_it_with_its_owner(driver):
    record = started(driver, "blue-0", "green-2")
    assert [player.colour for player in record.players] == ["blue", "red", "green"]


def test_a_head_start_steps_by_five_and_never_below_nothing(driver):
    record = started(driver, "minus-1", "plus-0", "plus-0", "plus-0", "minus-0")
    assert record.game.position.head_starts == (10, 0, 0)


def test_removing_a_seat_keeps_the_others_and_two_must_stay(driver):
    driver.press("new")
    first, _second, third = driver.scene.seating.players
    driver.press("remove-1")
    assert not [key for key in driver.scene.form.controls if key.startswith("remove")]
    driver.press("start")
    assert driver.scene.host.record.players == (first, third)


@pytest.mark.parametrize("option", ["duel", "rows_of_four"])
def test_an_option_switched_on_and_off_gives_the_seats_back(driver, option):
    driver.press("new")
    for key in ("add", "right-3", "plus-2"):
        driver.press(key)
    before = driver.scene.seating.setup
    driver.press(option)
    assert len(driver.scene.seating.players) < 4
    driver.press(option)
    assert driver.scene.seating.setup == before


def test_a_pasted_message_gives_its_code_and_clearing_that_gives_the_set_up_back(driver):
    driver.press("new")
    before = driver.scene.seating.setup
    pygame.scrap.put_text("I scored 61 today, and I doubt that you can. Try 6295-8A4A!")
    driver.press("paste")
    assert (driver.scene.form.controls["code"].value, driver.scene.seating.rules.players) == ("6295-8A4A", 2)
    driver.scene.form.controls["code"].change("")
    assert driver.scene.seating.setup == before
