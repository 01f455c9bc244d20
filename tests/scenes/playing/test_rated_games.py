"""No route in the window avoids a rated loss, or shows a rated game's deck before its end."""

import io
import zipfile
from dataclasses import replace

import pygame
import pytest

from game.play.seat_controllers import ComputerController
from game.play.setup.new_game import Setup, new_record
from game.progress.rating.ratings import FIRST_RATING, ratings
from game.rules import DealCode, Player, Record, Rules
from game.services.backups import backup_bytes, read_backup, restore
from game.services.deleting_players import delete_player
from game.services.resigning import resign
from game.services.saved_games import delete_game
from game.services.start_game import claim_game
from game.storage.games import import_export
from game.storage.games.game_store import GameInUse
from tests.games import keep, listed, played
from tests.services.folders import person

ANA, RADU, KNIGHT = Player("Ana"), Player("Radu"), Player("", "knight")


def rated(*players):
    players = players or (ANA, KNIGHT)
    return new_record(Setup(players, Rules(len(players), row=Rules.usual_row(len(players))), first=0, rated=True))


def begin(driver, *players, moves=12):
    driver.go.play(played(rated(*players), moves))
    driver.game_store.flush()
    return driver.scene.host.record


def history(data, name="Ana"):
    household = data.profiles.stored()
    return ratings(data.game_queries.results(), household).get(household.named(name).id, [])


def has_one_loss(data, name="Ana"):
    return [step.rating < FIRST_RATING for step in history(data, name)] == [True]


def pause(driver):
    driver.scene.back()
    driver.frame()
    return driver.scene.form.controls


def test_a_rated_game_has_no_hint_no_undo_no_code_and_cannot_be_abandoned(driver):
    record = begin(driver)
    scene = driver.await_turn()
    moves = driver.moves
    driver.key(pygame.K_h)
    driver.shortcut(pygame.K_z)
    scene.host.undo()
    driver.settle()
    assert (driver.moves, scene.live.turn.hint, scene.host.record.assisted) == (moves, None, False)
    assert not {"hint", "undo", "redo"} & scene.form.controls.keys()
    assert {"resign", "abandon", "undo", "code"} & pause(driver).keys() == {"resign"}
    assert record.deal not in driver.text()


def test_a_friendly_game_gives_free_help_to_one_seat_and_can_be_abandoned(driver):
    driver.go.play(replace(rated(ANA, RADU), rated=False))
    scene = driver.await_turn()
    driver.press("hint")
    driver.settle()
    driver.frame(1)
    assert (driver.scene, scene.host.record.assisted, scene.host.record.helped) == (scene, False, {0})
    assert "code" in pause(driver)
    driver.press("abandon")
    driver.press("agree")
    driver.settle()
    assert (driver.where, listed(driver.game_queries)) == ("Menu", [])


@pytest.mark.parametrize("level", ["peasant", "knight", "monarch"])
@pytest.mark.parametrize("moves", [0, 12, 45])
def test_resigning_is_a_loss_that_outlasts_the_game(level, moves, driver):
    record = begin(driver, ANA, Player("", level), moves=moves)
    pause(driver)
    driver.press("resign")
    driver.press("agree")
    driver.settle()
    assert (driver.where, driver.scene.record.ranks, has_one_loss(driver.app.data)) == ("Scoring", (2, 1), True)
    before = history(driver.app.data)
    delete_game(driver.app.data, record.id)
    assert (listed(driver.game_queries), history(driver.app.data)) == ([], before)


def test_a_knight_finishes_the_seat_while_the_others_play_on(driver):
    begin(driver, ANA, RADU, KNIGHT)
    layout = driver.scene.table.layout
    pause(driver)
    driver.press("resign")
    driver.press("seat-0")
    driver.press("agree")
    driver.settle()
    host = driver.scene.host
    assert (driver.scene.table.cast[0].name, driver.scene.table.layout) == ("Ana (computer)", layout)
    assert (host.people, host._match.controllers[0]) == ({1}, ComputerController("knight"))
    finished = keep(driver.game_store, played(host.record))
    stored = Record.from_bytes(finished.to_bytes())
    assert (stored.resigned, stored.ranks[0], min(stored.ranks)) == (finished.resigned, 3, 1)
    assert has_one_loss(driver.app.data)


def test_deleting_an_unfinished_game_is_a_loss_for_all_its_people(data):
    record = keep(data.game_store, played(claim_game(data, rated(ANA, RADU)), 12))
    delete_game(data, record.id)
    assert (listed(data.game_queries), has_one_loss(data), has_one_loss(data, "Radu")) == ([], True, True)


def test_starting_another_asks_and_is_then_a_loss(driver):
    first = begin(driver)
    driver.go.home()
    driver.go.play(rated())
    driver.press("cancel")
    driver.settle()
    assert (driver.scene.host.record.id, history(driver.app.data)) == (first.id, [])
    driver.go.home()
    driver.go.play(second := rated())
    driver.press("agree")
    driver.settle()
    assert (driver.scene.host.record.id, has_one_loss(driver.app.data)) == (second.id, True)


