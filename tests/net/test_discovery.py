"""This computer's addresses and the search for tables, with mock adapters and a mock multicast library."""

import socket
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
import zeroconf
from ifaddr import IP, Adapter

from game.net import discovery, local_addresses
from game.net.local_addresses import TLS_PORT_OFFSET, TlsPortError, listen, own_addresses


def test_dead_and_virtual_adapters_do_not_push_out_real_addresses(monkeypatch):
    adapters = {
        **{f"Ethernet {n}": f"192.168.{n}.7" for n in range(4)},  # These are down.
        **{f"vEthernet ({n})": f"192.168.{50 + n}.1" for n in range(4)},
        "lo": "127.0.0.1",
        "Wi-Fi": "10.0.0.5",
        "VPN": "100.64.0.9",
    }
    routes = {address.rpartition(".")[0]: address for name, address in adapters.items() if name[0] != "E"}
    listed = [Adapter(name, name, [IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
    monkeypatch.setattr(local_addresses, "_source_for", lambda to: routes.get(to.rpartition(".")[0], "100.64.0.9"))
    assert own_addresses("") == ["100.64.0.9", "10.0.0.5", "192.168.50.1", "192.168.51.1"]
    assert local_addresses.home_addresses("", 1) == ("10.0.0.5:1", "100.64.0.9:1")
    assert local_addresses.home_addresses("203.0.113.5", 1) == ()
    monkeypatch.setattr(local_addresses, "_source_for", lambda _to: None)
    assert own_addresses("") == [] and local_addresses.home_addresses("", 1) == ()


def test_the_encrypted_port_follows_the_plain_one_unless_it_is_given():
    first = listen("127.0.0.1", 0)
    with first.plain, first.encrypted:
        port = first.plain_port
        assert first.tls_port == port + TLS_PORT_OFFSET
        first.plain.close()
        with pytest.raises(TlsPortError):
            listen("127.0.0.1", port)
        second = listen("127.0.0.1", port, 0)
        with second.plain, second.encrypted:
            assert second.plain_port == port and second.tls_port != first.tls_port


def names_listed(monkeypatch, answering):
    """Runs the search for two simulated minutes, and returns what was listed in each second.

    `answering` gives the tables that would answer a query at some second, or None if there is no network then.
    """
    listed, latest = [], [[]]

    def interfaces():
        if answering(len(listed)) is None:
            raise OSError("there is no network")
        return ["192.168.1.5"]

    def browser(_zeroconf, _service, handlers):
        queries.append(handlers[0])
        return nullcontext()

    def wait(_seconds):
        listed.append(latest[-1] and sorted(table.id for table in latest[-1]))
        if queries:  # Like the library, a browser asks only at its start, and never forgets.
            hear = queries.pop()
            for id in answering(len(listed)) or "":
                hear(name=f"{id}.{discovery.SERVICE}", state_change=zeroconf.ServiceStateChange.Added)
        return stop.is_set()

    class Network(nullcontext):
        def get_service_info(self, service, name, _timeout):
            return zeroconf.ServiceInfo(service, name, 5, addresses=[socket.inet_aton("192.168.1.6")])

    queries, stop = [], SimpleNamespace(wait=wait, is_set=lambda: len(listed) >= 120)
    monkeypatch.setattr(zeroconf, "Zeroconf", Network)
    monkeypatch.setattr(zeroconf, "ServiceBrowser", browser)
    monkeypatch.setattr(discovery, "_interfaces", interfaces)
    monkeypatch.setattr(discovery, "time", SimpleNamespace(monotonic=lambda: len(listed)))
    discovery.watch(latest.append, stop)
    return listed


def test_a_late_table_is_found_a_dead_one_is_dropped_and_the_list_does_not_flicker(monkeypatch):
    listed = names_listed(monkeypatch, lambda second: "a" if second < 40 else "ab" if second < 70 else "b")
    assert all("a" in each for each in listed[1:70]) and all("b" in each for each in listed[56:])
    assert listed[93:] == [["b"]] * 27


def test_a_network_that_comes_up_is_noticed(monkeypatch):
    listed = names_listed(monkeypatch, lambda second: "a" if 30 <= second < 50 else None)
    assert (listed[29], listed[32], listed[52]) == (None, ["a"], None)
