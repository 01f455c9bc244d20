"""A table that lasts for days, as another program meets it: stand-ins, rematches, ratings and the server's owner."""

import json
import os
import time

import pytest

from game.__main__ import main
from game.net.protocol import limits
from game.net.server import table_registry
from game.rules import Record
from tests.net.fake_clock import FakeClock
from tests.net.tables import running_server
from tests.net.test_server import begun, code, first_move, play_out

SHORT = {"sudden_end": True}


def until(client, holds):
    """Returns the first `table` message whose seats are as wanted."""
    while not holds((table := client.next("table"))["seats"]):
        pass
    return table


def goes_away(client, watcher):
    client.socket.close()
    return until(watcher, lambda seats: seats[client.seated["seat"]]["presence"] == "away")


def returned(bare, url, client):
    (again := bare(url)).join(client.seated["table"], token=client.seated["token"])
    return again


def looked(bare, url, client):
    return bare(url).ask("look", protocol=1, table=client.seated["table"], token=client.seated["token"])


def test_a_player_whose_clock_has_time_left_keeps_the_turn_and_loses_only_that_one(bare, url, monkeypatch):
    clock = FakeClock(monkeypatch)
    clients, _game = begun(bare, url, ["human", "human", "random"], clock=limits.DAY, first=1)
    assert "mindable" not in goes_away(clients[1], clients[0])["seats"][1]
    assert code(clients[0].ask("ask", question="mind", subject=1)) == "not_allowed"
    clients[0].socket.close()
    clock.skip(limits.DAY + 1)
    (ana := returned(bare, url, clients[0])).game()
    assert ana.next("table")["seats"][1]["mindable"]
    ana.send("ask", question="mind", subject=1)
    table = until(ana, lambda seats: seats[1].get("was_minded"))
    assert table["minds_one_turn"] and "minded" not in table["seats"][1]


def test_with_no_clock_a_server_gives_the_computer_one_whole_turn(bare, url):
    clients, game = begun(bare, url, first=0)
    while not (game.position.round and game.position.seat == 1):
        clients[game.position.seat].send("move", **first_move(game))
        (game,) = {client.game() for client in clients.values()}
    goes_away(clients[1], clients[0])
    clients[0].send("ask", question="mind", subject=1)
    until(clients[0], lambda seats: seats[1].get("was_minded") and not seats[1].get("minded"))
    assert [str(move).split()[0] for move in clients[0].game().moves[len(game.moves) :]] == ["place", "pick"]


def test_a_server_does_not_hand_over_a_seat_before_its_turn(bare, url):
    clients, _game = begun(bare, url, first=0)
    goes_away(clients[1], clients[0])
    assert code(clients[0].ask("ask", question="mind", subject=1)) == "not_allowed"


def test_a_rematch_waits_for_a_player_who_handed_over_and_the_table_keeps_the_score(bare, home):
    with running_server(home / "server") as url:
        clients, game = begun(bare, url, rules=SHORT, clock=limits.DAY, first=0)
        clients[1].send("ask", question="mind", subject=1)
        until(clients[0], lambda seats: seats[1].get("minded"))
        goes_away(clients[1], clients[0])
        final = play_out({0: clients[0]}, game)
        clients[0].send("again", yes=True)
        until(clients[0], lambda seats: seats[0].get("again"))
        assert Record.from_json(looked(bare, url, clients[1])["game"]).game == final
        assert (radu := returned(bare, url, clients[1])).game() == final
        assert radu.ask("again", yes=True)["game"]["moves"] == []
    with running_server(home / "server") as url:
        seats = returned(bare, url, clients[0]).next("table")["seats"]
    assert [seat.get("wins", 0) for seat in seats] == [rank == 1 for rank in final.position.ranks]
    assert not any(seat.get("minded") for seat in seats)


