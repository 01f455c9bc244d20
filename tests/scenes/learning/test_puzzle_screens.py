"""The puzzles' screens."""

from functools import partial

import pygame
import pytest

from game import ai
from game.coach import grade
from game.coach.explaining.sentences import SOLUTION
from game.coach.puzzles import endgame_puzzles
from game.coach.puzzles.endgame_puzzles import ending
from game.coach.puzzles.puzzle_progress import EndingStanding
from game.coach.review import review_file
from game.rules import Place, Rules
from game.table.coaching.worse_move_marker import squares_of
from game.table.drawing import placement_preview
from tests.ai.engines import needs_kernel
from tests.games import fresh, keep, played


def answer(driver, move):
    driver.make(scene := driver.await_turn(), move)
    driver.settle()
    return scene.grade


def open_puzzles(driver):
    driver.go.learn.puzzles()
    if driver.where == "Everyone":
        driver.press(driver.scene.form.focus)
    driver.settle()
    return driver.scene


def make(driver, move):
    driver.make(driver.await_turn(), move)
    driver.settle()


def play_out(driver):
    """Plays the person's best moves to the end of the game, and returns the player's final lead."""
    scene = driver.scene
    if "play-on" in scene.form.controls:
        driver.press("play-on")
    while True:
        driver.until(lambda: scene.is_held or (scene.live.turn and not scene.live.is_forced))
        if scene.is_held:
            break
        make(driver, ai.analyse(scene.live.view.position, 0)[0].move)
    driver.frame(5)
    driver.settle()
    return scene.puzzle.lead_in(scene.live.view.position)


def standing(driver, number):
    return open_puzzles(driver).progress.standing(ending(number).key)


@needs_kernel
def test_an_ending_is_missed_then_solved_without_the_star_and_the_next_one_follows(driver):
    open_puzzles(driver)
    driver.key(pygame.K_RETURN)
    driver.settle()  # The player's progress is read in the background.
    assert "A first try earns the star." in driver.text()
    make(driver, (puzzle := ending(1)).tempting)
    assert (driver.scene.refutation.wrong, driver.scene.solution) == (puzzle.tempting, None)
    driver.frame(5)
    driver.frame(5)
    assert "marked in red" in driver.text()
    assert (driver.moves[puzzle.index :], driver.scene.live.turn) == ((puzzle.tempting,), None)
    assert play_out(driver) == puzzle.margins[puzzle.tempting]
    driver.key(pygame.K_RETURN)
    assert "A first try" not in driver.text()
    make(driver, puzzle.best)
    assert play_out(driver) == puzzle.lead
    assert "only a first try earns the star" in driver.text()
    driver.key(pygame.K_RETURN)
    assert (driver.scene.puzzle.number, driver.scene.puzzle.position) == (2, ending(2).position)
    driver.key(pygame.K_ESCAPE)
    assert (driver.scene.progress.solved, driver.scene.progress.starred) == ({puzzle.key}, set())
    assert "1 of 100 solved" in driver.text()


@needs_kernel
def test_a_first_try_earns_the_star_once_it_is_played_out(driver):
    driver.go.learn.solve([partial(ending, 2)])
    assert play_out(driver) == ending(2).lead
    assert "The star is yours." in driver.text()
    assert "Solved!" in driver.text()
    assert "This is the last round" not in driver.text()
    driver.press("answer")
    driver.settle()
    assert driver.scene.solution.best == ending(2).best
    assert standing(driver, 2) is EndingStanding.STARRED


def test_leaving_at_once_after_a_wrong_move_does_not_save_the_star(driver):
    driver.go.learn.solve([partial(ending, 2)])
    driver.make(driver.await_turn(), ending(2).tempting)
    driver.go.back()
    assert standing(driver, 2) is EndingStanding.MISSED


def later_slip():
    """An ending in which the player's very next move after the right one can lose, with that move."""
    for puzzle in map(ending, range(1, endgame_puzzles.COUNT)):
        position = puzzle.position.play(puzzle.best)
        if position.seat == puzzle.seat and (worst := ai.analyse(position, 0)[-1]).margin < 0:
            return puzzle, worst.move
    raise AssertionError("no ending has such a move")


