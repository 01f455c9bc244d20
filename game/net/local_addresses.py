"""This computer's addresses, and the socket on which it listens."""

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
    """`HOST:PORT`, either of which may be left out. Raises ValueError."""
    if not (found := _LISTEN.fullmatch(text.strip())) or int(found["port"] or 0) > 65535:
        raise ValueError(text)
    if text.strip().isdecimal():
        return parse_listen(f":{text.strip()}", usual_port)
    return found["six"] or found["host"], int(found["port"] or usual_port)


def home_listen() -> tuple[str, int]:
    """Where a table on this computer listens. Raises ValueError."""
    return parse_listen(os.environ.get(VARIABLE, ""), HOME_PORT)


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def listen(host: str, port: int) -> socket.socket:
    """With no host, on every address of both kinds. Raises OSError."""
    if host in ("", "::") and socket.has_dualstack_ipv6():
        return socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def own_addresses(listening_on: str) -> list[str]:
    """Those at which others could reach a socket, the likeliest first."""
    if listening_on not in _EVERYWHERE:
        return [listening_on]
    named = (each.ip if isinstance(each.ip, str) else each.ip[0] for card in ifaddr.get_adapters() for each in card.ips)
    found = [address for address in map(ip_address, dict.fromkeys(named)) if not address.is_loopback]
    found.sort(key=lambda address: (address.is_link_local, not str(address).startswith("192.168.")))
    # An IPv6 address on the link means nothing without the name of the other computer's own adapter.
    usable = [a for a in found if a.version == 4 or (listening_on != "0.0.0.0" and not a.is_link_local)]
    kinds = ([str(a) for a in usable if a.version == version][:most] for version, most in _MOST_OF_A_KIND.items())
    return [address for kind in kinds for address in kind]


def reachable_at(listening_on: str, port: int) -> tuple[str, ...]:
    return tuple(address_of(host, port) for host in own_addresses(listening_on) or ["127.0.0.1"])


def from_inside(listening_on: str, port: int) -> str:
    """The address that still works when the network has gone."""
    return address_of("127.0.0.1" if listening_on in _EVERYWHERE else listening_on, port)