def test_a_full_server_keeps_a_result_until_everyone_has_it_or_a_month_has_passed(bare, home, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    with running_server(folder := home / "server") as url:
        clients, game = begun(bare, url, rules=SHORT)
        play_out(clients, game)
    with running_server(folder) as url:
        assert code(bare(url).create()) == "server_full"
    for path in folder.iterdir():
        os.utime(path, (long_ago := time.time() - limits.RESULT_SECONDS - 1, long_ago))
    with running_server(folder) as url:
        assert looked(bare, url, clients[0])["op"] == "game" and bare(url).create()["op"] == "seated"


def test_the_limit_on_phrases_outlasts_a_connection(bare, url, monkeypatch):
    monkeypatch.setattr(limits, "PHRASES_A_SECOND", 0)
    (ana := bare(url)).create()
    for _phrase in range(limits.PHRASES_AT_ONCE):
        ana.send("say", phrase="oops")
        ana.next("said")
    (ana := returned(bare, url, ana)).send("say", phrase="oops")
    assert code(ana.next("said")) == "too_fast"


def rated_table(bare, url, *, agrees):
    ana, radu = bare(url), bare(url)
    radu.join(ana.create(rated=True, first=0)["table"])
    if agrees:
        radu.send("rate", yes=True)
        assert until(ana, lambda seats: seats[1].get("rated"))["rated"]
    return ana, radu, Record.from_json(ana.ask("start")["game"])


def test_a_table_is_friendly_unless_everyone_agrees(bare, url):
    _ana, radu, record = rated_table(bare, url, agrees=False)
    radu.game()
    assert not record.rated and code(radu.ask("rate", yes=True)) == "not_allowed"


def test_a_rated_table_has_no_undo_or_stand_in_and_leaving_it_is_resigning(bare, url):
    ana, radu, record = rated_table(bare, url, agrees=True)
    game = Record.from_json(ana.ask("move", **first_move(record.game))["game"]).game
    goes_away(radu, ana)
    for question, subject in (("undo", 0), ("mind", 0), ("mind", 1)):
        assert code(ana.ask("ask", question=question, subject=subject)) == "not_allowed"
    returned(bare, url, radu).send("leave")
    ended = Record.from_json(ana.next("game")["game"])
    assert (record.rated, ended.is_over, ended.ranks, ended.game.moves) == (True, True, (1, 2), game.moves)
    assert code(ana.ask("move", **first_move(game))) == "not_your_turn"


def test_the_owner_lists_and_removes_tables_whether_or_not_the_server_runs(bare, home, capsys, monkeypatch):
    def listed():
        capsys.readouterr()
        assert main(["serve", "--list", "--json"]) == 0
        return {table["state"]: table for table in json.loads(capsys.readouterr().out)["tables"]}

    monkeypatch.setattr(table_registry, "REMOVAL_SECONDS", 0.01)
    with running_server(folder := home / "server") as url:
        lobby, clients = bare(url).create(), begun(bare, url)[0]
        (folder / "cut.table").write_text("{")
        assert main(["serve", "--list"]) == 0 and "Ana, Radu" in (text := capsys.readouterr().out)
        assert lobby["table"] not in text and lobby["token"] not in text
        tables = listed()
        assert (tables["lobby"]["players"], tables["unreadable"]["id"]) == (["Ana"], "cut")
        assert main(["serve", "--remove", tables["playing"]["id"]]) == main(["serve", "--remove", "cut"]) == 0
        assert code(clients[1].next()) == "table_closed" and set(listed()) == {"lobby"}
    assert main(["serve", "--remove", "../server"]) == 1 and "there is no table" in capsys.readouterr().err
    assert main(["serve", "--remove", tables["lobby"]["id"]]) == 0 and not listed()
    assert not [path for path in folder.iterdir() if path.suffix in (".table", ".moves", ".remove")]


@pytest.mark.parametrize("damage", [lambda path: path.write_bytes(path.read_bytes()[:-3]), os.unlink])
def test_a_list_of_moves_that_is_cut_or_missing_is_reported(bare, home, damage):
    with running_server(folder := home / "server") as url:
        clients, game = begun(bare, url, first=0)
        clients[0].ask("move", **first_move(game))
    with running_server(folder):
        assert not (home / "logs" / "kingdomino.log").exists()
    damage(path := next(folder.glob("*.moves")))
    with running_server(folder):
        assert f"{path.name} is missing or cut short" in (home / "logs" / "kingdomino.log").read_text()
