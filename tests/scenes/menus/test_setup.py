"""What is chosen on the set-up screen is the game that starts."""

from dataclasses import replace

import pygame
import pytest

from game.play.setup.new_game import Setup
from game.progress.profiles.household import FACES
from game.rules import DealCode, Player, Rules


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
    assert [replace(player, profile=None) for player in driver.scene.host.record.players] == [first, third]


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


def test_a_computers_name_follows_its_level_and_cannot_be_typed(driver):
    driver.press("new")
    assert "name-1" not in driver.scene.form.controls
    for key in ("right-1", "duke-2", "start"):
        driver.press(key)
    opponents = driver.scene.host.record.players[1:]
    assert [(player.name, player.level) for player in opponents] == [("Radu", "squire"), ("Tudor", "duke")]


def test_a_person_steps_over_the_character_of_another_and_keeps_the_colour(driver):
    record = started(driver, "person-1", *["right-0"] * 4)
    looks = [(player.character, player.colour) for player in record.players[:2]]
    assert looks == [(FACES[FACES.index("fox") + 1], "red"), ("fox", "blue")]


def test_switching_between_person_and_computer_loses_nothing(driver):
    driver.press("new")
    for key in ("left-0", "knight-1", "knight-2", "first-0", "name-0"):
        driver.press(key)
    driver.post(pygame.TEXTINPUT, text="Ana")
    before = driver.scene.seating.setup
    for key in ("computer-0", "person-1", "person-2"):
        driver.press(key)
    assert [player.name for player in driver.scene.seating.players] == ["Matei", "Player", "Player"]
    for key in ("computer-2", "computer-1", "person-0"):
        driver.press(key)
    assert driver.scene.seating.setup == before
    assert (before.players[0].name, before.players[0].character) == ("Ana", "rabbit")


def test_the_choice_of_who_starts_stays_with_its_player(driver):
    driver.press("new")
    for key in ("first-2", "duel"):
        driver.press(key)
    assert driver.scene.seating.first is None
    for key in ("duel", "remove-1", "start"):
        driver.press(key)
    assert (driver.settings.last_setup.first, driver.scene.host.record.game.deal.opening[0]) == (1, 1)


def test_a_code_decides_who_starts_and_says_so(driver):
    code = DealCode(Rules(3, row=3), 5)
    driver.press("new")
    driver.press(f"first-{code.deal.opening[1]}")
    driver.press("code")
    driver.post(pygame.TEXTINPUT, text=str(code))
    assert "and who starts" in driver.text()
    assert not [key for key in driver.scene.form.controls if key.startswith("first")]
    driver.press("start")
    assert driver.scene.host.record.game.deal == code.deal


@pytest.mark.parametrize("levels", ["human duke", "duke human duke", "human duke duke human", "duke " * 5])
def test_the_arrows_reach_every_control(driver, levels):
    players = tuple(Player("", level) for level in levels.split())
    tiles = ["grandeur", "harmony"] if len(players) > 3 else []
    driver.go.setup(Setup(players, Rules(len(players), row=5, giants=True).with_quests(tiles)))
    form, driver.draws = driver.scene.form, False
    reached = [form.focus]
    for key in reached:
        for arrow in ("UP", "DOWN", "LEFT", "RIGHT"):
            form.focus = key
            driver.button(getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{arrow}"))
            if form.focus not in reached:
                reached.append(form.focus)
    assert set(reached) == set(form.controls)


def test_the_daily_deal_keeps_the_persons_character(driver):
    started(driver, "left-0")
    driver.go.home()
    driver.press("daily")
    driver.settle()
    driver.press("play")
    assert driver.scene.host.record.players[0].character == "rabbit"


def pressed(driver, *keys):
    for key in keys:
        driver.press(key)
    return driver.scene.seating.setup


def test_the_fifth_player_comes_and_goes_with_the_giants_and_loses_nothing(driver):
    four = pressed(driver, "new", "add")
    five = pressed(driver, "add", "duke-4", "plus-4")
    assert (five.rules, five.players[4].colour) == (Rules(5, row=5, giants=True), "yellow")
    assert pressed(driver, "duel", "duel") == five
    assert pressed(driver, "giants") == pressed(driver, "duel", "duel") == four
    assert pressed(driver, "giants") == five
    assert pressed(driver, "remove-4").rules == Rules(4, row=5, giants=True)


def test_giants_and_rows_of_four_give_way_to_each_other_and_come_back(driver):
    giants, rows = Rules(3, row=5, giants=True), Rules(3, row=4)
    assert pressed(driver, "new", "giants", "rows_of_four").rules == rows
    assert pressed(driver, "rows_of_four").rules == giants
    assert pressed(driver, "rows_of_four", "giants").rules == giants
    assert pressed(driver, "giants").rules == rows


def test_quests_are_drawn_or_chosen_in_place_of_the_bonuses(driver):
    plain = pressed(driver, "new", "harmony")
    assert pressed(driver, "quests").draws_quests
    assert "harmony" not in driver.scene.form.controls
    chosen = pressed(driver, "quests-chosen", "bleak_king", "harmony", "done")
    assert (chosen.rules.tiles, chosen.draws_quests) == (("bleak_king", "harmony"), False)
    assert pressed(driver, "quests") == plain
    assert pressed(driver, "quests", "quests-drawn", "quests-chosen", "harmony", "close") == chosen
    driver.press("start")
    assert driver.scene.host.record.game.rules == driver.settings.last_setup.rules == chosen.rules


def test_a_long_code_brings_its_seats_and_quests_until_it_is_cleared(driver):
    before, code = pressed(driver, "new", "quests", "code"), DealCode.parse("000R-3KR4-40CR")
    for letter in str(code):
        driver.post(pygame.TEXTINPUT, text=letter)
    assert (driver.scene.seating.rules, driver.scene.seating.setup.draws_quests) == (code.rules, False)
    driver.scene.form.controls["code"].change("")
    assert driver.scene.seating.setup == before
