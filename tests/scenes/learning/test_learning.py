"""The tutorial, the review, its puzzles, the daily deal and progress."""

import datetime
from dataclasses import replace
from types import SimpleNamespace

import pygame

from game import ai
from game.coach.lessons import LESSONS
from game.progress import daily
from game.rules import Rules, Square
from game.table.turns.placing import Placing
from tests.support import random_game, record_of


def test_the_tutorial_is_offered_until_it_is_taken_or_passed_over(driver):
    assert "New here?" in driver.text()
    driver.press("learn")
    driver.press("skip")
    assert (driver.where, "New here?" in driver.text()) == ("Menu", False)


def test_the_tutorial_is_played_to_its_end_with_wrong_moves_on_the_way(driver):
    driver.press("learn")
    nudged = set()
    for lesson in LESSONS:
        scene = driver.await_turn()
        position, game = scene.host.record.game.position, scene.host.record.game
        assert scene.lesson is lesson
        driver.click(scene.table.animator.grid(scene.table.layout, 0).rect(Square(0, 0)).center)
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
        for wrong in [move for move in position.legal_moves if not lesson.accepts(position, move)][:2]:
            driver.click(driver.aim(scene.live.turn, wrong)) if isinstance(scene.live.turn, Placing) else driver.press(
                str(wrong)
            )
            assert lesson.nudge in driver.text()
            nudged.add(lesson)
        assert scene.host.record.game == game
        driver.make(scene, scene.live.turn.suggested or lesson.solution(position))
        driver.until(lambda: "next" in driver.scene.form.controls)
        assert lesson.praise in driver.text()
        driver.press("next")
    assert nudged == {lesson for lesson in LESSONS if lesson.nudge}
    assert (driver.where, [player.level for player in driver.scene.host.record.players]) == (
        "Play",
        ["human", "peasant"],
    )
    assert not driver.scene.host.record.assisted


def test_the_lessons_show_what_they_say():
    by_title = {lesson.title: lesson for lesson in LESSONS}

    def solved(title):
        game = by_title[title].game()
        return game.position, game.play(by_title[title].solution(game.position)).position

    before, after = solved("Squares × crowns")
    assert after.scores[0].regions - before.scores[0].regions == 4
    assert solved("Five by five")[0].kingdoms[0].bounds.width == 5
    assert solved("When nothing fits")[1].discards[0] == (12,)
    assert (
        solved("Fill every square")[1].scores[0].harmony,
        solved("Fill every square")[1].scores[0].middle_kingdom,
    ) == (5, 10)
    assert solved("The price of a crown")[1].next_row[-1].domino.crowns == 3
    assert solved("Fill every square")[1].ranks[0] == 1
    for lesson in LESSONS:
        position, ghost = lesson.game().position, lesson.first_ghost()
        assert not ghost or (ghost in position.legal_moves and not lesson.accepts(position, ghost))


def test_a_review_fills_in_and_its_costliest_moment_can_be_tried_again(driver):
    record = record_of(random_game(Rules(2), 1), ["human", "random"])
    driver.go.review(record)
    review = driver.scene
    driver.until(lambda: "costliest-0" in review.form.controls)
    driver.press("costliest-0")
    grade = review.review.grade_at(review.index)
    assert "Better" in driver.text()
    driver.press("try")
    assert not review.work.is_busy
    for answer, fault in ((grade.played, True), (grade.best, False)):
        driver.make(puzzle := driver.await_turn(), answer)
        driver.settle()
        assert puzzle.grade.verdict.is_fault is fault
        driver.press("again" if fault else "play-on")
    host = driver.scene.host
    assert (driver.where, host.record.assisted, host.record.game.moves[grade.index]) == ("Play", True, grade.best)


def test_a_click_on_the_chart_goes_to_that_move(driver):
    game = random_game(Rules(2), 1)
    driver.go.review(record_of(game))
    review = driver.scene
    chart = review.form.controls["chart"].rect
    driver.click((chart.right - 4, chart.centery))
    assert review.table.animator.snapshot.position == game.positions[-2]


def test_the_daily_deal_counts_the_first_try_and_copies_its_result(driver, monkeypatch):
    choose = ai.choose
    monkeypatch.setattr(ai, "choose", lambda position, level, seed, **more: choose(position, "greedy", seed))
    driver.press("daily")
    driver.press("play")
    while driver.await_turn():
        driver.key(pygame.K_RETURN)
    driver.frame(100)
    driver.settle()
    driver.library.flush()
    status = daily.daily_status(datetime.date.today())
    assert f"Monarch scores {status.par} " in driver.text()
    driver.press("share")
    assert pygame.scrap.get_text().splitlines() == daily.share_text(status).splitlines()
    driver.press("menu")
    driver.press("daily")
    driver.press("play")
    assert driver.scene.host.record.assisted


def test_a_run_of_wins_suggests_the_next_level(driver):
    game = random_game(Rules(2), 1)
    levels = ["human" if rank == 1 else "squire" for rank in game.position.ranks]
    records = [replace(record_of(game, levels), id=f"g{day}", started=f"2026-01-0{day}") for day in (1, 2, 3)]
    for record in records:
        driver.library.save(record)
    driver.go.play(records[-1])
    driver.frame(100)
    driver.settle()
    driver.press("suggestion")
    assert {player.level for player in driver.scene.seating.players} == {"human", "knight"}


def test_a_daily_sheet_left_open_past_midnight_deals_the_new_day(driver, monkeypatch):
    driver.press("daily")
    tomorrow = datetime.date.today() + datetime.timedelta(1)
    monkeypatch.setattr(
        "game.scenes.menus.daily.datetime", SimpleNamespace(date=SimpleNamespace(today=lambda: tomorrow))
    )
    driver.frame()
    driver.press("play")
    assert driver.scene.host.record.daily == tomorrow.isoformat()
