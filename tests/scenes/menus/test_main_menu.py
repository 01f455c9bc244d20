"""One large button, and everything else within two clicks."""

import pytest

from tests.scenes.driver import game_at_placement

WAYS = {
    "campaign": "Map",
    "daily": "Daily",
    "games": "Games",
    "learn": "Tutorial",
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


def test_inviting_gives_an_opponents_seat_to_a_friend(driver):
    driver.press("friends")
    driver.press("host")
    assert [(each.is_here, each.is_elsewhere) for each in driver.scene.seating.players] == [
        (True, False),
        (False, True),
        (False, False),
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
    areas.pop("learn")  # The coach's invitation, which goes with the first game.
    assert largest > 2 * max(areas.values())
