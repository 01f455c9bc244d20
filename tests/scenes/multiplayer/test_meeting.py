"""Opening a table, and finding one."""

import socket
from dataclasses import replace

import pygame
import pytest

from game.net.protocol.errors import Problem
from game.net.protocol.table_state import ConnectionStatus, Visitor
from game.play.setup.new_game import Setup
from game.rules import Player, Rules
from game.scenes.multiplayer.parts.error_texts import problem_text
from game.scenes.multiplayer.parts.shared_texts import refusal_words
from game.storage import writer_thread
from game.storage.settings import Settings
from tests.net.mock_router import OUTSIDE, MockRouter
from tests.scenes.multiplayer.friends import FRIEND, client_of, nearby, open_table, start_game


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def is_listening(place):
    host, _colon, port = place.addresses[0].rpartition(":")
    with socket.socket() as probe:
        return probe.connect_ex((host, int(port))) == 0


def test_no_socket_is_opened_until_the_player_hosts_or_joins(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *arguments, **options: opened.append(arguments))
    driver.press("games")
    driver.settle()
    driver.go.setup()
    driver.press("seat-1")
    driver.press("friend")
    driver.press("start")
    assert (driver.where, opened) == ("Hosting", [])


def test_with_nobody_at_this_computer_its_screen_is_the_table(driver):
    driver.go.setup()
    driver.press("seat-0")
    driver.press("friend")
    assert "This screen shows the whole table" in driver.text()
    driver.press("start")
    assert driver.where == "Hosting" and {"name", "place-server"}.isdisjoint(driver.scene.form.controls)


def test_the_host_turns_one_away_lets_one_in_and_gives_a_seat_to_the_computer(driver, friends):
    host = open_table(driver, friends, Setup((Player("Ana"), FRIEND, FRIEND), Rules(3, row=3)))
    for name, answer in (("Stranger", "refuse"), ("Radu", "admit")):
        guest = friends.join(nearby(host), name)
        friends.until(driver, lambda: host.table.knocks)
        assert name in driver.text()
        assert driver.app.window.title == "Somebody wants to join · Kingdomino"
        driver.press(f"{answer}-{host.table.knocks[0].id}")
        friends.until(driver, lambda guest=guest: (guest.problem or guest.table) and not host.table.knocks)
    assert [client.status for client in friends.clients] == [ConnectionStatus.FAILED, ConnectionStatus.SEATED]
    assert "start" not in driver.scene.form.controls
    driver.press("fill-2")
    friends.until(driver, lambda: host.table.is_full)
    driver.key(pygame.K_RETURN)
    friends.until(driver, lambda: driver.where == "SharedPlay")
    assert [(p.is_here, p.is_elsewhere) for p in host.game.record.players] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_leaving_the_lobby_closes_the_port_and_leaves_nothing_to_continue(driver, friends):
    place = open_table(driver, friends).invitation.place
    assert is_listening(place)
    driver.press("back")
    driver.go.home()
    assert not is_listening(place)
    assert "continue" not in driver.scene.form.controls


def test_two_people_join_a_listed_table_with_one_click(driver, friends):
    host = friends.host(driver, Setup((Player("Radu"), FRIEND, FRIEND), Rules(3, row=3)))
    friends.network.tables = (nearby(host),)
    driver.press("friends")
    driver.press("join")
    driver.post(pygame.TEXTINPUT, text="Ana")
    driver.press("add")
    assert "Radu's table" in driver.text()
    driver.press(f"table-{host.table.id}")
    friends.until(driver, lambda: host.table.knocks and "let you in" in driver.text())
    assert not friends.network.is_watched
    host.admit(host.table.knocks[0].id, True)
    friends.until(driver, lambda: driver.where == "Lobby")
    assert client_of(driver).seats == {1, 2}
    assert client_of(driver).table.players[1].name == driver.settings.player.name == "Ana"
    host.leave()
    friends.until(driver, lambda: driver.where == "Trouble")
    assert "closed the table" in driver.text()


def test_a_server_is_pasted_once_and_its_invitation_seats_a_friend(driver, friends, url, clipboard, notices):
    clipboard.append(f"Our server:\n{url}\nEnjoy!")
    driver.press("friends")
    driver.press("join")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    driver.press("use")
    writer_thread.wait()
    assert Settings.load(notices).server == str(url)
    host = open_table(driver, friends)
    assert not host.saved_seat.is_hosted_here
    driver.press("invitation")
    assert clipboard[-1] == str(host.invitation)
    driver.press("back")
    driver.press("continue")
    friends.until(driver, lambda: driver.where == "Lobby")


def test_an_invitation_that_fails_says_why_and_what_to_try(driver, friends, clipboard):
    host = friends.host(driver)
    driver.press("friends")
    driver.press("join")
    clipboard.append("hello")
    driver.press("paste")
    assert "use" not in driver.scene.form.controls and "no invitation in this text" in driver.text()
    clipboard.append(str(host.invitation)[:-20])
    driver.press("paste")
    assert "use" not in driver.scene.form.controls and "cut short" in driver.text()
    for invitation, where in ((replace(host.invitation, code="0" * 16), "Trouble"), (host.invitation, "Lobby")):
        clipboard.append(f"Come and play! {invitation}")
        driver.press("paste")
        driver.press("use")
        friends.until(driver, lambda where=where: driver.where == where)
        if where == "Trouble":
            assert "That table is not open" in driver.text()
            assert "new invitation" in driver.text()
            driver.press("cancel")


