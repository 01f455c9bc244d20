"""Tells addresses on the internet from those that work only on one computer, or on one home network or VPN."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_PRIVATE_NETWORKS = tuple(
    map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"))
)
_PRIVATE_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal")


def parse_ip(host: str) -> IPv4Address | IPv6Address | None:
    """Returns an IP address in its plainest form, as IPv4 if it is one in IPv6 notation. A name gives None."""
    with suppress(ValueError):
        address = ip_address(host.strip().partition("%")[0])
        return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
    return None


def is_loopback(host: str) -> bool:
    return address.is_loopback if (address := parse_ip(host)) else host == "localhost"


def is_private(host: str) -> bool:
    """Whether an IP address or a name belongs to this computer, a home network or a VPN, and not to the internet."""
    if not (address := parse_ip(host)):
        return "." not in host or host.endswith(_PRIVATE_NAMES)
    return address.is_loopback or address.is_link_local or any(address in network for network in _PRIVATE_NETWORKS)
