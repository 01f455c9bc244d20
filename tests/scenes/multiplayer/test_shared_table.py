"""A game with friends elsewhere, from its first move to its rematch."""

import pygame

from game.net.client.client import Client
from game.net.protocol.replies import Said
from game.net.protocol.table_state import ConnectionStatus, Phrase, Visitor
from game.play.setup.game_copies import same_deal_again
from game.play.setup.new_game import Setup
from game.progress.profiles.household import Household
from game.progress.stats.player_stats import people
from game.rules import Player, Rules
from tests.scenes.driver import driving
from tests.scenes.multiplayer.friends import FRIEND, client_of, has_turn, move_at, start_game
from tests.support import random_game, record_of

SHORT = Rules(2, sudden_end=True)


def moves_of(client):
    return client.game.record.game.moves


def finish(driver, friends):
    driver.settings.motion = "none"
    friends.play_until(driver, lambda: driver.where == "Scoring")
    driver.frame(100)


def test_a_guests_whole_game_its_copy_and_a_rematch(driver, friends):
    host = friends.host(driver, Setup((Player("Radu"), FRIEND), SHORT))
    driver.go.multiplayer.joining()
    driver.post(pygame.TEXTINPUT, text="Ana")
    driver.scene.form.controls["line"].change(str(host.invitation))
    driver.frame()
    driver.scene.refresh()
    driver.press("use")
    friends.until(driver, lambda: host.table.is_full)
    host.start()
    friends.until(driver, lambda: driver.where == "SharedPlay")
    assert driver.scene.table.arrangement.sides[0] == (1,)
    assert not {"hint", "redo"} & set(driver.scene.form.controls)
    finish(driver, friends)
    record = driver.scene.record
    assert {"review", "rematch"} <= set(driver.scene.form.controls)
    assert (1, "good_company") in {(prize.seat, prize.trophy.key) for prize in driver.app.data.trophies.prizes(record)}
    [result] = driver.game_queries.results()
    assert {id: each.games for id, each in people([result], Household()).items()} == {Household().called("Ana").id: 1}
    assert [(p.name, p.level) for p in same_deal_again(record).players] == [("Mircea", "knight"), ("Ana", "human")]
    driver.go.help()
    host.play_again()
    friends.until(driver, lambda: "Radu wants to play again" in driver.text())
    assert driver.app.window.title == "Radu wants to play again · Kingdomino"
    host.play_again(False)
    friends.until(driver, lambda: driver.app.window.title == "Kingdomino")
    driver.go.back()
    driver.press("rematch")
    friends.until(driver, lambda: "Waiting for Radu" in driver.text())
    host.play_again()
    friends.until(driver, lambda: driver.where == "SharedPlay")
    assert driver.scene.game.record.id != record.id
    driver.go.play(record)
    driver.until(lambda: driver.where == "Scoring")
    driver.frame(100)
    assert {"again", "new"} & set(driver.scene.form.controls) == {"new"}


def test_a_dynasty_goes_on_at_its_table_and_never_alone(driver, friends):
    [radu] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), SHORT, dynasty=True))
    finish(driver, friends)
    driver.press("menu")
    assert driver.game_queries.latest_unfinished() is None
    driver.press("continue")
    friends.until(driver, lambda: driver.where == "Scoring" and radu.status is ConnectionStatus.SEATED)
    driver.frame(100)
    driver.press("rematch")
    friends.until(driver, lambda: radu.table.seats[0].wants_more)
    radu.play_again()
    friends.until(driver, lambda: driver.where == "SharedPlay")
    assert "Dynasty, game 2 of 3" in driver.text()


def test_ones_own_move_shows_before_the_host_answers_and_the_title_tells_the_turn(driver, friends, monkeypatch):
    start_game(driver, friends)
    friends.until(driver, lambda: has_turn(driver))
    assert driver.app.window.title == "Your turn · Kingdomino"
    with monkeypatch.context() as patch:
        patch.setattr(client_of(driver), "poll", lambda: False)
        move_at(driver)
        assert (len(driver.scene.live.view.moves), moves_of(client_of(driver))) == (1, ())
    friends.until(driver, lambda: driver.app.window.title == "Kingdomino")


