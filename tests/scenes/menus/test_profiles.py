"""Seating the people of the house, and looking after their profiles."""

from dataclasses import replace

import pygame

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


def name_the_nameless_player(driver):
    [id] = move_in(driver, Player("", character="cat"))
    driver.game_store.save(played(fresh(players=(house(driver).profile(id).player(), Player("", "squire")))))
    driver.go.profiles.edit(id)
    type_in(driver, "name", "Maria")
    driver.press("done")
    assert "Was that Maria? Somebody with no name has 1 game and 0 stars" in driver.text()
    assert house(driver).profile(id).is_nameless
    return id


def test_the_nameless_games_go_to_whoever_says_that_they_played_them_and_can_go_back(driver):
    id = name_the_nameless_player(driver)
    driver.press("agree")
    assert [(each.id, each.name, each.character) for each in house(driver).profiles] == [(id, "Maria", "cat")]
    assert "rub out the name" in driver.text()
    driver.go.profiles.edit(id)
    type_in(driver, "name", "")
    driver.press("done")
    assert [(each.id, each.name, each.character) for each in house(driver).profiles] == [(id, "Player", "cat")]


def test_somebody_who_did_not_play_the_nameless_games_becomes_a_new_player(driver):
    id = name_the_nameless_player(driver)
    driver.press("cancel")
    assert [(each.id == id, each.name) for each in house(driver).profiles] == [(True, "Player"), (False, "Maria")]
    assert driver.where == "Menu"


def test_hiding_does_not_name_the_nameless_player(driver):
    id = name_the_nameless_player(driver)
    driver.key(pygame.K_ESCAPE)
    driver.press("hide")
    assert [(each.id, each.name) for each in house(driver).everyone] == [(id, "Player")]


def test_a_nameless_player_who_has_played_nothing_is_named_without_a_question(driver):
    [id] = move_in(driver, Player(""))
    driver.go.profiles.edit(id)
    type_in(driver, "name", "Maria")
    driver.press("done")
    assert (driver.where, house(driver).profile(id).name) == ("Menu", "Maria")


def test_rubbing_out_a_name_makes_no_second_nameless_player(driver):
    ana, _nameless = move_in(driver, ANA, Player(""))
    driver.go.profiles.edit(ana)
    type_in(driver, "name", "")
    driver.press("done")
    assert "Are they the same person?" in driver.text()
    driver.press("cancel")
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


def test_a_player_is_made_with_a_gamepad_and_plays_the_daily_deal(driver):
    def choose(key):
        driver.scene.form.focus = key
        driver.button(pygame.CONTROLLER_BUTTON_A)

    driver.go.daily()
    for key in ("face-more", "new", "name"):
        choose(key)
    assert driver.where == "OnscreenKeyboard"
    for key in (*(f"key-{letter}" for letter in "oana"), "done", "face", "rabbit", "done", "play"):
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
        "more",
        "done",
        "seat-1",
        "close",
        "seat-0",
        "everyone",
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
