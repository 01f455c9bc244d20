"""Finds this computer's network addresses, and opens the socket on which a server listens."""

import os
import re
import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

from game.net.protocol.invitation import address_of

VARIABLE = "KINGDOMINO_LISTEN"
HOME_PORT, SERVER_PORT = 28315, 28316

_EVERYWHERE = ("", "0.0.0.0", "::")
_MOST_OF_A_KIND = {4: 4, 6: 2}  # By IP version. An invitation must stay short enough to paste.
_LISTEN = re.compile(r"(?:\[(?P<six>[^\]]+)\]|(?P<host>[^:\[\]\s]*))(?::(?P<port>[0-9]{1,5}))?")


def parse_listen(text: str, usual_port: int) -> tuple[str, int]:
    """Parses `HOST:PORT`, either of which may be left out, into a host and a port. Raises ValueError."""
    if not (found := _LISTEN.fullmatch(text.strip())) or int(found["port"] or 0) > 65535:
        raise ValueError(text)
    if text.strip().isdecimal():
        return parse_listen(f":{text.strip()}", usual_port)
    return found["six"] or found["host"], int(found["port"] or usual_port)


def home_listen() -> tuple[str, int]:
    """Returns the host and port on which to listen when hosting a table on this computer.

    The environment variable KINGDOMINO_LISTEN overrides the default. Raises ValueError if it is malformed.
    """
    return parse_listen(os.environ.get(VARIABLE, ""), HOME_PORT)


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def listen(host: str, port: int) -> socket.socket:
    """Opens a listening TCP socket. An empty host means every IPv4 and IPv6 address. Raises OSError."""
    if host in ("", "::") and socket.has_dualstack_ipv6():
        return socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def own_addresses(listening_on: str) -> list[str]:
    """Returns the IP addresses at which other computers could reach a socket bound to `listening_on`, best first."""
    if listening_on not in _EVERYWHERE:
        return [listening_on]
    named = (each.ip if isinstance(each.ip, str) else each.ip[0] for card in ifaddr.get_adapters() for each in card.ips)
    found = [address for address in map(ip_address, dict.fromkeys(named)) if not address.is_loopback]
    found.sort(key=lambda address: (address.is_link_local, not str(address).startswith("192.168.")))
    # A link-local IPv6 address is unusable without the name of the other computer's network adapter.
    usable = [a for a in found if a.version == 4 or (listening_on != "0.0.0.0" and not a.is_link_local)]
    kinds = ([str(a) for a in usable if a.version == version][:most] for version, most in _MOST_OF_A_KIND.items())
    return [address for kind in kinds for address in kind]


def reachable_at(listening_on: str, port: int) -> tuple[str, ...]:
    """Returns the `host:port` addresses to put in an invitation, or the loopback address if there are no others."""
    return tuple(address_of(host, port) for host in own_addresses(listening_on) or ["127.0.0.1"])


def from_inside(listening_on: str, port: int) -> str:
    """Returns the `host:port` at which this computer can reach its own server, even when the network is down."""
    return address_of("127.0.0.1" if listening_on in _EVERYWHERE else listening_on, port)
