"""What passes over the wire, who is believed to be the host, and who may use the plain port."""

import os
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest

from game.net.client import saved_seat_file
from game.net.client.client import Client, check
from game.net.local_addresses import TLS_PORT_OFFSET
from game.net.protocol import limits
from game.net.protocol.address_kinds import is_private
from game.net.protocol.errors import Problem, Refused
from game.net.protocol.table_state import ConnectionStatus, Visitor
from game.net.server.certificate import DamagedCertificate, load_or_create
from tests.net.tables import PATIENCE, at_port, plain, port_of, running_server, setup_of

RADU = [Visitor("Radu the Handsome")]


@contextmanager
def listening(handle):
    """Yields a port on loopback, and handles each connection to it on a thread."""

    def accept():
        with suppress(OSError):
            while True:
                threading.Thread(target=handle, args=(listener.accept()[0],), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1]


def recording_relay(port, heard):
    def pass_on(source, sink):
        with suppress(OSError), sink:
            while data := source.recv(65_536):
                heard.extend(data)
                sink.sendall(data)

    def relay(client):
        server = socket.create_connection(("127.0.0.1", port))
        threading.Thread(target=pass_on, args=(server, client), daemon=True).start()
        pass_on(client, server)

    return listening(relay)


@pytest.mark.parametrize("is_encrypted", [True, False])
def test_the_wire_holds_no_name_move_code_or_token_unless_the_address_is_plain(party, is_encrypted):
    host, heard = party.seat(Client.create(setup_of("here", "away", first=0))), bytearray()
    invitation = host.invitation if is_encrypted else plain(host.invitation)
    with recording_relay(port_of(host.invitation) + is_encrypted * TLS_PORT_OFFSET, heard) as port:
        guest = party.seat(Client.join(at_port(invitation, port), RADU))
        host.start()
        party.until(lambda: guest.game and guest.game.record.game.moves, [host])
    secrets = (RADU[0].name, str(guest.game.record.game.moves[0]), invitation.code, guest.saved_seat.token, "GET /join")
    assert [secret.encode() in heard for secret in secrets] == [not is_encrypted] * 5


def test_a_wrong_certificate_is_sent_nothing(party, url, tmp_path):
    context, heard, ended = load_or_create(tmp_path / "other.pem").context, [], threading.Semaphore(0)

    def impostor(line):
        with suppress(OSError), context.wrap_socket(line, server_side=True) as tls:
            heard.extend(iter(lambda: tls.recv(9999), b""))
        ended.release()

    saved_seat = (host := party.seat(Client.create(setup_of("here", "away"), server=url))).saved_seat
    with listening(impostor) as port:
        moved = replace(saved_seat, invitation=at_port(host.invitation, port))
        creator = party.seat(Client.create(setup_of("here", "away"), server=at_port(url, port)))
        guest, returning = party.seat(Client.join(moved.invitation, RADU)), party.seat(Client.resume(moved))
        with pytest.raises(Refused, match="wrong_host"):
            check(moved)
        assert all(ended.acquire(timeout=PATIENCE) for _connection in range(4)) and heard == []
        assert creator.problem is guest.problem is returning.problem is Problem.WRONG_HOST
    assert returning.status is ConnectionStatus.RECONNECTING
    assert [each.invitation for each in saved_seat_file.all_saved_seats()] == [host.invitation]


def test_the_plain_port_is_only_for_the_hosts_own_network(party, url, monkeypatch):
    own = "127.0.0.1 ::1 10.0.0.1 172.16.0.1 ::ffff:192.168.0.1 100.127.0.1 169.254.0.1 fe80::1%eth0 fd00::1"
    others = "192.0.2.1 ::ffff:192.0.2.1 172.32.0.1 100.128.0.1 2001:db8::1 ::"
    assert all(map(is_private, own.split())) and not any(map(is_private, others.split()))
    monkeypatch.setattr("game.net.server.listener.peer_of", lambda _connection: "192.0.2.1")
    host = party.seat(Client.create(setup_of("here", "away"), server=url))
    assert party.seat(Client.join(plain(host.invitation), RADU)).problem is Problem.NEEDS_ENCRYPTION
    assert party.seat(Client.join(host.invitation, RADU)).seats == {1}


def test_a_socket_that_never_shakes_hands_counts_towards_the_limit_and_is_closed_with_the_server(home, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 10 * PATIENCE)
    with running_server(home / "server") as url:
        first, second = (
            socket.create_connection(("127.0.0.1", port_of(url) + TLS_PORT_OFFSET), PATIENCE) for _ in "ab"
        )
        assert second.recv(1) == b""
    with first, second:
        assert first.recv(1) == b""


def test_a_certificate_is_private_lasts_and_is_one_that_openssl_would_trust(tmp_path):
    made = load_or_create(path := tmp_path / "certificate.pem")
    assert made.pin == load_or_create(path).pin != load_or_create(tmp_path / "other.pem").pin
    assert os.name == "nt" or path.stat().st_mode & 0o777 == 0o600
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.load_verify_locations(path)
    with (
        listening(lambda line: made.context.wrap_socket(line, server_side=True).close()) as port,
        trusting.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname="Kingdomino") as tls,
    ):
        assert (tls.version(), tls.getpeercert()["notAfter"]) == ("TLSv1.3", "Dec 31 23:59:59 9999 GMT")
    text = path.read_text()
    path.write_bytes(text.replace("\n", "\r\n").encode())
    assert load_or_create(path).pin == made.pin
    for damaged in ("", text[:100], text[:-60]):
        path.write_text(damaged)
        with pytest.raises(DamagedCertificate):
            load_or_create(path)


def test_every_table_at_home_has_the_same_pin_and_a_damaged_certificate_is_set_aside(party, home):
    def pin():
        return party.seat(Client.create(setup_of("here", "away"))).invitation.place.pin

    assert (first := pin()) == pin()
    (home / "certificate.pem").write_text("?")
    assert pin() != first and [path.read_text() for path in home.glob("damaged/*")] == ["?"]
