"""Seating the household's people at set-up never moves anything between them, or changes a profile."""

import pygame
import pytest

from game.play.setup.new_game import Setup, new_record
from game.progress.profiles.household import NOBODY
from game.rules import Player, Rules
from tests.scenes.menus.test_profiles import ANA, RADU, house, move_in, people, started, type_in
from tests.scenes.menus.test_setup import press


def test_a_seats_face_and_colour_change_no_profile(driver):
    ana, radu = move_in(driver, ANA, RADU)
    before = house(driver)
    driver.go.setup()
    press(driver, f"seat-0 profile-{ana} add profile-{radu}")
    assert people(driver.scene.seating.players) == [("Ana", "fox", "green"), ("Radu", "bear", "red")]
    press(driver, "seat-0 yellow-0 face cat close")
    players = started(driver)
    assert people(players)[0] == ("Ana", "cat", "yellow")
    assert ([player.profile for player in players], house(driver)) == ([ana, None, None, radu], before)


def test_a_new_name_never_takes_what_was_played_without_one(driver):
    driver.go.setup()
    child = started(driver)[0]
    driver.go.setup()
    press(driver, "seat-0 new")
    type_in(driver, "name", "Ana")
    press(driver, "done cancel")
    parent = started(driver)[0]
    assert (parent.name, parent.profile != child.profile) == ("Ana", True)
    assert house(driver).profile_of(child).is_nameless


def test_a_seated_person_is_not_offered_a_second_seat(driver):
    ana, radu = move_in(driver, ANA, RADU)
    driver.go.setup(Setup((ANA, RADU), Rules(2)))
    driver.press("seat-1")
    assert driver.scene.form.controls.keys() & {f"profile-{ana}", f"profile-{radu}"} == {f"profile-{radu}"}


def test_an_old_set_up_with_one_person_twice_gives_the_second_seat_to_somebody_else(driver):
    ana, radu = move_in(driver, ANA, RADU)
    driver.go.setup(Setup((ANA, ANA, ANA), Rules(3, row=3)))
    assert [player.profile for player in started(driver)] == [ana, radu, NOBODY]


def test_a_game_from_the_command_line_counts_a_profile_once(driver):
    driver.go.play(new_record(Setup((Player(""), Player("")), Rules(2))))
    assert [player.profile for player in driver.scene.host.record.players] == [house(driver).profiles[0].id, NOBODY]


def test_playing_together_seats_the_household(driver):
    ana, radu = move_in(driver, ANA, RADU)
    driver.settings.remember(house(driver).profile(radu).player())
    press(driver, "friends here")
    assert [player.profile for player in started(driver)] == [radu, ana, None]


def test_the_set_up_follows_a_rename_and_drops_a_hidden_player(driver):
    ana, _radu = move_in(driver, ANA, RADU)
    driver.go.setup(Setup((ANA, RADU), Rules(2)))
    press(driver, "seat-0 edit")
    type_in(driver, "name", "Maria")
    press(driver, "pink done close seat-1 edit hide close")
    assert people(driver.scene.seating.players)[0] == ("Maria", "fox", "pink")
    assert [player.profile for player in started(driver)] == [ana, NOBODY]


def test_correcting_a_typed_name_keeps_the_face(driver):
    move_in(driver, ANA)
    press(driver, "friends night name-1")
    seating = driver.scene.night.seating
    face = seating.players[1].character
    for letter in "Anabel":
        driver.post(pygame.TEXTINPUT, text=letter)
        assert seating.players[1].character == face
    assert seating.players[1].name == "Anabel"


def test_the_minstrel_is_offered_also_at_a_table_with_friends(driver):
    driver.go.setup()
    press(driver, "seat-1 minstrel seat-2 minstrel")
    assert [player.is_matched for player in started(driver)] == [False, True, True]
    driver.go.setup()
    press(driver, "seat-2 friend")
    assert [player.is_matched for player in driver.scene.seating.players] == [False, True, False]


@pytest.mark.parametrize("answer", ["agree", "cancel"])
def test_a_new_player_is_asked_whether_the_nameless_games_are_theirs(answer, driver):
    driver.go.setup()
    child = started(driver)[0]
    driver.go.setup()
    press(driver, "seat-1 new")
    type_in(driver, "name", "Mira")
    press(driver, f"done {answer}")
    mira = next(player for player in started(driver) if player.name == "Mira")
    assert (mira.profile == child.profile) == (answer == "agree")


def test_somebody_else_who_types_a_name_on_the_nameless_seat_takes_that_seat(driver):
    driver.go.setup()
    child = started(driver)[0]
    driver.go.setup()
    press(driver, "seat-0 edit")
    type_in(driver, "name", "Ana")
    press(driver, "done cancel close")
    ana = started(driver)[0]
    assert (ana.name, ana.profile == child.profile, ana.character == child.character) == ("Ana", False, False)


def test_the_familys_table_comes_back_after_one_persons_rated_game(driver):
    ana, radu = move_in(driver, ANA, RADU)
    for setup in (Setup((ANA, RADU), Rules(2)), Setup((RADU, Player("", "duke")), Rules(2), rated=True)):
        driver.go.setup(setup)
        started(driver)
    driver.go.setup()
    driver.press("earlier")
    assert ([player.profile for player in started(driver)], driver.scene.host.record.rated) == ([ana, radu], False)
