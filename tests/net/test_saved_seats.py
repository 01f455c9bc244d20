"""The command, and the files that it and the window keep."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from build_scripts.served import FROM_SOURCE, served
from game.__main__ import main
from game.net.client import saved_seat_file
from game.net.client.client import Client
from game.net.protocol.invitation import ServerUrl
from game.net.protocol.table_state import ConnectionStatus
from game.storage.files import write_atomically
from tests.net.tables import plain, running_server

SAMPLES = Path(__file__).parents[1] / "samples"


def test_a_server_that_is_killed_comes_back_with_the_same_url_and_tables(bare):
    with served(os.environ) as (url, _process):
        seated = (ana := bare(url)).create(["human", "peasant"], first=0)
        ana.send("start")
        ana.send("move", index=0, move=str(ana.game().position.legal_moves[0]))
        confirmed = ana.game()
    with served(os.environ, urlsplit(url).port) as (again, _process):
        ana = bare(url)
        assert again == url and ana.join(seated["table"], token=seated["token"]) == seated
        while (game := ana.game()).position.seat != 0:
            pass
        assert game.moves[:1] == confirmed.moves and len(game.moves) == 3


def test_a_server_that_cannot_start_says_why(home, capsys):
    with running_server(home / "server") as url:
        assert (
            main(["serve", "--listen", plain(url).place.addresses[0]])
            == main(["serve", "--listen", "127.0.0.1:0"])
            == 1
        )
    (home / "server" / "server.key").write_text("{")
    assert main(["serve", "--listen", "127.0.0.1:0"]) == 1
    (home / "server" / "server.key").unlink()
    (home / "server" / "certificate.pem").write_text("?")
    assert main(["serve", "--listen", "127.0.0.1:0"]) == 1
    port, other, key, certificate = capsys.readouterr().err.splitlines()
    assert "cannot listen on 127.0.0.1:" in port and "another server" in other and "server.key: it is not valid" in key
    assert "certificate.pem: it is damaged" in certificate


@pytest.mark.parametrize(
    ("options", "url"),
    [
        ([], r"ws://127.0.0.1:\d+/\w{16}"),
        (["--public", "Example.org:443"], r"kingdomino://example.org:443/\w{26}/\w{16}"),
        (["--public", "https://example.org/a/"], r"wss://example.org/a/\w{16}"),
    ],
)
def test_the_url_that_a_server_prints(options, url):
    command = [*FROM_SOURCE, "serve", "--listen", "127.0.0.1:0", "--json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        printed = json.loads(server.stdout.readline())
        server.kill()
    assert re.fullmatch(url, printed["url"]) and ServerUrl.find(printed["encrypted_url"]).place.pin
    assert re.fullmatch(r"ws://127.0.0.1:\d+/\w{16}", printed["plain_url"])


def test_the_first_version_of_each_file_opens_whole(home, party):
    """The list of moves has a line of an earlier writing, and one that was cut short."""
    for sample, name in {
        "seat-1.ticket": "tickets/seat.ticket",
        "server-1.key": "hosted/a1/server.key",
        "table-1.table": "hosted/a1/0a.table",
        "table-1.moves": "hosted/a1/0a.moves",
    }.items():
        write_atomically(home / name, (SAMPLES / sample).read_bytes())
    (saved_seat,) = saved_seat_file.all_saved_seats()
    assert [player.name for player in saved_seat.table.players] == [
        "Ștefan",
        "Radu",
        "Mircea",
    ] and saved_seat.is_my_turn
    client = party.seat(Client.resume(saved_seat))
    assert (
        client.status is ConnectionStatus.SEATED
        and client.game.record == replace(saved_seat.record, rated=False)
        and len(saved_seat.record.game.moves) == 3
    )
    assert (client.table.clock, client.table.dynasty, client.invitation.code) == (600, True, saved_seat.invitation.code)


@pytest.mark.parametrize(("was", "now"), [('"version": 1', '"version": 2'), ('"a1"', '".."'), ("ws://", ""), ("}", "")])
def test_a_ticket_that_cannot_be_read_is_left_as_it_is(home, was, now):
    (path := home / "tickets" / "x.ticket").parent.mkdir(parents=True)
    path.write_text(text := (SAMPLES / "seat-1.ticket").read_text("utf-8").replace(was, now, 1), "utf-8")
    assert saved_seat_file.all_saved_seats() == [] and path.read_text("utf-8") == text


def test_the_windows_side_loads_no_networking_library_until_it_is_used():
    code = "import sys, game.net.client.client, game.net.client.nearby_tables; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "game.net.client.saved_seat_file" in loaded and not {
        "socket",
        "asyncio",
        "ssl",
        "websockets",
        "zeroconf",
    } & set(loaded)
