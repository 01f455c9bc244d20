"""What is chosen on the set-up screen is the game that starts."""

from dataclasses import replace

import pygame
import pytest

from game.play.setup.new_game import Setup
from game.progress.profiles.household import NOBODY
from game.rules import DealCode, Player, Rules


def press(driver, keys):
    for key in keys.split():
        driver.press(key)


def started(driver, keys=""):
    press(driver, f"new {keys} start")
    return driver.scene.host.record


def setup_after(driver, keys):
    press(driver, keys)
    return driver.scene.seating.setup


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ("", Rules(3, row=3)),
        ("more middle_kingdom done", Rules(3, row=3, middle_kingdom=False)),
        ("more harmony done", Rules(3, row=3, harmony=False)),
        ("more harmony harmony done", Rules(3, row=3)),
        ("more sudden_end done", Rules(3, row=3, sudden_end=True)),
        ("more rows_of_four done", Rules(3, row=4)),
        ("seat-2 remove way-duel", Rules(2, 7)),
        ("seat-2 remove way-duel way-classic", Rules(2)),
        ("way-giants", Rules(3, row=5, giants=True)),
        ("way-treasures", Rules(3, row=3, treasures=True)),
        ("way-treasures way-giants", Rules(3, row=5, giants=True)),
        ("way-giants more treasures done", Rules(3, row=5, giants=True, treasures=True)),
        ("add knight add guest way-treasures", Rules(5, row=5, giants=True, treasures=True)),
        ("add knight", Rules(4)),
        ("add knight add guest", Rules(5, row=5, giants=True)),
        ("add knight add guest seat-4 remove", Rules(4)),
    ],
)
def test_each_choice_sets_its_rule(driver, keys, rules):
    record = started(driver, keys)
    assert (record.game.rules, record.dynasty, record.rated) == (rules, None, False)
    assert driver.settings.last_setup.rules == rules


@pytest.mark.parametrize(
    ("keys", "ways", "switches"),
    [
        ("seat-2 remove", "classic giants both treasures duel", "giants duel"),
        ("", "classic giants both treasures", "giants rows_of_four"),
        ("way-giants", "classic giants both treasures", "giants"),
        ("add knight add knight", "giants both treasures", ""),
    ],
)
def test_only_rules_that_fit_the_seats_are_offered(driver, keys, ways, switches):
    press(driver, f"new {keys}")
    assert [key.removeprefix("way-") for key in driver.scene.form.controls if key.startswith("way-")] == ways.split()
    driver.press("more")
    assert driver.scene.form.controls.keys() & {"giants", "duel", "rows_of_four"} == set(switches.split())


def test_five_seats_have_few_controls(driver):
    press(driver, "new add knight add minstrel")
    assert len(driver.scene.form.controls) == 12


def test_the_usual_game_starts_in_two_clicks(driver):
    first = started(driver, "add duke way-giants rated")
    driver.app.data.game_store.delete(first.id)
    driver.go.home()
    driver.settle()
    second = started(driver)
    assert (second.players, second.game.rules, second.rated) == (first.players, first.game.rules, True)


@pytest.mark.parametrize("keys", ["add guest", "seat-0 knight"])
def test_a_table_that_cannot_be_rated_says_why(driver, keys):
    press(driver, f"new rated {keys}")
    assert ("rated" in driver.scene.form.controls, driver.scene.roster.settled()[0].rated) == (False, False)
    assert "rated" in driver.text()


def test_a_table_with_a_friend_is_rated_if_they_agree(driver):
    press(driver, "new rated add friend")
    assert driver.scene.roster.settled()[0].rated and "If your friends agree." in driver.text()


def test_what_is_chosen_under_more_is_named_on_the_screen(driver):
    press(driver, "new more dynasty harmony first-1 done")
    assert "Dynasty · Without Harmony · First to pick: Bran" in driver.text()
    driver.press("start")
    assert driver.scene.host.record.dynasty.game == 1