@needs_kernel
def test_a_later_slip_is_refuted_and_its_answer_is_shown_there(driver):
    puzzle, slip = later_slip()
    driver.go.learn.solve([lambda: puzzle])
    make(driver, puzzle.best)
    assert driver.scene.refutation is None
    make(driver, slip)
    assert (driver.scene.refutation.index, driver.scene.refutation.wrong) == (puzzle.index + 1, slip)
    driver.button(pygame.CONTROLLER_BUTTON_Y)
    driver.settle()
    assert driver.scene.live.view.position == puzzle.position.play(puzzle.best)
    assert driver.scene.solution.best != slip
    assert standing(driver, puzzle.number) is EndingStanding.MISSED


def test_a_gamepad_tries_again_in_the_middle_of_a_lost_ending(driver):
    driver.go.learn.solve([partial(ending, 1)])
    make(driver, ending(1).tempting)
    driver.button(pygame.CONTROLLER_BUTTON_BACK)
    assert (driver.scene.live.view.position, driver.scene.refutation) == (ending(1).position, None)


def test_seeing_the_answer_costs_the_star(driver):
    puzzles = open_puzzles(driver)
    driver.press("ending-40")
    driver.button(pygame.CONTROLLER_BUTTON_Y)
    driver.settle()
    scene = driver.scene
    assert scene.solution.best == ending(40).best
    assert scene.solution.explanation.text([each.name for each in scene.table.cast], SOLUTION) in driver.text()
    driver.press("analyse")
    assert driver.scene.live.view.position == ending(40).position
    driver.press("back")
    driver.press("back")
    assert (driver.scene, puzzles.progress.standing(ending(40).key)) == (puzzles, EndingStanding.MISSED)


def placing_ending(shared):
    """The first whose tempting move has so many of the best one's squares, in a kingdom with no crossed-out hole."""
    placings = (each for each in map(ending, range(1, endgame_puzzles.COUNT)) if isinstance(each.best, Place))
    placings = (each for each in placings if not each.position.kingdoms[each.seat].holes)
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
    crosses = [
        rect for name, rect in icons if name == "cross" and table.layout.seats[puzzle.seat].mat.colliderect(rect)
    ]
    assert len(crosses) == (shared < 2)  # The best move turned round is shown only in the key.
    assert table.grid(puzzle.seat).under(puzzle.best).collidelist(crosses) < 0
    assert sum(name == "cross" and table.layout.message.contains(rect) for name, rect in icons) == 1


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
    assert (driver.scene.puzzle.number, driver.scene.puzzle.position) == (2, ending(2).position)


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


def test_with_several_profiles_the_puzzles_ask_who_is_solving(driver):
    record = keep(driver.game_store, played(fresh(Rules(2)), seed=1))
    child = driver.app.data.profiles.household().profile_of(record.players[1])
    driver.go.learn.puzzles()
    driver.press(f"profile-{child.id}")
    assert f"Puzzles for {child.name}" in driver.text()
    assert driver.settings.player.profile == child.id


def test_a_wrong_answer_from_ones_own_game_is_told_why(driver):
    record = played(fresh(Rules(2)), seed=1)
    worst = max(grade_the_last_rounds(record.game).values(), key=lambda each: each.lost)
    driver.go.learn.puzzle(record, worst.index)
    why = answer(driver, worst.played).explanation
    assert why.text([each.name for each in driver.scene.table.cast]) in driver.text()


def grade_the_last_rounds(game):
    """They are solved, and so cost next to nothing."""
    grades = {n: grade(game, n) for n, position in enumerate(game.positions[:-1]) if not position.rows_to_come}
    review_file.save(game, grades.values())
    return grades


def test_the_list_never_shows_the_progress_from_before_a_puzzle(driver):
    scene = open_puzzles(driver)
    driver.press("solve")
    driver.app.data.puzzles.note_ending(driver.settings.player, ending(1), solved=True)
    driver.go.back()
    assert scene.progress is None or ending(1).key in scene.progress.solved
    driver.settle()
    assert "1 of 100 solved" in driver.text()


def test_a_second_person_can_begin_from_the_list(driver):
    open_puzzles(driver)
    driver.press("new-player")
    assert driver.where == "Profile"


def test_the_solver_has_their_own_face_and_colour_in_every_ending(driver):
    record = keep(driver.game_store, played(fresh(Rules(2)), seed=1))
    child = driver.app.data.profiles.household().profile_of(record.players[1])
    driver.settings.remember(child.player())
    for number in (1, 2):
        driver.go.learn.solve([partial(ending, number)])
        shown = driver.scene.host.record.players[ending(number).seat]
        assert (shown.colour, shown.character) == (child.colour, child.character)
