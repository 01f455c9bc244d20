"""The server, as another program meets it."""

import json
import os
import random
import socket
import threading
import time

import pytest
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus

from game import ai
from game.net.protocol import limits
from game.net.protocol.replies import read_reply
from game.net.server import opponent_pool
from game.net.server.client_socket import ClientSocket
from game.net.server.table_store import TableStore
from game.rules import Record
from game.rules.state_json import state_json
from tests.net.tables import PATIENCE, plain, port_of, running_server
from tests.support import random_move


def begun(bare, url, seats=("human", "human"), rules=None, **more):
    """The clients by seat, and the game."""
    clients = [bare(url), bare(url)]
    clients[1].join(clients[0].create(seats, rules, **more)["table"])
    clients[0].send("start")
    (game,) = {client.game() for client in clients}
    return {client.seated["seat"]: client for client in clients}, game


def first_move(game):
    return {"index": len(game.moves), "move": str(game.position.legal_moves[0])}


def code(message):
    assert message["op"] == "error"
    return message["code"]


def leaves(value, path=""):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else (("", each) for each in value):
            yield from leaves(each, f"{path}.{key}" if key else path)
    else:
        yield path, value


def play_out(clients, game):
    chance = random.Random(3)
    while not game.is_over:
        if mover := clients.get(game.position.seat):
            mover.send("move", index=len(game.moves), move=str(random_move(game.position, chance)))
        (record,) = {json.dumps(client.next("game")) for client in clients.values()}
        game = read_reply(record, game).record.game
    return game


def test_a_guest_gets_only_the_gems_that_have_been_turned_up(bare, url):
    clients, game = begun(bare, url, rules={"treasures": True, "size": 7})
    final = play_out(clients, game)
    *during, last = (message["game"] for message in clients[1].heard if message["op"] == "game")
    assert len(last["gems"]) == 16 and len(during[-1]["gems"]) > 2
    for each in during:
        assert each["gems"] == [gem.value for gem in final.positions[len(each["moves"])].supply.shown]


def test_all_that_a_guest_receives_in_a_whole_game_tells_nothing_of_the_deck(bare, url):
    rules, seats = {"giants": True, "quests": ["grandeur"]}, ["peasant", "human", "human"]
    clients, game = begun(bare, url, seats, rules)
    assert sorted(clients) == [1, 2]
    final = play_out(clients, game)
    *during, result, last = clients[2].heard
    assert [seat.get("wins", 0) for seat in result["seats"]] == [rank == 1 for rank in final.position.ranks]
    assert len(last["game"]["deck"]) == 60 and "deal" not in last["game"]

    games = [message["game"] for message in during if message["op"] == "game"]
    assert [len(each["moves"]) for each in games] == list(range(len(final.moves)))
    for each, position in zip(games, final.positions, strict=False):
        shown = Record.from_json(each | {"moves": []}).game.deal.deck
        assert set(shown) == position.seen and {domino.number for domino in position.set_aside} <= set(shown)

    # The state follows from the record beside it, so it adds nothing.
    for message in (each for each in during if each["op"] == "game"):
        assert message.pop("state") == state_json(Record.from_json(message["game"]).game.position)

    # Apart from the deck and the moves, every value is one that was there before a second row was shown.
    first = during[: 1 + next(index for index, message in enumerate(during) if message["op"] == "game")]
    known = {leaf for message in first for leaf in leaves(message)}
    assert {path for message in during for path, value in set(leaves(message)) - known} == {".game.deck", ".game.moves"}
    # And none of those is a seed, or a second list of dominoes.
    assert {path for path, value in known if type(value) is int} == {
        *(".seat", ".seats", ".creator", ".rules.size", ".rules.row"),
        *(".game.version", ".game.rules.size", ".game.rules.row", ".game.deck", ".game.opening"),
    }
    assert set(games[0]) == {
        "format",
        "version",
        "rules",
        "players",
        "deck",
        "opening",
        "moves",
        "id",
        "started",
        "rated",
    }


