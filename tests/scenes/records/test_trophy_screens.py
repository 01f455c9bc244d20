"""The card of new trophies on the score screen, and the shelves in the hall."""

from dataclasses import replace

import pygame

from game.progress.trophies import TROPHIES, TrophyWon
from game.rules import Player, Rules
from game.scenes.score.score_count_scene import score_screen_layout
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


def test_a_new_trophy_is_named_in_a_corner_after_the_cheer_and_then_pinned_up(driver):
    prizes = count(driver)
    assert not prizes.is_card_up
    wait(driver, 2.5)
    assert "A new trophy! Home at Last" in driver.text()
    card = driver.scene.form.controls["prizes"]
    assert (card.tip, card.rect.colliderect(score_screen_layout(driver.app.canvas.viewport)[2])) == (
        "Finish a game.",
        False,
    )
    driver.until(lambda: not prizes.is_card_up, step=5)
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
    assert driver.where == "Study"

    delete_game(driver.app.data, RECORD.id)
    driver.go.back()
    driver.settle()
    assert "Earned on" in driver.text()
    assert "trophies-game" not in driver.scene.form.controls


def screens(driver):
    record = played(fresh(Rules(4)))
    prizes = count(driver, replace(record, assisted=True))
    for trophy in TROPHIES:
        prizes._take([TrophyWon(trophy, "", seat, True) for seat in range(4)])
        wait(driver, 2.5 if trophy is TROPHIES[0] else 0)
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
