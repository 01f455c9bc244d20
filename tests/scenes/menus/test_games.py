"""Saved games as the player meets them."""

import sys
import threading
from dataclasses import replace

import pygame
import pytest

from game.commands.common.cli_errors import Failure
from game.commands.common.launch_window import launched
from game.play.setup.new_game import DEFAULT_SETUP, Setup, new_record
from game.rules import DealCode, Dynasty, Player, Record, Rules
from game.table.table_view import Table
from tests.games import listed
from tests.scenes.driver import Driver, driving, game_at_placement
from tests.support import random_game, record_of


def open_games(driver):
    driver.go.home()
    driver.press("games")
    driver.settle()


def test_continue_resumes_at_exactly_that_point_in_a_later_run():
    with driving() as driver:
        driver.sit_down(game_at_placement())
        driver.key(pygame.K_RETURN)
        left = driver.scene.host.record.game
    with driving() as driver:
        driver.press("continue")
        assert driver.scene.host.record.game == left


def test_a_new_game_keeps_the_unfinished_one_and_deleting_asks_first(driver):
    driver.sit_down(game_at_placement())
    driver.go.home()
    driver.press("new")
    driver.press("start")
    open_games(driver)
    driver.press("more-1")
    driver.press("delete")
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert len(listed(driver.game_queries)) == 2
    driver.press("more-1")
    driver.press("delete")
    driver.press("agree")
    driver.settle()
    assert "more-1" not in driver.scene.form.controls


def test_a_replay_steps_scrubs_and_is_taken_over(driver):
    game = random_game(Rules(), 1)
    driver.game_store.save(replace(record_of(game, ["random"] * 4), id="one"))
    open_games(driver)
    driver.press("more-0")
    driver.press("replay")
    driver.until(lambda: driver.scene.study.node.moves == 3)
    driver.press("next")
    assert (driver.scene.table.position, driver.scene.is_watching) == (game.positions[4], False)
    chart = driver.scene.form.controls["chart"].rect
    driver.click((chart.centerx + 22, chart.centery))
    assert driver.scene.table.position == game.positions[48]
    driver.press("more")
    driver.press("take-over")
    driver.press(f"seat-{game.positions[48].seat}")
    host = driver.scene.host
    assert (host.record.game, host.record.assisted, driver.scene.live.view.is_to_move) == (game.until(48), True, True)


def test_taking_over_an_unfinished_game_marks_it_too(driver):
    driver.sit_down(game_at_placement())
    open_games(driver)
    driver.press("more-0")
    driver.press("replay")
    driver.press("more")
    driver.press("take-over")
    assert [summary.assisted for summary in listed(driver.game_queries)] == [True, True]


def test_a_broken_name_from_a_shared_game_is_cleaned_and_a_code_keeps_the_person(driver):
    players = (Player("Bran", "knight"), Player("Radu", "knight"), Player("A\ud800b\x00"))
    driver.go.setup(Setup(players, Rules(3)))
    assert "Ab" in driver.text()
    driver.press("more")
    driver.press("code")
    driver.post(pygame.TEXTINPUT, text=str(DealCode(Rules(2), 1)))
    driver.press("done")
    assert [player.name for player in driver.scene.seating.players] == ["Mircea", "Ab"]


def test_an_exported_game_opens_when_it_is_dropped_on_the_window(driver, home):
    driver.sit_down(game := game_at_placement())
    open_games(driver)
    driver.press("more-0")
    driver.press("export")
    [path] = home.rglob("*.kingdomino")
    driver.post(pygame.DROPFILE, file=str(path))
    assert driver.scene.host.record.game == game


def test_a_dropped_file_that_is_no_game_says_why_and_loses_nothing(driver, tmp_path):
    scene = driver.sit_down(game_at_placement())
    (path := tmp_path / "{0}%s.json").write_text('{"format": "kingdomino-game", "version": 9}')
    driver.post(pygame.DROPFILE, file=str(path))
    assert "newer version" in driver.text()
    driver.press("close")
    assert driver.scene is scene


def test_a_deal_code_is_copied_pasted_and_checked(driver):
    code = DealCode(Rules(2, 7, harmony=False), 77)
    driver.go.play(new_record(DEFAULT_SETUP, code))
    driver.press("menu")
    driver.press("code")
    driver.press("leave")
    driver.press("new")
    driver.press("more")
    driver.press("code")
    driver.post(pygame.TEXTINPUT, text="2222-2222")
    driver.press("done")
    driver.press("start")
    assert "typing slip" in driver.text()
    driver.press("close")
    driver.shortcut(pygame.K_v)
    driver.press("start")
    assert (driver.scene.host.record.game.deal, driver.scene.host.record.game.rules) == (code.deal, code.rules)


def test_the_score_screen_saves_a_picture(driver, home):
    driver.sit_down(random_game(Rules(), 1))
    driver.frame(100)
    driver.press("share")
    driver.press("picture")
    [path] = home.rglob("*.png")
    assert pygame.image.load(path).size == (1920, 1080)


