"""Seating the people of the house, and looking after their profiles."""

from dataclasses import replace

import pygame
import pytest

from game.play.setup.new_game import Setup
from game.rules import Player, Rules
from game.services.saved_games import open_game
from tests.games import fresh, play_on, played
from tests.scenes.multiplayer.friends import FRIEND
from tests.scenes.test_layout import NAMES, check_layout, each_look

ANA = Player("Ana", colour="green", character="fox")
RADU = Player("Radu", colour="green", character="bear")


def house(driver):
    return driver.app.data.profiles.stored()


def move_in(driver, *players):
    return driver.app.data.profiles.change(lambda household: household.with_players(players)).owners(players)


def type_in(driver, key, text):
    driver.press(key)
    driver.shortcut(pygame.K_a)
    driver.key(pygame.K_BACKSPACE)
    for letter in text:
        driver.post(pygame.TEXTINPUT, text=letter)


def people(players):
    return [(player.name, player.character, player.colour) for player in players if player.is_here]


def started(driver):
    driver.press("start")
    return driver.scene.host.record.players


def test_one_click_seats_a_person_and_a_clash_of_colours_changes_no_profile(driver):
    ana, radu = move_in(driver, ANA, RADU)
    driver.go.setup()
    driver.press(f"face-0-{ana}")
    driver.press(f"add-{radu}")
    assert people(driver.scene.seating.players) == [("Ana", "fox", "green"), ("Radu", "bear", "red")]
    driver.press(f"face-0-{radu}")
    players = started(driver)
    assert [player.profile for player in players] == [radu, None, None, ana]
    assert len({player.colour for player in players}) == 4
    assert [profile.colour for profile in house(driver).profiles] == ["green", "green"]


def test_a_typed_name_becomes_a_profile_with_the_look_that_was_chosen(driver):
    [ana] = move_in(driver, ANA)
    driver.go.setup()
    type_in(driver, "name-0", "ana")
    driver.scene.roster.meet(house(driver))  # As when a slow disk answers late.
    assert people(driver.scene.seating.players) == [("ana", "fox", "green")]
    driver.post(pygame.TEXTINPUT, text="stasia")
    driver.press("yellow-0")
    assert started(driver)[0].profile != ana
    expected = [("Ana", "fox", "green"), ("anastasia", "king", "yellow")]
    assert people(profile.player() for profile in house(driver).profiles) == expected


@pytest.mark.parametrize("played_before", [True, False])
def test_the_first_name_in_the_house_may_keep_the_nameless_games(driver, played_before):
    driver.go.setup()
    nameless = started(driver)[0]
    driver.go.setup()
    type_in(driver, "name-0", "Ana")
    if not played_before:
        driver.press("heir")
    assert (started(driver)[0].profile == nameless.profile) == played_before
    assert house(driver).profile_of(nameless).name == ("Ana" if played_before else "Player")


def test_the_first_named_player_keeps_the_look_that_they_played_in(driver):
    driver.go.setup()
    started(driver)
    driver.go.setup()
    driver.press("green-0")
    type_in(driver, "name-0", "Ana")
    assert people(started(driver)) == people(profile.player() for profile in house(driver).profiles)
    assert house(driver).profiles[0].colour == "green"


@pytest.mark.parametrize("first", ["Mihai", "Ana"])
def test_a_second_seat_is_not_given_to_whoever_once_had_no_name(driver, first):
    driver.go.setup()
    started(driver)
    for name in ("Mihai", first):
        driver.go.setup()
        type_in(driver, "name-0", name)
        started(driver)
    driver.go.home()
    driver.press("friends")
    driver.press("here")
    assert [name for name, *_look in people(started(driver))] == [first, "Player"]


def test_a_name_in_two_seats_is_pointed_out_and_not_offered_again(driver):
    move_in(driver, ANA, RADU)
    driver.go.setup(Setup((ANA, RADU), Rules(2)))
    type_in(driver, "name-1", "ana")
    assert "Ana has two seats" in driver.text()
    started(driver)
    driver.go.setup()
    assert [player.name for player in driver.scene.seating.players] == ["Ana", "Player"]


def test_the_first_name_in_the_house_makes_one_profile_though_it_is_typed_twice(driver):
    move_in(driver, Player(""))
    driver.go.setup(Setup((Player(""), Player("")), Rules(2)))
    type_in(driver, "name-0", "Ana")
    type_in(driver, "name-1", "ana ")
    assert driver.scene.roster.doubled_seats == [0, 1]
    started(driver)
    assert [profile.name for profile in house(driver).profiles] == ["Ana"]


def test_a_name_cannot_be_rubbed_out(driver):
    ana, _nameless = move_in(driver, ANA, Player(""))
    driver.go.profiles.edit(ana)
    type_in(driver, "name", "")
    assert "done" not in driver.scene.form.controls
    assert "already" not in driver.text()
    driver.press("hide")
    assert house(driver).profile(ana).name == "Ana"


def test_a_new_player_cannot_take_a_name_in_use(driver):
    move_in(driver, ANA)
    driver.go.profiles.manage()
    driver.press("new")
    type_in(driver, "name", "ana")
    driver.key(pygame.K_RETURN)
    assert driver.where == "Profile"
    assert len(house(driver).profiles) == 1


