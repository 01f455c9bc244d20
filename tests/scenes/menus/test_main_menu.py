"""One large button, and everything else within two clicks."""

from dataclasses import replace

import pytest

from game.rules import Dynasty, Player, Rules
from tests.scenes.driver import game_at_placement
from tests.support import random_game, record_of

WAYS = {
    "campaign": "Map",
    "daily": "Daily",
    "games": "Games",
    "language": "Language",
    "school learn": "Tutorial",
    "school puzzles": "Puzzles",
    "school rules": "Help",
    "friends here": "Setup",
    "friends join": "Joining",
    "friends host": "Setup",
    "friends night": "GameNight",
}


@pytest.mark.parametrize("way", WAYS)
def test_each_screen_is_within_two_clicks(driver, way):
    for key in way.split():
        driver.press(key)
    assert driver.where == WAYS[way]


def test_back_from_behind_a_door_is_the_menu(driver):
    for key in ("school", "puzzles", "back"):
        driver.press(key)
    assert driver.where == "Menu"


def test_inviting_seats_a_friend_and_no_computer_player(driver):
    driver.press("friends")
    driver.press("host")
    assert [(each.is_here, each.is_elsewhere) for each in driver.scene.seating.players] == [
        (True, False),
        (False, True),
    ]


def test_sharing_the_screen_gives_an_opponents_seat_to_a_second_person(driver):
    driver.press("friends")
    driver.press("here")
    assert [each.is_here for each in driver.scene.seating.players] == [True, True, False]


def test_continue_is_much_the_largest_button(driver):
    driver.sit_down(game_at_placement())
    driver.go.home()
    areas = {key: control.rect.w * control.rect.h for key, control in driver.scene.form.controls.items()}
    largest = areas.pop("continue")
    assert largest > 2 * max(areas.values())


@pytest.mark.parametrize(
    ("moves", "notes", "about"),
    [
        (1, {}, "2 players · Just begun"),
        (13, {}, "2 players · Round 2 of 6"),
        (13, {"dynasty": Dynasty("d", 2)}, "Dynasty, game 2 of 3 · Round 2 of 6"),
    ],
)
def test_continue_says_who_is_playing_what_under_todays_names(driver, moves, notes, about):
    profiles = driver.app.data.profiles
    [ana] = profiles.change(lambda household: household.with_players([Player("Ana")])).profiles
    players = Player("Bran", "peasant"), ana.player()
    driver.game_store.save(replace(record_of(random_game(Rules(2), 1, moves)), players=players, id="g", **notes))
    profiles.change(lambda household: household.changing(ana.id, name="Maria"))
    driver.go.home()
    driver.until(lambda: "Maria" in driver.text())
    assert f"Continue Maria and Bran {about}" in driver.text()
