"""A creator who has no seat, and the requests that only a table at home accepts."""

from contextlib import ExitStack

import pytest

from tests.net.tables import Bare, running_server

ELSEWHERE = [{"name": "", "level": "human", "elsewhere": True}] * 2


@pytest.fixture
def table(home, request):
    with running_server(home / "server", is_home=getattr(request, "param", True)) as url, ExitStack() as stack:
        screen, *guests = clients = [Bare(url) for _client in range(3)]
        for client in clients:
            stack.callback(client.socket.close)
        code = screen.create(players=ELSEWHERE)["table"]
        for guest in guests:
            guest.join(code)
        yield clients


def test_it_starts_the_game_and_sees_what_a_guest_does_but_has_no_voice(table):
    screen, guest, _other = table
    assert screen.seated["seats"] == [] and "seat" not in screen.seated and "creator" not in guest.next("table")
    assert guest.ask("start")["code"] == "not_allowed"
    game = screen.ask("start")
    assert game == guest.next("game") and len(game["game"]["deck"]) == 4
    assert screen.ask("move", index=0, move=game["state"]["legal"][0])["code"] == "not_your_turn"
    assert screen.ask("say", phrase="hello")["code"] == "not_allowed"
    assert screen.ask("ask", question="mind", subject=0)["code"] == "not_allowed"


def test_the_last_seat_for_a_person_is_not_given_to_the_computer(table):
    screen = table[0]
    for seat in (0, 1):
        screen.send("remove", seat=seat)
        screen.next("seated")
    screen.send("fill", seat=0, level="peasant")
    assert screen.ask("fill", seat=1, level="peasant")["code"] == "not_allowed"
    assert [seat["presence"] for seat in screen.heard[-2]["seats"]] == ["present", "free"]


def test_only_the_creator_renames_others_and_only_before_the_start(table):
    screen, guest, _other = table
    assert guest.ask("rename", seat=1, name="Bad")["code"] == "not_allowed"
    assert screen.ask("rename", seat=4, name="Nobody")["code"] == "not_allowed"
    screen.send("rename", seat=0, name="Ioana", character="cat")
    screen.send("rename", seat=1, name="Mara", character="cat")
    players = screen.ask("start")["game"]["players"]
    assert [(each["name"], each["character"] == "cat") for each in players] == [("Ioana", True), ("Mara", False)]
    assert screen.ask("rename", seat=0, name="Late")["code"] == "not_allowed"


@pytest.mark.parametrize("table", [False], indirect=True)
def test_a_server_lets_nobody_rename_a_guest(table):
    assert table[0].ask("rename", seat=0, name="Ioana")["code"] == "not_allowed"


@pytest.mark.parametrize("table", [True, False], indirect=True)
def test_a_guest_corrects_their_own_name_until_the_start(table):
    screen, guest, _other = table
    guest.send("rename", seat=0, name="Tom")
    while screen.next("table")["seats"][0]["player"]["name"] != "Tom":
        pass
    assert screen.ask("start")["game"]["players"][0]["name"] == "Tom"
    guest.next("game")
    assert guest.ask("rename", seat=0, name="Late")["code"] == "not_allowed"
