"""A table at home asks the router to let friends in."""

import pytest

from game.net.client import saved_seat_file
from game.net.client.client import Client
from game.net.client.port_forwarding import LEASE_SECONDS
from game.net.client.thread_messages import Forwarding
from game.net.local_addresses import TLS_PORT_OFFSET
from game.net.protocol.invitation import AddressScope
from tests.net.mock_router import OUTSIDE, MockRouter
from tests.net.tables import PATIENCE, port_of, setup_of


@pytest.fixture
def router(monkeypatch):
    return MockRouter(monkeypatch)


def answered(party, client):
    party.seat(client)
    party.until(lambda: client.forwarding is not Forwarding.ASKING)
    return client


def far_table(party):
    return answered(party, Client.create(setup_of("here", "away"), forwards_port=True))


def test_the_router_is_left_alone_unless_the_host_chooses_it(party, router):
    host = party.seat(Client.create(setup_of("here", "away")))
    assert (host.forwarding, router.requests) == (Forwarding.OFF, 0)


def test_the_encrypted_port_is_leased_renewed_removed_and_asked_for_again_on_returning(party, router):
    host = far_table(party)
    port = port_of(invitation := host.invitation) + TLS_PORT_OFFSET
    assert invitation.place.addresses == (f"127.0.0.1:{port}", f"{OUTSIDE}:{port}")
    assert router.mappings == {port: ("TCP", router.lanaddr, port, LEASE_SECONDS)}
    party.until(lambda: router.requests > 3)
    host.close()
    assert host.wait_closed(PATIENCE) and router.mappings == {}
    back = answered(party, Client.resume(*saved_seat_file.all_saved_seats()))
    assert back.invitation == invitation and list(router.mappings) == [port]
    back.leave()
    assert back.wait_closed(PATIENCE) and router.mappings == {} and saved_seat_file.all_saved_seats() == []


def test_the_invitation_follows_a_router_that_restarts_with_another_address_and_a_taken_port(party, router):
    host = far_table(party)
    port, router.is_there = port_of(host.invitation) + TLS_PORT_OFFSET, False
    party.until(lambda: host.forwarding is Forwarding.NO_ROUTER)
    router.outside, router.taken, router.is_there = "11.22.33.45", (port,), True
    party.until(lambda: host.forwarding is Forwarding.OPEN)
    assert host.invitation.place.addresses[1:] == (f"11.22.33.45:{port + 10}",)


@pytest.mark.parametrize(
    ("fault", "answer"),
    [
        ({"is_there": False}, Forwarding.NO_ROUTER),
        ({"taken": range(70_000)}, Forwarding.REFUSED),
        *(({"outside": outside}, Forwarding.BEHIND_ANOTHER) for outside in ("", "192.168.0.2", "100.64.0.2")),
    ],
)
def test_a_router_that_cannot_help_is_named_and_the_table_stays_open(party, router, fault, answer):
    vars(router).update(fault)
    host = far_table(party)
    assert (host.forwarding, host.invitation.place.reach, router.mappings) == (answer, AddressScope.SAME_COMPUTER, {})
    assert host.seats == {0}


def test_no_router_is_looked_for_from_loopback(party, monkeypatch):
    searches = []
    monkeypatch.setattr("miniupnpc.UPnP", lambda **options: searches.append(options))
    assert (far_table(party).forwarding, searches) == (Forwarding.NO_ROUTER, [])
