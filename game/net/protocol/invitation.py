"""Formats and parses the links that players paste: an invitation to one table, and the URL of a server."""

import re
import secrets
from dataclasses import dataclass, field

from game.net.protocol.errors import Problem, Refused

JOIN = "join"  # In a URL, this replaces the server's key. It allows joining a table, but not creating one.
MOST_ADDRESSES = 8

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 16  # 80 bits.
_LONGEST_TEXT = 4000

# A code has a fixed length, so the end of a link can be found even after the spaces around it have been removed.
_CODE = rf"(?P<code>[{_ALPHABET}]{{{_CODE_LENGTH}}})"
_ADDRESS = r"(?:\[[0-9a-f:.]{2,45}\]|[\w.-]{1,253})(?::[0-9]{1,5})?"
_START = rf"(?P<scheme>wss?)://(?P<addresses>{_ADDRESS}(?:,{_ADDRESS})*)(?P<folder>(?:/[\w.~%-]+)*?)"
_INVITATION = re.compile(rf"{_START}/{JOIN}/{_CODE}", re.IGNORECASE)
_SERVER_URL = re.compile(rf"{_START}(?<!/{JOIN})/{_CODE}", re.IGNORECASE)


def new_code() -> str:
    """Returns a new random secret: the code that lets players join a game, or the key that lets them create games."""
    return "".join(secrets.choice(_ALPHABET) for _letter in range(_CODE_LENGTH))


def address_of(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


@dataclass(frozen=True, slots=True)
class ServerAddress:
    """The network location of a game server. It lists several addresses if the computer has more than one."""

    addresses: tuple[str, ...]  # Each is a host, with its port if it needs one.
    is_secure: bool = False
    folder: str = ""  # The start of the path, behind a reverse proxy.

    def urls(self, ending: str = JOIN) -> list[str]:
        """Returns one WebSocket URL for each address, with `ending` as the last part of its path."""
        return [self._url(address, ending) for address in self.addresses]

    def line(self, ending: str) -> str:
        """Returns a single link for pasting, which lists all the addresses and ends with `ending`."""
        return self._url(",".join(self.addresses), ending)

    def page_url(self, ending: str) -> str:
        """Returns the address at which a browser gets the page, with `ending` as the last part of its path."""
        return self.urls(ending)[0].replace("ws", "http", 1)

    def _url(self, address: str, ending: str) -> str:
        return f"{'wss' if self.is_secure else 'ws'}://{address}{self.folder}/{ending}"


@dataclass(frozen=True, slots=True)
class Invitation:
    """A link that lets a player join one table: the server's address and the table's secret code."""

    place: ServerAddress
    code: str = field(repr=False)

    def __str__(self) -> str:
        return self.place.line(f"{JOIN}/{self.code}")

    @classmethod
    def find(cls, text: str) -> "Invitation":
        """Returns the first invitation in pasted text, which may hold other words too.

        Raises Refused if none is found.
        """
        return cls(*_found(_INVITATION, text))


@dataclass(frozen=True, slots=True)
class ServerUrl:
    """A server's address and its secret key. Anyone who has it can create tables on that server."""

    place: ServerAddress
    key: str = field(repr=False)

    def __str__(self) -> str:
        return self.place.line(self.key)

    @classmethod
    def find(cls, text: str) -> "ServerUrl":
        """Returns the first link to a game server (its address and secret key) in pasted text, ignoring other words.

        Raises Refused if none is found.
        """
        return cls(*_found(_SERVER_URL, text))


def _found(pattern: re.Pattern[str], text: str) -> tuple[ServerAddress, str]:
    # Mail breaks a long line and quotes each piece, and chat programs slip in characters that do not show.
    joined = "".join(letter for letter in text[:_LONGEST_TEXT] if letter.isprintable() and letter not in " >")
    if not (found := pattern.search(joined.replace("\\/", "/"))):
        raise Refused(Problem.NO_INVITATION)
    addresses = tuple(found["addresses"].lower().split(","))[:MOST_ADDRESSES]
    return ServerAddress(addresses, found["scheme"].lower() == "wss", found["folder"]), found["code"].upper()
