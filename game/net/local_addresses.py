"""Finds this computer's network addresses, and opens the sockets on which a server listens."""

import os
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Interface, IPv6Interface, ip_interface
from typing import NamedTuple

import ifaddr

from game.net.protocol.address_kinds import is_private
from game.net.protocol.invitation import address_of

VARIABLE = "KINGDOMINO_LISTEN"
HOME_PORT, SERVER_PORT = 28315, 28316
TLS_PORT_OFFSET = 2  # The encrypted port follows from the plain one, so one number brings both back after a restart.

_EVERYWHERE = ("", "0.0.0.0", "::")
_MOST_OF_A_KIND = {4: 4, 6: 2}  # By IP version. An invitation must stay short enough to paste.
_LISTEN = re.compile(r"(?:\[(?P<six>[^\]]+)\]|(?P<host>[^:\[\]\s]*))(?::(?P<port>[0-9]{1,5}))?")
_ON_THE_INTERNET = ("192.0.2.1", "2001:db8::1")  # Reserved for examples, so only a default route leads to them.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|vboxnet|veth|virbr|vmnet)|hyper-v|virtual|vmware", re.IGNORECASE
)
_VPN_ADAPTER = re.compile(
    r"^(ipsec|nordlynx|ppp|tap|u?tun|wg|zt)|tailscale|tunnel|vpn|wireguard|zerotier", re.IGNORECASE
)
_TRIES_FOR_A_PAIR = 20


class Listeners(NamedTuple):
    """A server's two listening sockets."""

    plain: socket.socket
    encrypted: socket.socket

    @property
    def host(self) -> str:
        return str(self.plain.getsockname()[0])

    @property
    def plain_port(self) -> int:
        return int(self.plain.getsockname()[1])

    @property
    def tls_port(self) -> int:
        return int(self.encrypted.getsockname()[1])


class TlsPortError(OSError):
    """Raised when a server's plain port can be opened, but its encrypted port cannot."""


def parse_listen(text: str, usual_port: int) -> tuple[str, int]:
    """Parses `HOST:PORT`, either of which may be left out, into a host and a port. Raises ValueError."""
    if not (found := _LISTEN.fullmatch(text.strip())) or int(found["port"] or 0) > 65535:
        raise ValueError(text)
    if text.strip().isdecimal():
        return parse_listen(f":{text.strip()}", usual_port)
    return found["six"] or found["host"], int(found["port"] or usual_port)


def home_listen() -> tuple[str, int]:
    """Returns the host and the plain port on which to listen when hosting a table on this computer.

    The environment variable KINGDOMINO_LISTEN overrides the default. Raises ValueError if it is malformed.
    """
    return parse_listen(os.environ.get(VARIABLE, ""), HOME_PORT)


def listen(host: str, port: int, tls_port: int | None = None) -> Listeners:
    """Opens a server's sockets. An empty host means every address, and port 0 any that is free. Raises OSError."""
    for _try in range(0 if port or tls_port else _TRIES_FOR_A_PAIR):
        with suppress(TlsPortError):
            return _open_both(host, port, tls_port)
    return _open_both(host, port, tls_port)


def _open_both(host: str, port: int, tls_port: int | None) -> Listeners:
    plain = _open(host, port)
    try:
        return Listeners(plain, _open(host, plain.getsockname()[1] + TLS_PORT_OFFSET if tls_port is None else tls_port))
    except (OSError, OverflowError) as error:
        plain.close()
        raise TlsPortError(*error.args) from None


def _open(host: str, port: int) -> socket.socket:
    if host in ("", "::") and socket.has_dualstack_ipv6():
        return socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def own_addresses(listening_on: str) -> list[str]:
    """Returns the IP addresses at which other computers could reach a socket bound to `listening_on`, best first."""
    if listening_on not in _EVERYWHERE:
        return [listening_on]
    adapter_names, on_default_route = _adapter_names(), [_source_for(target) for target in _ON_THE_INTERNET]

    def drawbacks(own: IPv4Interface | IPv6Interface) -> tuple[bool, ...]:
        is_virtual = _VIRTUAL_ADAPTER.search(adapter_names[own]) is not None
        is_usual = str(own).startswith("192.168.")
        return str(own.ip) not in on_default_route, is_virtual, own.is_link_local, not is_usual

    # A link-local IPv6 address is unusable without the name of the other computer's network adapter.
    usable = [own for own in adapter_names if own.version == 4 or not (listening_on == "0.0.0.0" or own.is_link_local)]
    live = [own for own in usable if not own.ip.is_loopback and (str(own.ip) in on_default_route or _is_up(own))]
    found = dict.fromkeys(own.ip for own in sorted(live, key=drawbacks))
    kinds = ([str(a) for a in found if a.version == version][:most] for version, most in _MOST_OF_A_KIND.items())
    return [address for kind in kinds for address in kind]


def home_addresses(listening_on: str, port: int) -> tuple[str, ...]:
    """Returns the `host:port` addresses at which a phone at home could open the unencrypted page, best first.

    A VPN often has the default route, but the phone is not on it. Nor is it on a virtual machine's network.
    """
    hosts = [host for host in own_addresses(listening_on) if is_private(host)]
    if listening_on in _EVERYWHERE:
        names, usual = {str(own.ip): name for own, name in _adapter_names().items()}, _source_for(_ON_THE_INTERNET[0])
        hosts = [host for host in hosts if host == usual or not _VIRTUAL_ADAPTER.search(names.get(host, ""))]
        hosts = [host for host in hosts if ":" not in host] or hosts
        hosts.sort(key=lambda host: _VPN_ADAPTER.search(names.get(host, "")) is not None)
    return tuple(address_of(host, port) for host in hosts)


def _adapter_names() -> dict[IPv4Interface | IPv6Interface, str]:
    return {
        ip_interface((each.ip if isinstance(each.ip, str) else each.ip[0], each.network_prefix)): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    }


def _is_up(own: IPv4Interface | IPv6Interface) -> bool:
    """Whether the system would use an adapter to reach that adapter's own network, as it does unless it is down."""
    if own.network.num_addresses < 4:  # One end of a VPN's tunnel, which has no network of its own.
        return _source_for(str(own.ip)) == str(own.ip)
    source = _source_for(str(own.network[2 if own.ip == own.network[1] else 1]))
    return source is not None and ip_interface(source).ip in own.network


def _source_for(target: str) -> str | None:
    """Returns the address from which this computer would send to `target`, if it has a route. Nothing is sent."""
    with (
        suppress(OSError),
        socket.socket(socket.AF_INET6 if ":" in target else socket.AF_INET, socket.SOCK_DGRAM) as udp,
    ):
        udp.connect((target, 9))
        return str(udp.getsockname()[0]).partition("%")[0]
    return None


def reachable_at(listening_on: str, port: int) -> tuple[str, ...]:
    """Returns the `host:port` addresses to put in an invitation, or the loopback address if there are no others."""
    return tuple(address_of(host, port) for host in own_addresses(listening_on) or ["127.0.0.1"])


def from_inside(listening_on: str, port: int) -> str:
    """Returns the `host:port` at which this computer can reach its own server, even when the network is down."""
    return address_of("127.0.0.1" if listening_on in _EVERYWHERE else listening_on, port)