def test_whatever_is_wrong_gets_a_code_and_changes_nothing(bare, url, home):
    clients, game = begun(bare, url)
    mover, other = clients[game.position.seat], clients[1 - game.position.seat]
    assert len(mover.ask("move", **first_move(game))["game"]["moves"]) == 1
    repeated, game = first_move(game), other.game()
    before = {path: path.read_bytes() for path in (home / "server").glob("*.[tm]*")}

    for text in ("", "{", "[]", "null", '{"op": 1}', '{"op": "dance"}', '{"op": "move"}', "[" * 5000, b"{}"):
        other.socket.send(text)
        assert code(other.next()) == "bad_message"
    assert code(mover.ask("move", **repeated)) == "wrong_index"
    assert code(mover.ask("move", **first_move(game))) == "not_your_turn"
    assert code(other.ask("move", index=1, move=repeated["move"])) == "illegal_move"
    assert code(other.ask("move", index=True, move="discard")) == "bad_message"
    assert code(other.ask("say", phrase="anything I like")) == "bad_message"
    for client in clients.values():
        for op, fields in {"start": {}, "remove": {"seat": 1}, "again": {"yes": True}}.items():
            assert code(client.ask(op, **fields)) == "not_allowed"
    stranger, table = bare(url), mover.seated["table"]
    assert code(stranger.ask("move", **first_move(game))) == "not_allowed"
    assert code(stranger.create(protocol=2)) == code(stranger.create(rules={"dragons": True})) == "other_version"
    assert code(stranger.create(["knight", "duke"])) == code(stranger.create(["human"] * 5)) == "bad_message"
    assert code(stranger.join(table)) == "table_full"
    assert code(stranger.join(table, token="")) == code(stranger.join(table, token="ș\ud83d")) == "bad_token"
    assert code(stranger.join("ș")) == "no_such_table"

    assert len(before) == 2 and all(path.read_bytes() == held for path, held in before.items())
    assert len(other.ask("move", **first_move(game))["game"]["moves"]) == 2


def test_only_the_creator_starts_and_only_when_every_seat_is_taken(bare, url):
    ana, radu = bare(url), bare(url)
    table = ana.create(["duke", "human", "human"])["table"]
    assert code(ana.ask("start")) == code(ana.ask("move", index=0, move="keep")) == "not_ready"
    assert (ana.seated["seat"], radu.join(table)["seat"]) == (1, 2) and code(radu.ask("start")) == "not_allowed"


def test_a_name_is_only_ever_one_short_line_of_text(bare, url):
    players = [{"name": "{0}%s<b>\x1b[2J\n\u202e" + "x" * 999, "character": "../a", "note": 1}, {"name": ""}]
    ana = bare(url)
    ana.create(players=players)
    assert ana.ask("start")["game"]["players"][0] == {
        "name": "{0}%s<b>[2J " + "x" * 28,
        "level": "human",
        "character": "king",
    }


def test_a_join_whose_answer_was_lost_gets_the_same_seat(bare, url):
    table = bare(url).create(["human"] * 3, retry="a" * 30)["table"]
    assert bare(url).create(retry="a" * 30)["table"] == table
    assert bare(url).join(table, retry="b" * 30) == bare(url).join(table, retry="b" * 30)


def test_a_removal_changes_the_code_and_someone_who_was_away_can_still_return(bare, url):
    old = (ana := bare(url)).create(["human"] * 3)["table"]
    away = bare(url).join(old)
    bare(url).join(old)
    new = ana.ask("remove", seat=2)["table"]
    assert code(bare(url).join(old)) == "no_such_table"
    assert bare(url).join(old, token=away["token"]) == away | {"table": new}


