"""The analysis board, by mouse, keyboard and gamepad."""

from dataclasses import replace

import pygame
import pytest

from game.coach.analysis.position_analysis import Depth
from game.coach.explaining.sentences import SOLUTION
from game.rules import Phase, Rules
from game.table.coaching.move_value_labels import figure
from tests.games import listed
from tests.scenes.driver import game_where
from tests.support import random_game, record_of

RECORD = replace(record_of(random_game(Rules(2), 1), ["human", "knight"]), id="studied")
GAME = RECORD.game
LATE = next(n for n, p in enumerate(GAME.positions) if p.round == 5 and p.in_hand and len(p.legal_moves) > 3)


def open_board(driver, index=LATE, record=RECORD):
    driver.go.learn.analysis(record, index)
    driver.frame()
    return driver.scene


def await_values(driver):
    driver.until(lambda: driver.scene.study.analysis.depth >= Depth.COACH)
    driver.frame()
    return driver.scene.study.analysis


def untried(node):
    return next(move for move in node.position.legal_moves if all(child.step != move for child in node.children))


def test_a_variation_is_played_by_hand_for_any_seat_graded_kept_and_deleted(driver):
    driver.game_store.save(RECORD)
    board, seats = open_board(driver), set()
    while len(seats) < 2:
        node = driver.await_turn().study.node
        seats.add(node.position.seat)
        driver.make(board, untried(node))
    tried = board.live.view.moves
    driver.until(lambda: board.study.grade_of(board.study.node.last_move))
    driver.press("back")
    board = open_board(driver)
    [(_shared, steps)] = board.study.tree.variations()
    assert tuple(steps) == tried[LATE:]
    driver.key(pygame.K_DOWN)
    driver.key(pygame.K_DOWN)
    assert board.live.view.moves == tried[: LATE + 1]
    driver.press("trash")
    driver.press("agree")
    assert board.live.view.position == GAME.positions[LATE]
    assert not list(open_board(driver).study.tree.variations())
    assert [game.id for game in listed(driver.game_queries)] == ["studied"]
    assert driver.game_store.open("studied").game == GAME


def test_the_ghost_bears_the_value_of_each_placement(driver):
    board = open_board(driver)
    for move, lost in await_values(driver).losses.items():
        driver.aim(board.live.turn, move)
        assert board.live.turn.aim.place == move
        assert not lost or figure(-lost) in [line.text for line in driver.lettering() if not line.rect]


def test_each_free_domino_bears_its_value(driver):
    open_board(driver, next(n for n, p in enumerate(GAME.positions) if p.round == 5 and p.phase is Phase.PICK))
    losses = await_values(driver).losses.values()
    driver.point((1, 1))
    badges = [line.text for line in driver.lettering() if not line.rect]
    assert sorted(badges) == sorted(figure(-lost) if round(lost, 1) else "Best" for lost in losses)


def test_a_click_on_the_expected_line_plays_it_that_far(driver):
    board = open_board(driver)
    driver.until(lambda: "line-2" in board.form.controls and board.study.analysis.depth is Depth.EVERY_MOVE)
    best = board.study.analysis.candidates[0].move
    line = [each.move for each in board.study.analysis.lines[best][:2]]
    driver.press("line-2")
    assert list(board.live.view.moves[LATE:]) == [best, *line]


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_with_no_mouse_one_steps_tries_a_move_and_comes_back(driver, device):
    keys = {"left": pygame.K_LEFT, "right": pygame.K_RIGHT, "yes": pygame.K_RETURN, "no": pygame.K_ESCAPE}
    buttons = {
        "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
        "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
        "yes": pygame.CONTROLLER_BUTTON_A,
        "no": pygame.CONTROLLER_BUTTON_B,
    }

    def hit(*names):
        for name in names:
            driver.key(keys[name]) if device == "keyboard" else driver.button(buttons[name])
            driver.frame(1)

    board = open_board(driver, LATE + 1)
    hit("left", "left", "right")
    assert board.live.view.position == GAME.positions[LATE]
    best = await_values(driver).candidates[0].move
    hit("yes", "yes")
    assert board.live.view.moves[LATE:] == (best,)
    hit("no", "left")
    assert board.live.view.position == GAME.positions[LATE]
    hit("right")
    assert board.live.view.moves[LATE:] == (best,)
    hit("no")
    assert driver.where == "Menu"


def test_the_move_that_followed_has_its_own_figure_and_the_best_moves_their_letters(driver):
    open_board(driver)
    analysis = await_values(driver)
    worst = list(analysis.values)[-1]
    driver.make(board := driver.scene, worst)
    driver.until(lambda: board.study.grade_of(board.study.node.last_move))
    lost = board.study.grade_of(board.study.node.last_move).lost
    driver.press("previous")
    words = [line.text for line in driver.lettering()]
    assert words.count(figure(-lost)) >= 2  # In the list, and on the mat.
    assert [words.count(letter) for letter in "ABC"] == [2, 2, 2]


def test_a_row_of_ones_own_choice_takes_the_place_of_the_open_one(driver):
    board, numbers = open_board(driver, 14), sorted(GAME.deal.deck[-4:])
    driver.press("row")
    assert "Go back to the start of the round?" in driver.text()
    driver.press("agree")
    for number in numbers:
        driver.press(f"domino-{number}")
    driver.press("deal")
    assert [slot.domino.number for slot in board.live.view.position.next_row] == numbers
    driver.press("undo")
    assert board.live.view.position in GAME.positions


def test_a_giant_can_be_sent_and_seated(driver):
    game = game_where(Rules(3, row=5, giants=True), lambda position: position.phase is Phase.SEND)
    board = open_board(driver, len(game.moves), record_of(game))
    for _ in range(2):
        driver.make(driver.await_turn(), board.live.view.position.legal_moves[0])
    assert (board.study.node.position.phase, board.study.node.moves) == (Phase.PICK, len(game.moves) + 2)


def test_the_list_scrolls_and_a_click_goes_to_the_move_under_it(driver):
    board = open_board(driver, 0)
    rect = board.form.controls["moves"].rect
    driver.point(rect.center)
    driver.post(pygame.MOUSEWHEEL, y=-99)
    driver.click((rect.centerx, rect.bottom - 8))
    assert board.live.view.position == GAME.position
    driver.click(board.form.controls["scroll"].rect.move(0, 2).midtop)
    driver.click((rect.centerx, rect.top + 44))
    assert board.live.view.position == GAME.positions[1]


def test_the_last_round_has_a_heading_though_it_has_no_row(driver):
    open_board(driver, len(GAME.moves))
    assert "Round 6" in driver.text()


def test_the_coach_says_why_when_asked(driver):
    board = open_board(driver)
    driver.press("question")
    driver.until(lambda: board.why)
    assert board.why.explanation.text(["Ana", "Bran"], SOLUTION) in driver.text()
    driver.press("next")
    assert board.why is None