def test_taking_a_colour_swaps_it_with_its_owner(driver):
    record = started(driver, "seat-0 blue-0 close seat-2 green-2 close")
    assert [player.colour for player in record.players] == ["blue", "red", "green"]


def test_a_head_start_steps_by_five_and_never_below_nothing(driver):
    record = started(driver, "seat-1 minus close seat-0 plus plus plus minus close")
    assert record.game.position.head_starts == (10, 0, 0)


def test_removing_a_seat_keeps_the_others_and_two_must_stay(driver):
    first, _second, third = setup_after(driver, "new").players
    press(driver, "seat-1 remove seat-1")
    assert "remove" not in driver.scene.form.controls
    press(driver, "close start")
    assert [replace(player, profile=None) for player in driver.scene.host.record.players] == [first, third]


def test_closing_the_choice_of_a_new_player_adds_no_seat(driver):
    assert setup_after(driver, "new") == setup_after(driver, "add close")


def test_a_pasted_message_gives_its_code_and_clearing_that_gives_the_set_up_back(driver):
    before = setup_after(driver, "new")
    pygame.scrap.put_text("I scored 61 today, and I doubt that you can. Try 6295-8A4A!")
    driver.shortcut(pygame.K_v)
    assert ("Deal code 6295-8A4A" in driver.text(), driver.scene.seating.rules.players) == (True, 2)
    driver.press("more")
    driver.scene.form.controls["code"].change("")
    assert setup_after(driver, "done") == before


def test_a_computers_name_follows_its_level(driver):
    opponents = started(driver, "seat-1 squire seat-2 duke").players[1:]
    assert [(player.name, player.level) for player in opponents] == [("Radu", "squire"), ("Tudor", "duke")]


def test_guests_count_for_nobody(driver):
    players = started(driver, "seat-1 guest seat-2 guest").players
    assert [(player.name, player.profile) for player in players[1:]] == [("Guest", NOBODY)] * 2
    assert len({player.character for player in players}) == 3
    assert len(driver.app.data.profiles.household().profiles) == 1


def test_the_choice_of_who_starts_stays_with_its_player(driver):
    record = started(driver, "more first-2 done seat-1 remove")
    assert (driver.settings.last_setup.first, record.game.deal.opening[0]) == (1, 1)


def test_a_code_decides_who_starts_and_says_so(driver):
    code = DealCode(Rules(3, row=3), 5)
    press(driver, f"new more first-{code.deal.opening[1]} code")
    driver.post(pygame.TEXTINPUT, text=str(code))
    assert "and who starts" in driver.text()
    assert not [key for key in driver.scene.form.controls if key.startswith("first")]
    press(driver, "done start")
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


def test_quests_are_drawn_or_chosen_in_place_of_the_bonuses(driver):
    plain = setup_after(driver, "new more harmony done")
    assert setup_after(driver, "more quests done").draws_quests
    chosen = setup_after(driver, "more quests-chosen bleak_king harmony done done")
    assert (chosen.rules.tiles, chosen.draws_quests) == (("bleak_king", "harmony"), False)
    assert setup_after(driver, "way-classic") == plain
    assert setup_after(driver, "more quests quests-drawn quests-chosen harmony close done") == chosen
    driver.press("start")
    assert driver.scene.host.record.game.rules == driver.settings.last_setup.rules == chosen.rules


def test_a_long_code_brings_its_seats_and_quests_until_it_is_cleared(driver):
    before, code = setup_after(driver, "new more quests done"), DealCode.parse("000R-3KR4-40CR")
    press(driver, "more code")
    for letter in str(code):
        driver.post(pygame.TEXTINPUT, text=letter)
    coded = setup_after(driver, "done")
    assert (coded.rules, coded.draws_quests) == (code.rules, False)
    driver.press("more")
    driver.scene.form.controls["code"].change("")
    assert setup_after(driver, "done") == before
