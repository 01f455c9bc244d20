"""The puzzles' screens."""

import pygame

from game.coach import grade, puzzles_endings, review_file
from game.coach.puzzles_endings import ending
from game.rules import Rules
from game.scenes.learning.parts.explanation import HINTED
from tests.games import fresh, keep, played


def answer(driver, move):
    driver.make(scene := driver.await_turn(), move)
    driver.settle()
    return scene.grade


def open_puzzles(driver):
    driver.go.learn.puzzles()
    driver.settle()
    return driver.scene


def test_an_ending_is_missed_then_solved_and_the_next_one_follows(driver):
    open_puzzles(driver)
    driver.key(pygame.K_RETURN)
    assert answer(driver, ending(1).tempting).verdict.is_fault
    assert driver.scene.solution is None
    driver.key(pygame.K_RETURN)
    assert not answer(driver, ending(1).best).verdict.is_fault
    driver.key(pygame.K_RETURN)
    assert driver.scene.puzzle is ending(2)
    driver.key(pygame.K_ESCAPE)
    assert driver.scene.progress.solved == set(puzzles_endings.keys()[:1])
    assert "1 of 100 solved" in driver.text()


def test_an_ending_whose_answer_was_just_seen_is_not_solved(driver):
    puzzles = open_puzzles(driver)
    driver.press("ending-40")
    driver.button(pygame.CONTROLLER_BUTTON_Y)
    driver.settle()
    scene = driver.scene
    assert scene.solution.best == ending(40).best
    assert scene.solution.explanation.text([each.name for each in scene.table.cast], HINTED) in driver.text()
    driver.press("again")
    answer(driver, ending(40).best)
    driver.press("analyse")
    assert driver.scene.live.view.position == ending(40).position
    driver.press("back")
    driver.press("back")
    assert (driver.scene, puzzles.progress.solved) == (puzzles, set())


def test_a_reviewed_mistake_comes_back_until_it_is_answered(driver):
    record = keep(driver.library, played(fresh(Rules(2)), seed=1))
    assert open_puzzles(driver).mistakes == []
    driver.go.home()
    grades = grade_the_last_rounds(record.game)
    puzzles = open_puzzles(driver)
    first, *others = puzzles.mistakes
    driver.press("practise")
    assert not answer(driver, grades[first.index].best).verdict.is_fault
    driver.press("back")
    assert [puzzles.progress.of(each).streak for each in (first, *others)] == [1, *[0] * len(others)]


def grade_the_last_rounds(game):
    """They are solved, and so cost next to nothing."""
    grades = {n: grade(game, n) for n, position in enumerate(game.positions[:-1]) if not position.rows_to_come}
    review_file.save(game, grades.values())
    return grades