def test_a_host_in_settings_stops_nobody(driver, friends):
    setup = Setup((Player("Ana"), FRIEND, Player("", "peasant")), Rules(3, row=3), first=2)
    [radu] = start_game(driver, friends, setup)
    friends.play_until(driver, lambda: moves_of(radu) and radu.saved_seat.is_my_turn)
    table, made = driver.scene, len(moves_of(radu))
    driver.key(pygame.K_ESCAPE)
    driver.press("settings")
    friends.play_until(
        driver, lambda: client_of(driver).saved_seat.is_my_turn and len(moves_of(client_of(driver))) > made
    )
    assert (driver.where, driver.app.window.title) == ("Settings", "Your turn · Kingdomino")
    driver.go.back()
    driver.press("resume")
    assert table.live.view.moves == moves_of(client_of(driver))


def test_phrases_go_both_ways(driver, friends):
    [radu] = start_game(driver, friends)
    radu.say(Phrase.GOOD_LUCK)
    friends.until(driver, lambda: "Good luck!" in driver.text())
    driver.button(pygame.CONTROLLER_BUTTON_Y)
    driver.press("thanks")
    friends.until(driver, lambda: Said(0, Phrase.THANKS) in radu.take_news())
    driver.frame(10)
    assert "Good luck!" not in driver.text()


def test_an_undo_needs_consent_from_either_side(driver, friends):
    [radu] = start_game(driver, friends)
    friends.play_until(driver, lambda: len(moves_of(radu)) >= 2 and radu.can_ask_undo and has_turn(driver))
    made = moves_of(client_of(driver))
    radu.ask_undo()
    friends.until(driver, lambda: "May Radu undo a move?" in driver.text())
    driver.key(pygame.K_ESCAPE)
    driver.press(f"no-{client_of(driver).table.vote.id}")
    friends.until(driver, lambda: "undo" in driver.scene.form.controls and not radu.table.vote)
    assert driver.scene.live.view.moves == made
    driver.press("undo")
    friends.until(driver, lambda: radu.table.vote and "Waiting for Radu…" in driver.text())
    radu.answer(radu.table.vote.id, False)
    friends.until(driver, lambda: "Radu said no." in driver.text() and not radu.table.vote)
    friends.until(driver, lambda: "undo" in driver.scene.form.controls)
    driver.press("undo")
    friends.until(driver, lambda: radu.table.vote)
    radu.answer(radu.table.vote.id, True)
    friends.until(driver, lambda: len(driver.scene.live.view.moves) < len(made) and has_turn(driver))


def test_the_computer_minds_an_absent_friends_seat_only_when_asked(driver, friends):
    [radu] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), Rules(2), first=1))
    radu.close()
    friends.until(driver, lambda: "mind" in driver.scene.form.controls)
    assert "Radu is away." in driver.text()
    driver.frame(10)
    assert (driver.scene.cues().heading, driver.scene.cues().thinking) == ("Waiting for Radu…", False)
    assert not moves_of(client_of(driver))
    driver.press("mind")
    assert "until they come back" in driver.text() and not client_of(driver).table.seats[1].is_minded
    driver.press("agree")
    friends.until(driver, lambda: has_turn(driver))
    assert "computer" in driver.text()
    friends.add("Radu", lambda: Client.resume(radu.saved_seat))
    friends.until(driver, lambda: "computer" not in driver.text())


def test_a_late_player_loses_one_turn(driver, friends):
    driver.settings.turn_clock = 1
    [radu] = start_game(driver, friends)
    friends.until(driver, lambda: radu.can_ask_for_stand_in(0) and "0:00" in driver.text())
    radu.ask_for_stand_in(0)
    friends.until(driver, lambda: moves_of(radu))
    assert not radu.table.seats[0].is_minded


def test_a_player_hands_their_own_seat_over_and_takes_it_back(driver, friends):
    [radu] = start_game(driver, friends)
    driver.key(pygame.K_ESCAPE)
    driver.press("hand-over")
    friends.until(driver, lambda: radu.table.seats[0].is_minded)
    friends.until(driver, lambda: "take-back" in driver.scene.form.controls)
    driver.press("take-back")
    friends.until(driver, lambda: not radu.table.seats[0].is_minded)