def sit_down_and_go_home(driver, friends, host):
    driver.go.multiplayer.join(host.invitation, [Visitor("Ana", "king")])
    friends.until(driver, lambda: driver.where == "Lobby")
    saved_seat = client_of(driver).saved_seat
    assert "so you have another" in driver.text()
    assert "invitation" not in driver.scene.form.controls
    driver.go.home()
    return saved_seat


def test_join_leads_back_to_a_seat_and_its_name_is_offered_for_hosting(driver, friends):
    saved_seat = sit_down_and_go_home(driver, friends, friends.host(driver))
    driver.press("friends")
    driver.press("join")
    driver.until(lambda: "Back to Radu's table" in driver.text())
    driver.press(f"back-{saved_seat.id}")
    friends.until(driver, lambda: driver.where == "Lobby")
    driver.settings.remember(Player("Ana"))
    assert open_table(driver, friends, Setup((Player(""), FRIEND), Rules(2))).table.players[0].name == "Ana"


def test_the_menu_offers_the_invitation_while_somebody_is_away(driver, friends, clipboard):
    [guest] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), Rules(2), first=1))
    driver.go.multiplayer.table_menu()
    assert "Copy the invitation" not in driver.text()
    guest.close()
    friends.until(driver, lambda: "invitation" in driver.scene.form.controls)
    driver.press("invitation")
    assert clipboard[-1] == str(guest.invitation)


def test_pasting_an_invitation_again_leads_back_to_the_same_seat(driver, friends):
    host = friends.host(driver, Setup((Player("Radu"), FRIEND, FRIEND), Rules(3, row=3)))
    for _paste in range(2):
        driver.go.multiplayer.join(host.invitation, [Visitor("Ana")])
        friends.until(driver, lambda: driver.where == "Lobby")
        assert client_of(driver).seats == {1}
        driver.go.home()


@pytest.mark.parametrize(
    ("server", "words"),
    [
        ("kingdomino://192.168.1.5:28318/" + "0" * 26, "on the server's network or VPN"),
        ("kingdomino://example.org:28318/" + "0" * 26, "from anywhere"),
        ("ws://192.168.1.5:28316", "not encrypted"),
        ("ws://127.0.0.1:28316", "only on this computer"),
    ],
)
def test_a_servers_address_is_described_by_who_can_reach_it(driver, clipboard, server, words):
    driver.go.multiplayer.hosting(Setup((Player("Ana"), FRIEND), Rules(2)))
    driver.press("place-server")
    clipboard.append(f"{server}/{'A' * 16}")
    driver.press("paste")
    assert words in driver.text()


def test_a_host_is_told_why_the_router_cannot_help_and_gets_the_invitation_once_it_can(
    driver, friends, clipboard, monkeypatch
):
    (router := MockRouter(monkeypatch)).outside = "100.64.0.2"
    driver.go.multiplayer.hosting(Setup((Player("Ana"), FRIEND), Rules(2)))
    driver.press("place-far")
    driver.press("open")
    friends.until(driver, lambda: driver.where == "RouterTrouble")
    assert all(words in driver.text() for words in ("behind another router", "your friend open", "VPN", "server"))
    driver.press("ok")
    assert driver.where == "Lobby" and "cannot get through your router" in driver.text()
    router.outside = OUTSIDE
    friends.until(driver, lambda: "friends anywhere" in driver.text())
    driver.press("invitation")
    assert f",{OUTSIDE}:" in clipboard[-1]
    driver.press("back")
    driver.app.data.saved_seats.settle()
    assert router.mappings == {}


@pytest.mark.parametrize("where", ["Waiting", "Trouble"])
def test_a_table_that_was_closed_in_ones_absence_can_be_left(driver, friends, url, where):
    host = friends.host(driver, server=url if where == "Trouble" else None)
    sit_down_and_go_home(driver, friends, host)
    driver.app.data.saved_seats.settle()
    host.leave()
    assert host.wait_closed()
    driver.press("continue")
    friends.until(driver, lambda: driver.where == where and "leave" in driver.scene.form.controls)
    driver.press("leave")
    if where == "Waiting":  # For all that the guest knows, it may come back.
        driver.press("agree")
    assert (driver.where, driver.app.data.saved_seats.refresh()) == ("Menu", [])


def test_every_problem_that_a_player_can_meet_has_words_of_its_own():
    of_a_move = {Problem.NOT_YOUR_TURN, Problem.WRONG_INDEX, Problem.ILLEGAL_MOVE}
    unworded = {each for each in Problem if problem_text(each) is problem_text(None) and not refusal_words(each)}
    assert unworded == of_a_move | {Problem.BAD_MESSAGE, Problem.NO_INVITATION}
