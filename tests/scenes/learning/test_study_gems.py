"""Gems on the study screen and in puzzles."""

from dataclasses import replace

from game.coach import Grade, Verdict
from game.coach.review import review_file
from game.rules import Phase, Rules, SetGem
from game.table.coaching.move_value_labels import figure
from tests.scenes.learning.test_study import await_values, open_board
from tests.scenes.test_layout import check_layout, each_look
from tests.support import random_game, record_of

GAME = random_game(Rules(2, treasures=True), 0)
RECORD = replace(record_of(GAME, ["human", "human"]), id="gems")
INDEX = [n for n, at in enumerate(GAME.positions) if at.phase is Phase.GEM][-1]
AT = GAME.positions[INDEX]
BEST = max(AT.legal_moves, key=lambda move: (move != GAME.moves[INDEX], AT.play(move).scores[AT.mover].total))


def keep_a_review():
    """Stores a review in which only the last gem is a mistake."""
    grades = [
        Grade(n, GAME.positions[n].mover, move, move, 0, Verdict.BEST, (0, 0), (0.5, 0.5))
        for n, move in enumerate(GAME.moves)
    ]
    grades[INDEX] = replace(grades[INDEX], best=BEST, lost=6, verdict=Verdict.MISTAKE)
    review_file.save(GAME, grades)


def test_each_turn_of_a_gem_shows_its_loss_and_can_be_tried(driver):
    keep_a_review()
    board = open_board(driver, INDEX, RECORD)
    await_values(driver)
    worst = max((move for move in AT.legal_moves if move != GAME.moves[INDEX]), key=board.study.losses.__getitem__)
    driver.settle()
    driver.aim_gem(board.live.turn, worst)
    assert figure(-board.study.losses[worst]) in driver.text()
    driver.make(board, worst)
    assert board.study.is_in_variation
    assert board.study.node.position == board.host.record.game.position == GAME.until(INDEX).play(worst).position


def test_a_gem_is_solved_as_a_puzzle(driver):
    driver.go.learn.puzzle(RECORD, INDEX)
    driver.make(driver.await_turn(), BEST)
    driver.until(lambda: driver.scene.grade)
    assert isinstance(driver.scene.grade.best, SetGem)
    assert driver.scene.grade.played == BEST


def gem_screens(driver):
    keep_a_review()
    open_board(driver, INDEX, RECORD, trying=False)
    driver.settle()
    yield "study-played"
    driver.press("better")
    yield "study-better"
    driver.press("futures")
    driver.settle()
    yield "study-futures"
    driver.press("back")
    driver.press("try")
    await_values(driver)
    yield "study-trying"


@each_look
def test_the_screens_fit(look):
    check_layout(gem_screens, look)