def test_saved_games_are_listed_and_opened_under_todays_names(driver):
    [ana] = move_in(driver, ANA)
    driver.game_store.save(record := played(fresh(players=(replace(ANA, profile=ana), Player("", "squire")))))
    driver.app.data.profiles.change(lambda household: household.changing(ana, name="Maria"))
    driver.press("games")
    driver.settle()
    assert "Maria" in driver.text()
    assert open_game(driver.app.data, record.id).players[0].name == "Maria"
    assert driver.game_store.open(record.id).players[0].name == "Ana"


def test_a_rename_onto_a_name_offers_the_merge_which_can_be_undone(driver):
    ana, slip = move_in(driver, ANA, Player("Anna"))
    driver.go.profiles.manage()
    driver.press(f"profile-{slip}")
    type_in(driver, "name", "ANA")
    driver.press("done")
    driver.press("agree")
    assert (driver.where, house(driver).current(slip)) == ("Everyone", ana)
    driver.press(f"profile-{ana}")
    driver.press(f"part-{slip}")
    assert [profile.name for profile in house(driver).profiles] == ["Ana", "Anna"]


def test_the_last_table_is_seated_again_after_a_merge_that_was_undone(driver):
    ana, radu = move_in(driver, ANA, RADU)
    driver.go.setup(Setup((RADU, Player("", "squire")), Rules(2)))
    started(driver)
    driver.go.home()
    driver.go.profiles.edit(radu)
    type_in(driver, "name", "Ana")
    driver.press("done")
    driver.press("agree")
    driver.go.profiles.edit(ana)
    driver.press(f"part-{radu}")
    driver.go.setup()
    assert started(driver)[0].name == "Radu"


def test_the_set_up_follows_a_rename_and_a_hidden_player_returns_when_typed(driver):
    ana, radu = move_in(driver, ANA, RADU)
    driver.go.setup(Setup((ANA, RADU), Rules(2)))
    driver.press("face-0-more")
    driver.press(f"edit-{ana}")
    type_in(driver, "name", "Maria")
    for key in ("cat", "pink", "done", f"edit-{radu}", "hide", "close"):
        driver.press(key)
    assert people(driver.scene.seating.players)[0] == ("Maria", "cat", "pink")
    assert driver.scene.seating.players[1].name == "Player"
    assert f"face-0-{radu}" not in driver.scene.form.controls
    type_in(driver, "name-1", "radu")
    assert [player.profile for player in started(driver)] == [ana, radu]
    assert not house(driver).hidden


def test_a_player_is_made_with_a_gamepad_and_plays_the_daily_deal(driver):
    def choose(key):
        driver.scene.form.focus = key
        driver.button(pygame.CONTROLLER_BUTTON_A)

    driver.go.daily()
    for key in ("face-more", "new", "name"):
        choose(key)
    assert driver.where == "OnscreenKeyboard"
    for key in (*(f"key-{letter}" for letter in "oana"), "done", "rabbit", "done", "play"):
        choose(key)
    assert people(driver.scene.host.record.players) == [("Oana", "rabbit", "red")]


def test_the_daily_deal_has_a_first_try_for_each_person(driver):
    ana, radu = move_in(driver, ANA, RADU)
    for id, name in ((ana, "Ana"), (radu, "Radu")):
        driver.go.daily()
        driver.press(f"face-{id}")
        assert f"It is your turn, {name}." in driver.text()
        driver.press("play")
        record = play_on(driver.scene.host, 2).record
        assert (record.players[0].profile, record.players[0].colour, record.assisted) == (id, "green", False)
        driver.go.home()
    driver.go.daily()
    driver.press(f"face-{ana}")
    driver.press("play")
    assert (driver.scene.host.record.players[0].name, driver.scene.host.record.assisted) == ("Ana", False)


def test_the_minstrel_is_offered_also_at_a_table_with_friends(driver):
    driver.go.setup()
    driver.press("minstrel-1")
    driver.press("left-2")
    assert [player.is_matched for player in started(driver)] == [False, True, True]
    driver.go.setup()
    assert driver.scene.seating.players[1].is_matched
    driver.press("friend-2")
    assert "minstrel-1" in driver.scene.form.controls
    assert [player.is_matched for player in driver.scene.seating.players] == [False, True, False]


def scenes(driver):
    driver.app.data.profiles.change(lambda household: household.with_players([Player("")]))
    five = Setup((Player(NAMES[3]), *[Player("", "monarch", rating=1800)] * 4), Rules(5, row=5, giants=True))
    driver.go.setup(five)
    yield "set-up, with the first name"
    ids = move_in(driver, *map(Player, [*NAMES, *(f"Ana {number}" for number in range(9))]))
    driver.app.data.profiles.change(lambda household: household.merging(ids[1], ids[0]).merging(ids[2], ids[0]))
    driver.app.data.profiles.change(lambda household: household.changing(ids[4], hidden=True))
    driver.go.setup(five)
    yield "set-up"
    for key in (
        "face-0-more",
        "hidden",
        f"profile-{ids[4]}",
        "close",
        "hidden",
        "page-right",
        "new",
        "close",
        "page-left",
        f"edit-{ids[0]}",
        "merge",
        f"profile-{ids[3]}",
    ):
        driver.press(key)
        yield key
    driver.go.setup(replace(five, players=(Player(NAMES[3]), FRIEND), rules=Rules(2)))
    driver.press("start")
    yield "hosting"
    driver.go.home()
    for id in (ids[0], ids[3]):
        driver.go.daily()
        driver.press(f"face-{id}")
        yield "daily"
        driver.press("play")
        driver.go.home()


@each_look
def test_no_text_is_cut_or_covered(look):
    check_layout(scenes, look)