def test_a_failing_disk_is_told_and_play_goes_on(home):
    home.mkdir()
    (home / "games").write_text("a file, where the folder should be")
    with driving() as driver:
        driver.sit_down(game := game_at_placement())
        driver.until(lambda: "Your saved games cannot be read" in driver.text(), step=0.1)
        driver.until(lambda: "Nothing can be saved" in driver.text(), step=0.1)
        driver.key(pygame.K_RETURN)
        assert len(driver.moves) == len(game.moves) + 1


def test_an_unexpected_exception_saves_the_game_and_says_where_the_log_is(home, monkeypatch):
    shown, game = [], game_at_placement()
    monkeypatch.setattr("game.system.window.show_message", lambda title, text: shown.append(text))
    with pytest.raises(Failure), launched((1366, 768), "en") as app:
        driver = Driver(app, draws=False)
        driver.sit_down(game)
        monkeypatch.setattr(Table, "animate", lambda *args, **options: 1 / 0)
        driver.key(pygame.K_RETURN)
    [log], [save] = (home / "logs").iterdir(), (home / "games").iterdir()
    assert str(log) in shown[0]
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert len(Record.from_bytes(save.read_bytes()).game.moves) == len(game.moves) + 1


def test_taking_over_on_an_opponents_move_asks_which_seat_and_leaves_the_opponent(driver):
    game = random_game(Rules(2), 1)
    levels = ["duke" if seat == game.positions[0].seat else "human" for seat in range(2)]
    driver.go.learn.study(record_of(game, levels), 0)
    driver.press("more")
    driver.press("take-over")
    assert driver.where == "SeatChoice"
    driver.key(pygame.K_RETURN)
    assert [player.level for player in driver.scene.host.record.players] == levels


def test_reviewing_an_unfinished_friendly_game_marks_it_without_a_question(driver):
    driver.sit_down(game_at_placement(4))
    open_games(driver)
    driver.press("more-0")
    driver.press("review")
    assert (driver.where, [game.assisted for game in listed(driver.game_queries)]) == ("Study", [True])


def test_while_saving_fails_a_sign_stays_up_and_quitting_asks(home):
    home.mkdir()
    (home / "games").write_text("a file, where the folder should be")
    with driving() as driver:
        driver.sit_down(game_at_placement())
        driver.game_store.flush()
        for _ in range(3):
            driver.frame(60)
        assert "Not saved" in driver.text()
        driver.press("menu")
        assert "is saved" not in driver.text()
        for _ in range(2):
            driver.post(pygame.QUIT)
        assert (driver.app.go.quitting, "Quit without saving?" in driver.text()) == (False, True)
        driver.press("cancel")
        (home / "games").unlink()
        driver.post(pygame.QUIT)
        driver.frame()
        assert (driver.app.go.quitting, "Not saved" in driver.text()) == (True, False)


def test_the_windows_thread_never_touches_the_players_folder(driver, home):
    touched, window = [], threading.get_ident()

    def watch(event, arguments):
        if (
            watching
            and threading.get_ident() == window
            and event in ("open", "os.scandir", "os.mkdir", "os.remove", "sqlite3.connect")
        ):
            touched.extend([(event, arguments[0])] * str(arguments[0]).startswith(str(home)))

    watching = True
    sys.addaudithook(watch)
    try:
        driver.sit_down(random_game(Rules(2), 1, 47), dynasty=Dynasty("d", 1))
        driver.key(pygame.K_RETURN)
        driver.until(lambda: "next" in driver.scene.form.controls)
        route = (
            "share picture cancel review back next menu leave continue menu leave daily play menu leave settings muted"
        )
        route += " close records back games file close more-1 export cancel more-0 delete agree open-0"
        for key in route.split():
            driver.press(key)
            driver.until(lambda: driver.where == "Study" or not driver.scene.is_busy)
    finally:
        watching = False
    assert (driver.where, touched) == ("Play", [])


def test_the_list_shows_levels_and_head_starts(driver):
    players = (Player("Ana", head_start=15), Player("", "duke"))
    driver.game_store.save(new_record(Setup(players, Rules(2))))
    open_games(driver)
    assert "15 Head start +15 Ana 0 Duke Tudor" in driver.text()


def test_a_friends_nameless_win_is_not_called_the_players_own(driver, tmp_path):
    game = random_game(Rules(2), 1)
    players = tuple(Player("Player") if rank == 1 else Player("Bran", "peasant") for rank in game.position.ranks)
    (path := tmp_path / "friend.json").write_bytes(Record(game, players).to_bytes())
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame(100)
    assert "Player wins!" in driver.text()
    open_games(driver)
    assert ("From elsewhere" in driver.text(), "You" in driver.text()) == (True, False)


def test_a_disk_that_recovers_gets_the_game_without_another_move(home):
    home.mkdir()
    (home / "games").write_text("a file, where the folder should be")
    with driving() as driver:
        driver.sit_down(game_at_placement())
        driver.until(lambda: "Not saved" in driver.text())
        (home / "games").unlink()
        driver.until(lambda: "Not saved" not in driver.text())
        assert len(list((home / "games").iterdir())) == 1