def test_a_finished_table_that_is_empty_makes_room_for_a_new_one(bare, url, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    (ana := bare(url)).create(["human", "random"], {"sudden_end": True})
    ana.send("start")
    play_out({0: ana}, ana.game())
    radu = bare(url)
    assert code(radu.create()) == "server_full"
    ana.socket.close()
    assert any(radu.create()["op"] == "seated" for _try in range(200))


def test_only_the_servers_url_makes_tables_and_no_web_page_connects(bare, url):
    assert code(bare(plain(url).place.urls()[0]).create()) == "not_allowed"
    for address, options in (
        (plain(url).place.line("A" * 16), {}),
        (plain(url).place.line(""), {}),
        (url, {"origin": "null"}),
    ):
        with pytest.raises(InvalidStatus):
            bare(address, **options)


def test_wrong_tries_from_one_address_wait_in_line(bare, url, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_TRY_SECONDS", 0.1)
    guessers, start = [bare(url) for _guesser in range(3)], time.monotonic()
    for guesser in guessers:
        guesser.send("join", protocol=1, table="GUESS", name="X")
    assert {code(guesser.next()) for guesser in guessers} == {"no_such_table"}
    assert time.monotonic() - start > 0.28  # No machine is too slow for this.


def test_too_many_tables_and_too_much_thinking_are_refused(bare, url, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    monkeypatch.setattr(limits, "QUEUED_COMPUTER_MOVES", 0)
    client = bare(url)
    assert code(client.create(["human", "monarch"])) == "server_full"
    assert client.create()["op"] == "seated" and code(bare(url).create()) == "server_full"


def test_too_many_connections_are_refused_and_a_proxys_clients_are_told_apart(bare, url, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_FROM_ONE_ADDRESS", 1)
    monkeypatch.setattr(limits, "CONNECTIONS", 3)
    bare(url, additional_headers={"X-Forwarded-For": "192.0.2.1"})
    with pytest.raises(InvalidStatus, match="429"):
        bare(url, additional_headers={"X-Forwarded-For": "192.0.2.9, 192.0.2.1"})
    bare(url, additional_headers={"X-Forwarded-For": "192.0.2.2"}).create()
    bare(url)
    with pytest.raises((InvalidHandshake, OSError, ConnectionClosed)):
        bare(url)


def test_a_client_that_says_too_much_or_nothing_is_shown_out(bare, url, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 2)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    hasty, wordy = bare(url), bare(url)
    assert [code(hasty.ask("start")) for _try in range(3)] == ["not_allowed", "not_allowed", "too_fast"]
    wordy.send("x" * limits.REQUEST_BYTES)
    monkeypatch.setattr(limits, "SECONDS_TO_SIT_DOWN", 0.01)
    silent = bare(url)
    assert code(silent.next()) == "turned_away"
    for client in (hasty, wordy, silent):
        with pytest.raises(ConnectionClosed):
            client.next()


def test_phrases_have_a_limit_of_their_own(bare, url, monkeypatch):
    monkeypatch.setattr(limits, "PHRASES_A_SECOND", 0)
    (ana := bare(url)).create()
    for _phrase in range(limits.PHRASES_AT_ONCE + 1):
        ana.send("say", phrase="oops", seat=1)
    assert code(ana.next()) == "too_fast"
    assert ana.heard[-6:-1] == [{"op": "said", "seat": 0, "phrase": "oops"}] * 5


def test_a_client_that_reads_nothing_is_dropped_and_holds_up_nobody(bare, url, monkeypatch):
    for name in ("REQUESTS_AT_ONCE", "PHRASES_AT_ONCE"):
        monkeypatch.setattr(limits, name, 10**6)
    monkeypatch.setattr(limits, "UNREAD_BYTES", 2000)
    monkeypatch.setattr(ClientSocket, "__init__", with_small_buffer(ClientSocket.__init__))
    ana, line = bare(url), socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.connect(("127.0.0.1", port_of(url)))
    deaf = bare(url, sock=line, max_queue=1)
    deaf.join(ana.create()["table"])
    for _phrase in range(50_000):
        ana.send("say", phrase="hello")
        if (message := ana.next("said", "table"))["op"] == "table" and message["seats"][1]["presence"] == "away":
            break
    else:
        pytest.fail("it was never dropped")


def with_small_buffer(init):
    def small(peer, connection):
        connection.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        init(peer, connection)

    return small


def test_an_opponent_that_thinks_too_long_is_stopped_and_still_moves(bare, url, monkeypatch):
    def endless(_position, _level, _seed, stop):
        while not stop.is_set():
            time.sleep(0.001)
        raise ai.Stopped

    monkeypatch.setattr(limits, "THINKING_SECONDS", 0.01)
    monkeypatch.setattr(opponent_pool, "opponents_move", endless)
    (ana := bare(url)).create(["human", "monarch"], first=1)
    ana.ask("start")
    assert len(ana.game().moves) == 1


def test_an_abandoned_table_expires_and_a_damaged_one_is_left_alone(bare, home, monkeypatch):
    async def delete_and_tell(store, table):
        await delete(store, table)
        expired.set()

    delete, expired = TableStore.delete, threading.Event()
    monkeypatch.setattr(TableStore, "delete", delete_and_tell)
    with running_server(folder := home / "server") as url:
        lobby, playing = bare(url).create(), begun(bare, url)[0][0].seated
    for path in folder.iterdir():
        os.utime(path, (long_ago := time.time() - limits.LOBBY_SECONDS - 1, long_ago))
    (damaged := folder / "cut.table").write_text(text := next(folder.glob("*.table")).read_text()[:-9])
    with running_server(folder) as url:
        assert expired.wait(PATIENCE)  # Whoever joins while its files are being deleted is let go with no answer.
        assert code(bare(url).join(lobby["table"])) == "no_such_table"
        assert bare(url).join(playing["table"], token=playing["token"]) == playing
    assert len(list(folder.glob("*.table"))) == 2 and damaged.read_text() == text
    log = (home / "logs" / "kingdomino.log").read_text()
    assert "cut.table" in log
    assert not any(secret in log for each in (lobby, playing) for secret in (each["table"], each["token"], url.key))


def test_a_minstrel_plays_at_its_rating_at_a_network_table_and_after_a_restart(bare, home, monkeypatch):
    def note_skill(position, skill, seed, stop):
        skills.add(skill)
        return position.legal_moves[0]

    skills, players = set(), [{"name": "Ana"}, {"name": "", "level": "squire", "rating": 1111, "character": "doina"}]
    monkeypatch.setattr(opponent_pool, "opponents_move", note_skill)
    with running_server(home / "server") as url:
        seated = (ana := bare(url)).create(["human", "squire"], players=players, first=0)
        ana.send("start")
        minstrel = Record.from_json(ana.next("game")["game"]).players[1]
    assert (minstrel.name, minstrel.rating) == ("Doina", 1111)
    with running_server(home / "server") as url:
        (ana := bare(url)).join(seated["table"], token=seated["token"])
        assert play_out({0: ana}, ana.game()).is_over
    assert skills == {1111}


def test_null_fields_and_whole_floats_are_accepted_from_other_programs(bare, url):
    seated = bare(url).create(clock=60.0, dynasty=None, players=None, retry=None, character=None, **{"\ud83d": 1})
    assert seated["op"] == "seated"


def test_one_address_cannot_hold_every_knock(bare, url):
    (ana := bare(url)).create()
    table = ana.next("table")["id"]

    def knock(address):
        client = bare(url, additional_headers={"X-Forwarded-For": address})
        reply = client.ask("knock", protocol=1, id=table, name="Radu")
        return reply.get("code", reply["op"])

    assert [knock(f"192.0.2.{last}") for last in (1, 1, 1, 2)] == ["knocked", "knocked", "too_fast", "knocked"]
