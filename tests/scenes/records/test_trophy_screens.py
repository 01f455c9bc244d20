"""The card of new trophies on the score screen, and the shelves in the hall."""

from dataclasses import replace

import pygame
import pytest

from game.progress.trophies import TROPHIES, TrophyWon
from game.rules import Player, Rules
from game.services.saved_games import delete_game
from tests.games import fresh, keep, played
from tests.scenes.test_layout import check_layout, each_look

RECORD = played(fresh(players=(Player("Ana"), Player("", "peasant"))))


def count(driver, record=RECORD):
    """To the end of the count, with no time gone by."""
    driver.go.play(keep(driver.game_store, record))
    driver.until(lambda: driver.where == "Scoring", step=0.1)
    driver.until(lambda: not driver.scene.is_busy, step=0)
    driver.key(pygame.K_SPACE)
    return driver.scene.prizes


def wait(driver, *steps):
    for seconds in steps:
        driver.frame(seconds)


@pytest.mark.parametrize(
    "put_away",
    [
        lambda driver: driver.press("prize-card"),
        lambda driver: driver.key(pygame.K_ESCAPE),
        lambda driver: driver.button(pygame.CONTROLLER_BUTTON_A),
        lambda driver: driver.frame(20),
    ],
    ids=["mouse", "keyboard", "gamepad", "time"],
)
def test_a_new_trophy_is_shown_after_the_cheer_and_then_pinned_up(driver, put_away):
    prizes = count(driver)
    assert not prizes.is_card_up
    wait(driver, 2.5)
    assert "Home at Last Finish a game." in driver.text()
    put_away(driver)
    wait(driver, 1)
    assert (driver.where, prizes.is_card_up) == ("Scoring", False)
    assert "Home at Last" in driver.scene.form.controls["prizes"].tip


def test_the_card_holds_up_no_button_and_comes_only_once(driver):
    count(driver)
    wait(driver, 2.5)
    driver.press("menu")
    prizes = count(driver)
    wait(driver, 2.5)
    assert not prizes.is_card_up
    assert "prizes" in driver.scene.form.controls


def test_a_medal_leads_to_its_shelf_and_on_to_its_game(driver):
    count(driver)
    wait(driver, 2.5, 20, 1)
    driver.press("prizes")
    driver.settle()
    driver.press("trophies-great_lake")
    assert "Make a lake of 10 squares." in driver.text()
    assert "Your best: " in driver.text()
    driver.press("trophies-first_kingdom")
    driver.press("trophies-game")
    assert driver.where == "Replay"

    delete_game(driver.app.data, RECORD.id)
    driver.go.back()
    driver.settle()
    assert "Earned on" in driver.text()
    assert "trophies-game" not in driver.scene.form.controls


def screens(driver):
    record = played(fresh(Rules(4)))
    prizes = count(driver, replace(record, assisted=True))
    for first in range(0, len(TROPHIES), 5):
        prizes._take([TrophyWon(trophy, "", seat, True) for trophy in TROPHIES[first : first + 5] for seat in range(4)])
        wait(driver, 2.5 if first == 0 else 0)
        assert prizes.is_card_up
        yield "card"
    driver.go.records.open("trophies")
    driver.settle()
    for trophy in TROPHIES:
        driver.press(f"trophies-{trophy.key}")
        yield trophy.key


@each_look
def test_no_text_is_cut_or_covered(look):
    check_layout(screens, look)