@pytest.mark.parametrize("other", [replace(rated(), rated=False), rated(RADU, KNIGHT)], ids=["friendly", "Radu's"])
def test_other_games_leave_it_waiting(other, driver):
    begin(driver)
    driver.go.play(other)
    assert (driver.scene.host.record.id, history(driver.app.data)) == (other.id, [])


@pytest.mark.parametrize("route", ["review", "analysis", "branch"])
def test_it_cannot_be_studied_or_taken_over_before_its_end(route, driver):
    record = begin(driver)
    driver.go.home()
    {
        "review": lambda: driver.go.learn.study(record),
        "analysis": lambda: driver.go.learn.study(record, 3),
        "branch": lambda: driver.go.branch(record, record),
    }[route]()
    assert (driver.where, driver.scene.title) == ("Dialog", "This game is not over")


def test_neither_an_export_nor_a_backup_has_its_deck(data, tmp_path):
    record = keep(data.game_store, played(claim_game(data, rated()), 12))
    with pytest.raises(PermissionError, match="once it is over"):
        import_export.export(record, tmp_path)
    copy = Record.from_bytes(zipfile.ZipFile(io.BytesIO(backup_bytes(data))).read(f"games/{record.id}.json"))
    assert (set(copy.game.deal.deck), copy.deal, copy.ai_seed) == (record.game.position.seen, None, None)


@pytest.mark.parametrize("moves", [0, 12])
def test_opening_its_own_file_only_resumes_it(moves, driver):
    record = begin(driver, moves=moves)
    driver.go.home()
    driver.go.open_file(driver.game_store.folder.path(record.id))
    assert (driver.scene.host.record.id, driver.scene.host.record.rated) == (record.id, True)


def test_a_backup_cannot_undo_a_loss(data, tmp_path):
    record = keep(data.game_store, played(claim_game(data, rated()), 12))
    (backup := tmp_path / "backup.zip").write_bytes(backup_bytes(data))
    delete_game(data, record.id)
    before = history(data)
    restore(data, read_backup(backup), bring_back=False)
    assert listed(data.game_queries) == []
    keep(data.game_store, record)  # As when an old copy of the folder is copied back.
    again = keep(data.game_store, played(claim_game(data, record)))
    assert (again.rated, history(data), data.game_store.rated_in_play()) == (False, before, [])


def test_a_second_window_can_neither_copy_nor_delete_nor_resign_it(data, start_copy):
    record, other = keep(data.game_store, played(claim_game(data, rated()), 12)), start_copy()
    for attempt in (claim_game, lambda it, game: delete_game(it, game.id), lambda it, game: resign(it, game, [0])):
        with pytest.raises(GameInUse):
            attempt(other, record)
    assert [game.id for game in listed(data.game_queries)] == [record.id]


def test_an_older_state_of_it_takes_no_move_back(data):
    older = played(claim_game(data, rated()), 6)
    latest = keep(data.game_store, played(older, 12))
    assert claim_game(data, older) == latest


def test_only_a_fresh_deal_is_rated(driver):
    assert not new_record(Setup((ANA, KNIGHT), Rules(2), rated=True), DealCode(Rules(2), 5)).rated
    driver.go.setup(Setup((ANA, KNIGHT), Rules(2), rated=True))
    driver.settle()
    driver.scene.deal.set_text(str(DealCode(Rules(2), 5)))
    driver.press("start")
    driver.settle()
    assert driver.scene.host.record.rated is False


def test_a_game_that_version_2_rated_stays_rated_when_it_is_deleted(data):
    keep(data.game_store, old := replace(played(rated()), rated=None))
    data.profiles.household()
    [step] = history(data)
    delete_game(data, old.id)
    assert history(data) == [step]


def test_a_key_pressed_as_the_window_opens_does_not_cancel_a_file(driver, tmp_path):
    path = import_export.export(replace(played(rated(), 12), rated=False), tmp_path)
    driver.app.go.open_file(path)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, scancode=0))
    driver.settle()
    assert driver.where == "Play"


def test_deleting_and_restoring_the_player_does_not_cancel_the_loss(data, tmp_path):
    ana = person(data, "Ana")
    (backup := tmp_path / "backup.zip").write_bytes(backup_bytes(data))
    keep(data.game_store, played(claim_game(data, rated(ana, KNIGHT)), 12))
    delete_player(data, ana.profile)
    restore(data, read_backup(backup), bring_back=True)
    assert has_one_loss(data)


def test_one_of_two_people_cannot_delete_their_game_but_can_give_it_up(driver):
    begin(driver, ANA, RADU)
    driver.go.home()
    for key in ("games", "more-0"):
        driver.press(key)
        driver.settle()
    assert "delete" not in driver.scene.form.controls
    for key in ("resign", "seat-1", "agree"):
        driver.press(key)
    assert (driver.scene.record.ranks, has_one_loss(driver.app.data, "Radu")) == ((1, 2), True)
