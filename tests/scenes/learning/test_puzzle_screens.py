"""The puzzles' screens."""

from functools import partial

import pygame
import pytest

from game.coach import grade
from game.coach.explaining.sentences import SOLUTION
from game.coach.puzzles import endgame_puzzles
from game.coach.puzzles.endgame_puzzles import ending
from game.coach.review import review_file
from game.rules import Place, Rules
from game.table.coaching.worse_move_marker import squares_of
from game.table.drawing import placement_preview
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
    assert driver.scene.progress.solved == set(endgame_puzzles.keys()[:1])
    assert "1 of 100 solved" in driver.text()


def test_an_ending_whose_answer_was_just_seen_is_not_solved(driver):
    puzzles = open_puzzles(driver)
    driver.press("ending-40")
    driver.button(pygame.CONTROLLER_BUTTON_Y)
    driver.settle()
    scene = driver.scene
    assert scene.solution.best == ending(40).best
    assert scene.solution.explanation.text([each.name for each in scene.table.cast], SOLUTION) in driver.text()
    driver.press("again")
    answer(driver, ending(40).best)
    driver.press("analyse")
    assert driver.scene.live.view.position == ending(40).position
    driver.press("back")
    driver.press("back")
    assert (driver.scene, puzzles.progress.solved) == (puzzles, set())


def placing_ending(shared):
    """The first whose tempting move has so many of the best one's squares."""
    placings = (each for each in map(ending, range(1, endgame_puzzles.COUNT)) if isinstance(each.best, Place))
    return next(each for each in placings if len({*squares_of(each.best)} & {*squares_of(each.tempting)}) == shared)


@pytest.mark.parametrize("shared", [0, 1, 2])
def test_the_cross_keeps_off_the_best_move(driver, monkeypatch, shared):
    puzzle, icons = placing_ending(shared), []
    driver.go.learn.solve([lambda: puzzle])
    driver.press("answer")
    driver.settle()
    monkeypatch.setattr(driver.app.canvas, "icon", lambda name, rect, *_more: icons.append((name, rect)))
    driver.lettering()
    table = driver.scene.table
    [cross] = (
        rect for name, rect in icons if name == "cross" and table.layout.seats[puzzle.seat].mat.colliderect(rect)
    )
    assert not cross.colliderect(table.grid(puzzle.seat).under(puzzle.best))


def test_no_ghost_shows_until_the_domino_is_moved(driver, monkeypatch):
    ghosts = []
    monkeypatch.setattr(placement_preview, "draw_ghost", lambda *_arguments, legal, **_more: ghosts.append(legal))
    driver.go.learn.solve([partial(placing_ending, 2)])
    driver.frame(5)
    driver.lettering()
    assert not ghosts
    driver.key(pygame.K_RETURN)
    driver.lettering()
    assert (set(ghosts), driver.scene.is_held) == ({False}, False)


def test_the_first_endings_are_small_and_a_gamepad_can_skip_them(driver):
    assert {ending(number).position.rules.size for number in range(1, 11)} == {5}
    open_puzzles(driver)
    driver.button(pygame.CONTROLLER_BUTTON_A)
    assert "Skip this one (Start)" in driver.text()
    driver.button(pygame.CONTROLLER_BUTTON_START)
    assert driver.scene.puzzle is ending(2)


def test_a_reviewed_mistake_comes_back_until_it_is_answered(driver):
    record = keep(driver.game_store, played(fresh(Rules(2)), seed=1))
    assert open_puzzles(driver).mistakes == []
    driver.go.home()
    grades = grade_the_last_rounds(record.game)
    worst = max(review_file.load(record.game).grades, key=lambda grade: grade.lost)
    assert open_puzzles(driver).mistakes == []  # They are offered only to the person who made them.
    driver.go.home()
    driver.settings.remember(driver.app.data.profiles.household().profile_of(record.players[worst.seat]).player())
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
