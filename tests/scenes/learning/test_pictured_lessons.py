"""The pictured lessons that come before a person's first game with a rule."""

import pygame
import pytest

from game.coach.rule_lessons import RuleLesson
from game.progress import campaign
from game.rules import Player, Rules
from tests.games import fresh, played

ANA, DAN, RIVAL = Player("Ana"), Player("Dan"), Player("", "peasant")
GIANTS = Rules(3, row=5, giants=True)


@pytest.fixture(autouse=True)
def reads_lessons(driver):
    driver.skips_lessons = False


def lessons_before(driver, record):
    driver.go.play(record)
    return list(driver.scene.lessons) if driver.where == "Lesson" else []


def duel(*players):
    return fresh(Rules(2), players=players)


def test_the_tutorial_opens_with_what_the_game_is_about_but_not_when_it_is_resumed(driver):
    driver.go.learn.tutorial()
    for words in ("Build a kingdom", "Crowns bring points", "The most points win"):
        assert words in driver.text()
        driver.press("next")
    assert driver.await_turn() and driver.where == "Tutorial"
    driver.key(pygame.K_RETURN)
    driver.go.home()
    driver.go.learn.tutorial()
    assert driver.where == "Tutorial"


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_lesson_can_be_read_with_any_device_and_nobody_moves_meanwhile(driver, device):
    assert lessons_before(driver, duel(RIVAL, ANA)) == [RuleLesson.TWO_KINGS]
    table = driver.app.stack.scenes[-2]
    for _page in range(2):
        driver.frame(30)
        assert (driver.where, table.host.record.game.moves) == ("Lesson", ())
        if device == "mouse":
            driver.press("next")
        else:
            driver.key(pygame.K_RETURN) if device == "keyboard" else driver.button(pygame.CONTROLLER_BUTTON_A)
    assert driver.await_turn() is table


def test_a_skipped_lesson_is_remembered_for_each_person_at_the_table(driver, start_copy):
    assert lessons_before(driver, duel(ANA, RIVAL))
    driver.press("skip")
    assert lessons_before(driver, duel(ANA, RIVAL)) == []
    assert lessons_before(driver, duel(ANA, DAN)) == [RuleLesson.TWO_KINGS]
    driver.key(pygame.K_ESCAPE)
    assert lessons_before(driver, fresh(GIANTS, players=(DAN, RIVAL, RIVAL))) == [RuleLesson.GIANTS]
    driver.app.data.facts.flush()
    (later := start_copy()).profiles.stored()
    assert [later.lessons.has_seen(DAN, each) for each in (RuleLesson.TWO_KINGS, RuleLesson.GIANTS)] == [True, False]


def test_whoever_has_finished_such_a_game_is_not_taught_it(driver):
    driver.game_store.save(played(duel(ANA, RIVAL)))
    driver.game_store.flush()
    first = campaign.load().challenges[0]
    assert lessons_before(driver, campaign.start(first, ANA)) == []
    assert lessons_before(driver, campaign.start(first, DAN)) == [
        RuleLesson.GOAL,
        RuleLesson.TURNS,
        RuleLesson.TWO_KINGS,
    ]
    assert lessons_before(driver, fresh(GIANTS, players=(ANA, RIVAL, RIVAL))) == [RuleLesson.GIANTS]


def test_a_game_between_computers_has_no_lesson(driver):
    assert lessons_before(driver, duel(RIVAL, RIVAL)) == []
