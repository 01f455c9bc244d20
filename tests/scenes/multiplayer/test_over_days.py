"""Tables that outlast an evening: the main menu's news, rematches, ratings and a host who has lost moves."""

import shutil
from dataclasses import replace

import pygame
import pytest

from game.net.protocol.table_state import ConnectionStatus, Visitor
from game.play.setup.new_game import Setup
from game.rules import Player, Rules
from game.scenes.multiplayer.parts import host_wakefulness
from game.services.deleting_players import delete_player
from tests.net.tables import port_of, running_server
from tests.scenes.multiplayer.friends import FRIEND, client_of, open_table, start_game
from tests.scenes.multiplayer.test_shared_table import SHORT, finish, moves_of


def on_server(driver, url):
    driver.settings.server, driver.settings.hosts_on_server = str(url), True


def test_the_main_menu_tells_of_a_full_lobby_and_then_of_a_turn(driver, friends, url):
    on_server(driver, url)
    invitation = open_table(driver, friends, Setup((Player("Ana"), FRIEND), Rules(2), first=1)).invitation
    driver.go.home()
    radu = friends.join(invitation)
    friends.until(driver, lambda: "Everyone is here" in driver.text(), 2)
    driver.press("waiting")
    friends.until(driver, lambda: driver.app.window.title == "Everyone is here · Kingdomino")
    driver.press("start")
    friends.until(driver, lambda: driver.where == "SharedPlay")
    driver.go.home()
    driver.settle()
    assert "waiting" not in driver.scene.form.controls
    friends.play_until(driver, lambda: "Your turn" in driver.text())
    driver.press("waiting")
    friends.until(driver, lambda: driver.where == "SharedPlay")
    assert moves_of(client_of(driver)) == moves_of(radu)


def test_asking_for_a_rematch_and_leaving_keeps_the_seat(driver, friends, url):
    on_server(driver, url)
    [radu] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), SHORT, first=0))
    finish(driver, friends)
    driver.press("rematch")
    friends.until(driver, lambda: radu.table.seats[0].wants_more)
    driver.press("menu")
    radu.play_again()
    friends.until(driver, lambda: "Your turn" in driver.text(), 2)
    assert not radu.table.seats[0].is_minded and len(driver.game_queries.results()) == 1


def test_friends_play_again_at_home_with_no_invitation_and_keep_their_score(driver, friends):
    [radu] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), SHORT))
    finish(driver, friends)
    id = client_of(driver).saved_seat.id
    driver.press("menu")
    driver.settle()
    assert not {"continue", "waiting"} & set(driver.scene.form.controls)
    driver.press("friends")
    driver.press("played")
    driver.until(lambda: "1 win" in driver.text())
    driver.press(f"table-{id}")
    friends.until(driver, lambda: radu.status is ConnectionStatus.SEATED and radu.table.seats[0].wants_more)
    radu.play_again()
    friends.until(driver, lambda: driver.where == "SharedPlay")
    finish(driver, friends)
    ana_wins, radu_wins = (seat.wins for seat in client_of(driver).table.seats)
    friends.until(driver, lambda: f"Games won: Ana {ana_wins}, Radu {radu_wins}" in driver.text())
    assert ana_wins + radu_wins >= 2
    profile = driver.scene.record.players[0].profile
    driver.press("menu")
    driver.settle()
    delete_player(driver.app.data, profile)
    assert driver.app.data.saved_seats.all_seats() == []


@pytest.mark.parametrize("answer", ["agree", "cancel"])
def test_a_guest_chooses_whether_a_table_is_rated(driver, friends, answer):
    host = friends.host(driver, Setup((Player("Radu"), FRIEND), Rules(2), first=0, rated=True))
    driver.go.multiplayer.join(host.invitation, [Visitor("Ana")])
    friends.until(driver, lambda: "Play rated games?" in driver.text())
    driver.press(answer)
    friends.until(driver, lambda: host.table.is_full and host.table.rated is (answer == "agree"))
    host.start()
    friends.play_until(driver, lambda: driver.where == "SharedPlay" and moves_of(client_of(driver)))
    assert ("Rated game" in driver.text()) is (answer == "agree")
    host.leave()
    friends.until(driver, lambda: driver.where == ("Scoring" if answer == "agree" else "Trouble"))
    driver.game_store.flush()
    [game] = driver.game_queries.listing(0, 5, None, lambda *_progress: None).games
    assert (game.finished, game.rated, game.ranks[1]) == (answer == "agree", answer == "agree", 1)


def test_the_host_offers_a_rated_table_and_is_warned_that_closing_it_is_a_loss(driver, friends):
    host = open_table(driver, friends, Setup((Player("Ana"), FRIEND), Rules(2), first=0, rated=True))
    radu = friends.join(host.invitation)
    friends.until(driver, lambda: radu.table and "Rated only if everyone agrees" in driver.text())
    radu.agree_to_rated(True)
    friends.until(driver, lambda: host.table.rated)
    driver.press("start")
    friends.until(driver, lambda: driver.where == "SharedPlay")
    driver.key(pygame.K_ESCAPE)
    driver.press("leave")
    assert "counts as a loss" in driver.text()
    driver.press("agree")
    friends.until(driver, lambda: radu.game and radu.game.record.is_over)
    driver.game_store.flush()
    [result] = driver.game_queries.results()
    assert (result.rated, result.resigned, radu.game.record.ranks) == (True, {0}, (2, 1))


def test_a_restored_backup_is_explained_and_the_player_may_go_on(driver, friends, home):
    with running_server(folder := home / "server") as url:
        on_server(driver, url)
        [radu] = start_game(driver, friends)
        shutil.copytree(folder, home / "backup")
        friends.play_until(driver, lambda: len(moves_of(client_of(driver))) > 2)
        radu.close()
    shutil.copytree(home / "backup", folder, dirs_exist_ok=True)
    with running_server(folder, port_of(url)):
        friends.until(driver, lambda: "The table has lost some moves" in driver.text())
        driver.press("agree")
        friends.until(driver, lambda: driver.where == "SharedPlay")
        assert moves_of(client_of(driver)) == ()


def test_a_backup_that_is_restored_at_a_new_address_needs_only_the_invitation(driver, friends, home):
    with running_server(folder := home / "server") as url:
        on_server(driver, url)
        [radu] = start_game(driver, friends)
        shutil.copytree(folder, home / "backup")
        friends.play_until(driver, lambda: len(moves_of(client_of(driver))) > 2)
        radu.close()
        driver.go.home()
    with running_server(home / "backup") as url:
        driver.go.multiplayer.join(replace(radu.invitation, place=url.place), [Visitor("Ana")])
        friends.until(driver, lambda: "The table has lost some moves" in driver.text())
        driver.press("agree")
        friends.until(driver, lambda: driver.where == "SharedPlay")
        assert (moves_of(client_of(driver)), client_of(driver).seats) == ((), {0})


def test_a_host_stays_awake_while_a_guest_is_there_and_somebody_has_moved_lately(driver, friends, monkeypatch):
    [radu] = start_game(driver, friends)
    awake = driver.app.go.multiplayer.session.wakefulness.awake
    assert awake.is_on
    with monkeypatch.context() as patch:
        patch.setattr(host_wakefulness, "AWAKE_SECONDS", 0)
        driver.frame()
        assert not awake.is_on
    friends.play_until(driver, lambda: moves_of(radu) and awake.is_on)
    radu.close()
    friends.until(driver, lambda: not awake.is_on)