def test_continue_brings_the_host_back_after_a_restart(friends):
    with driving() as driver:
        [radu] = start_game(driver, friends)
        friends.play_until(driver, lambda: len(moves_of(radu)) >= 5)
    made = moves_of(radu)
    with driving() as driver:
        friends.until(driver, lambda: radu.status is ConnectionStatus.RECONNECTING)
        driver.press("continue")
        friends.until(driver, lambda: driver.where == "SharedPlay" and radu.status is ConnectionStatus.SEATED)
        assert driver.scene.live.view.moves[: len(made)] == made


def test_a_guest_waits_calmly_for_the_host(driver, friends):
    host = friends.host(driver, Setup((Player("Radu"), FRIEND), Rules(2), first=0))
    driver.go.multiplayer.join(host.invitation, [Visitor("Ana")])
    friends.until(driver, lambda: host.table.is_full)
    host.start()
    friends.until(driver, lambda: driver.where == "SharedPlay" and host.game)
    host.close()
    friends.until(driver, lambda: "You can play on when Radu's game answers." in driver.text())
    driver.frame(10)
    assert (driver.scene.cues().heading, driver.scene.cues().thinking) == ("Waiting for Radu…", False)
    assert host.wait_closed()
    driver.go.home()
    driver.press("continue")
    friends.until(driver, lambda: "Radu's game does not answer" in driver.text())
    friends.add("Radu", lambda: Client.resume(host.saved_seat))
    friends.until(driver, lambda: driver.where == "SharedPlay")


def test_games_shows_where_it_is_your_turn_and_can_give_a_seat_up(driver, friends, url):
    driver.settings.server, driver.settings.hosts_on_server = str(url), True
    [radu] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), Rules(2), first=1))
    saved_seat = client_of(driver).saved_seat
    driver.go.home()
    driver.press("games")
    driver.settle()
    assert "Waiting for Radu" in driver.text()
    friends.play_until(driver, lambda: "Your turn" in driver.text())
    driver.press(f"leave-{saved_seat.id}")
    driver.press("agree")
    friends.until(driver, lambda: radu.table.seats[0].is_minded and "open-0" in driver.scene.form.controls)
    assert driver.game_store.open(saved_seat.record.id).game.moves[:1] == moves_of(radu)[:1]
    assert f"table-{saved_seat.id}" not in driver.scene.form.controls


def test_a_game_that_ended_in_ones_absence_is_found_in_games(driver, friends, url):
    driver.settings.server, driver.settings.hosts_on_server = str(url), True
    [radu] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), SHORT, first=0))
    client_of(driver).hand_over()
    friends.until(driver, lambda: radu.table.seats[0].is_minded)
    driver.settings.checks_tables = False
    driver.go.home()
    friends.play_until(driver, lambda: radu.game.record.game.is_over)
    driver.press("games")
    driver.settle()
    assert driver.game_queries.results() == []
    driver.settings.checks_tables = True
    driver.until(lambda: "open-1" in driver.scene.form.controls)
    [result] = driver.game_queries.results()
    assert (result.had_help(0), driver.app.data.saved_seats.refresh()) == (True, [])
    driver.go.home()
    driver.until(lambda: "It ended while you were away" in driver.text())
    driver.press("waiting")
    driver.until(lambda: driver.where == "Scoring" and "the computer made" in driver.text())
    driver.go.home()
    driver.settle()
    assert "waiting" not in driver.scene.form.controls


def test_a_games_file_asks_before_it_takes_the_player_from_the_table(driver, friends, tmp_path):
    start_game(driver, friends)
    (path := tmp_path / "friend.kingdomino").write_bytes(record_of(random_game(Rules(), 1)).to_bytes())
    driver.post(pygame.DROPFILE, file=str(path))
    driver.press("cancel")
    assert driver.where == "SharedPlay"
    driver.post(pygame.DROPFILE, file=str(path))
    driver.press("agree")
    assert (driver.where, len(driver.app.data.saved_seats.refresh())) == ("Scoring", 1)
