"""Getting back to a seat: with the same invitation, at a new address, and from the files of version 2.0."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.net.client import saved_seat_file
from game.net.client.client import Client, check
from game.net.client.seat_finder import note_server
from game.net.local_addresses import listen
from game.net.protocol.errors import Problem
from game.net.protocol.invitation import ServerAddress
from game.net.protocol.table_state import ConnectionStatus, Visitor
from tests.net.tables import at_port, plain, port_of, running_server, setup_of

SAMPLES = Path(__file__).parents[1] / "samples" / "tables-2.0"


def paste(party, invitation, name="Radu"):
    return party.seat(Client.join(invitation, [Visitor(name)], may_return=True))


def closed(party, client):
    client.close()
    party.until(lambda: client.status is ConnectionStatus.CLOSED)
    return stored(client.saved_seat)


def stored(saved_seat):
    return next(each for each in saved_seat_file.all_saved_seats() if each.id == saved_seat.id)


def announce(monkeypatch, place):
    async def find(_id):
        return place

    monkeypatch.setattr("game.net.discovery.find", find)


@pytest.fixture
def dead_port():
    """A port at which nobody listens, and at which a server could."""
    listeners = listen("127.0.0.1", 0)
    with listeners.plain, listeners.encrypted:
        return listeners.plain_port


def test_an_invitation_pasted_twice_takes_one_seat_but_somebody_else_may_have_another(party):
    host = party.seat(Client.create(setup_of("here", "away", "away")))
    first = closed(party, paste(party, host.invitation))
    assert closed(party, paste(party, host.invitation, "radu")).token == first.token
    assert closed(party, paste(party, host.invitation, "Ioana")).seats == {2}
    assert closed(party, paste(party, host.invitation)).seats == {1}
    assert paste(party, host.invitation, "Mistyped").seats in ({1}, {2})  # The table is full.


def test_a_newer_code_leads_to_the_same_seat_and_another_table_of_that_host_does_not(party, url):
    host, other = (party.seat(Client.create(setup_of("here", "away", "away"), server=url)) for _table in range(2))
    first = closed(party, paste(party, old := host.invitation))
    paste(party, old, "Stranger")
    host.remove(2)
    party.until(lambda: host.invitation != old)
    assert closed(party, paste(party, other.invitation)).table.id == other.table.id
    assert paste(party, host.invitation).saved_seat.token == first.token


def test_seats_follow_a_server_to_its_new_address(party, home):
    with running_server(home / "server") as url:
        ana = party.seat(Client.create(setup_of("here", "away"), server=url))
        radu = paste(party, ana.invitation)
        ana.start()
        party.until(lambda: ana.game and radu.game)
        anas, radus = closed(party, ana), closed(party, radu)
    (home / "server" / "server.key").unlink()
    with running_server(home / "server") as moved:
        note_server(moved, "")
        ana = party.seat(Client.resume(stored(anas)))
        saved_seat_file.keep(radus)  # As his own computer has it.
        radu = paste(party, ana.invitation)
        party.play_out(ana, radu)
        assert radu.seats == {1} and stored(radus).invitation.place.addresses[0] == moved.place.addresses[0]


def test_an_invitation_with_the_same_code_cannot_change_a_seats_pin(party, url):
    host = party.seat(Client.create(setup_of("here", "away")))
    first = closed(party, paste(party, host.invitation))
    for invitation in (replace(host.invitation, place=url.place), plain(host.invitation)):
        assert closed(party, paste(party, invitation)).invitation == first.invitation


def test_discovery_changes_a_seats_address_and_never_its_pin(party, url, dead_port, monkeypatch):
    host = party.seat(Client.create(setup_of("here", "away")))
    lost = replace(closed(party, paste(party, host.invitation)), invitation=at_port(host.invitation, dead_port))
    for place in (url.place, plain(host.invitation).place):
        announce(monkeypatch, place)
        guest = party.seat(Client.resume(lost))
        assert (guest.status, guest.problem) == (ConnectionStatus.RECONNECTING, Problem.NOT_LISTENING)
        guest.close()
        assert guest.wait_closed()
    announce(monkeypatch, host.invitation.place)
    found = party.seat(Client.resume(lost)).invitation.place
    assert found.addresses == (*host.invitation.place.addresses, f"127.0.0.1:{dead_port}")
    assert found.pin == host.invitation.place.pin


def seats_of_version_2(home, port, *, at_home):
    """The creator's and the guest's seats at a table that 2.0 saved after six moves, as if it had had this port."""
    shutil.copytree(SAMPLES, home, dirs_exist_ok=True, ignore=shutil.ignore_patterns("server"))
    for path in home.glob("tickets/*"):
        usual = ":28315/" if at_home else ":28316/"
        path.write_text(path.read_text("utf-8").replace(usual, f":{port}/"), "utf-8")
    seats = [saved_seat for saved_seat in saved_seat_file.all_saved_seats() if saved_seat.is_nearby == at_home]
    assert [len(saved_seat.record.game.moves) for saved_seat in seats] == [6, 6]
    return sorted(seats, key=lambda saved_seat: min(saved_seat.seats))


@pytest.mark.parametrize("is_announced", [False, True])
def test_a_table_that_version_2_hosted_at_home_carries_on(party, home, dead_port, monkeypatch, is_announced):
    hosts, guests = seats_of_version_2(home, dead_port, at_home=True)
    host = party.seat(Client.resume(hosts))
    assert port_of(host.invitation) == dead_port
    announce(monkeypatch, host.invitation.place if is_announced else None)
    guest = party.seat(Client.resume(guests))
    party.play_out(host, guest)
    assert guest.game.record.game.moves[:6] == guests.record.game.moves
    assert guest.invitation == (host.invitation if is_announced else guests.invitation) and host.invitation.place.pin


def test_a_table_on_a_server_of_version_2_carries_on_with_the_same_url(party, home):
    shutil.copytree(SAMPLES / "server", home / "server")
    with running_server(home / "server") as url:
        seats = seats_of_version_2(home, port_of(url), at_home=False)
        assert url.key in (SAMPLES / "server" / "server.key").read_text()
        assert check(seats[1]).record.game.moves == seats[1].record.game.moves
        party.play_out(*(clients := [party.seat(Client.resume(saved_seat)) for saved_seat in seats]))
        assert clients[1].game.record.game.moves[:6] == seats[1].record.game.moves


def test_seats_at_a_forwarded_plain_port_resume_through_the_new_url_and_a_new_invitation(party, home, url, dead_port):
    shutil.copytree(SAMPLES / "server", home / "upgraded")
    anas, radus = seats_of_version_2(home, dead_port, at_home=False)
    with running_server(home / "upgraded") as upgraded:
        earlier = str(replace(upgraded, place=ServerAddress((f"127.0.0.1:{dead_port}",))))
        note_server(url, earlier)  # Another server, which must not be given these seats' tokens.
        assert stored(anas).invitation == anas.invitation
        note_server(upgraded, earlier)
        ana = party.seat(Client.resume(stored(anas)))
        saved_seat_file.keep(radus)  # As his own computer has it.
        radu = paste(party, ana.invitation)
        party.play_out(ana, radu)
        assert radu.seats == {1} and stored(radus).invitation.place == upgraded.place
