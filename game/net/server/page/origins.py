"""Decides which names this server answers to in a browser, so that no other web site can reach it through one."""

import socket
from contextlib import suppress
from urllib.parse import urlsplit

from game.net.protocol.address_kinds import parse_ip
from game.net.protocol.invitation import ServerAddress


def own_origins(host: str, local_address: str, proxy: ServerAddress | None) -> set[str]:
    """Returns the origins that our page can have for a request with this Host header, or none if the host is foreign.

    `local_address` is the IP address at which the request arrived. Checking the host stops a site that points its own
    name at this computer. A proxy may pass on either the public name or its own name for this server.
    """
    host = host.lower()
    outside = _proxy_origins(proxy)
    if _names_this_computer(host, local_address):
        return {_origin("http", host), *outside}
    return {origin for origin in outside if _name(host) == _name(origin.partition("://")[2])}


def _proxy_origins(proxy: ServerAddress | None) -> set[str]:
    return {_origin("https" if proxy.is_secure else "http", each) for each in proxy.addresses} if proxy else set()


def _origin(scheme: str, host: str) -> str:
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def _name(host: str) -> str | None:
    """Returns the name in `NAME:PORT`, or None if the text is anything more than that."""
    with suppress(ValueError):
        url = urlsplit(f"//{host}")
        if url.netloc == host and url.username is None and url.port != 0:
            return url.hostname
    return None


def _names_this_computer(host: str, local_address: str) -> bool:
    name, local = _name(host), parse_ip(local_address)
    if name is None or local is None:
        return False
    if (named := parse_ip("127.0.0.1" if name == "localhost" else name)) is not None:
        return named == local or (named.is_loopback and local.is_loopback)
    computer = socket.gethostname().lower().removesuffix(".local")
    return name in (computer, f"{computer}.local")
