"""Formats and parses the links that players paste: an invitation to one table, and the URL of a server."""

import hashlib
import re
import secrets
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from game.net.protocol.address_kinds import is_loopback, is_private
from game.net.protocol.errors import Problem, Refused

JOIN = "join"  # In a URL, this replaces the server's key. It allows joining a table, but not creating one.
PINNED = "kingdomino"  # The scheme of a link that names the host's certificate.
MOST_ADDRESSES = 8

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 16  # 80 bits.
_PIN_LENGTH = 26  # 130 bits.
_LONGEST_TEXT = 4000

# A code has a fixed length, so the end of a link can be found even after the spaces around it have been removed.
# The pin comes before it, so a link that has been cut short is never taken for one that needs no pin.
_CODE = rf"(?P<code>(?a:[{_ALPHABET}]){{{_CODE_LENGTH}}})"
_PIN = rf"(?a:[{_ALPHABET}]){{{_PIN_LENGTH}}}"
_ADDRESS = r"(?:\[[0-9a-f:.]{2,45}\]|[\w.-]{1,253})(?::[0-9]{1,5})?"
_SCHEME = rf"(?:(?P<pinned>{PINNED})|(?P<secure>wss)|ws)://"
_START = rf"{_SCHEME}(?P<addresses>{_ADDRESS}(?:,{_ADDRESS})*)(?(pinned)/(?P<pin>{_PIN})|(?P<folder>(?:/[\w.~%-]+)*?))"
_INVITATION = re.compile(rf"{_START}/{JOIN}/{_CODE}", re.IGNORECASE)
_SERVER_URL = re.compile(rf"{_START}(?<!/{JOIN})/{_CODE}", re.IGNORECASE)


class AddressScope(Enum):
    """From where an address can be reached."""

    SAME_COMPUTER = auto()
    SAME_NETWORK = auto()
    ANYWHERE = auto()


class MissingPart(Enum):
    """What is missing from pasted text that holds no whole link."""

    BEGINNING = auto()
    END = auto()  # Or something after the beginning has been changed.
    ALL = auto()


def new_code() -> str:
    """Returns a new random secret: the code that lets players join a game, or the key that lets them create games."""
    return "".join(secrets.choice(_ALPHABET) for _letter in range(_CODE_LENGTH))


def pin_of(certificate: bytes) -> str:
    """Returns the text that identifies a certificate, given in DER: the first 130 bits of its SHA-256 hash."""
    digest = int.from_bytes(hashlib.sha256(certificate).digest())
    return "".join(_ALPHABET[digest >> (256 - 5 * place) & 31] for place in range(1, _PIN_LENGTH + 1))


def is_pin(text: str) -> bool:
    return re.fullmatch(_PIN, text) is not None


def address_of(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


@dataclass(frozen=True, slots=True)
class ServerAddress:
    """Where a game server is, and how to recognise it. It lists several addresses if the computer has more than one."""

    addresses: tuple[str, ...]  # Each is a host, with its port if it needs one.
    is_secure: bool = False
    folder: str = ""  # The start of the path, behind a reverse proxy.
    pin: str = ""  # The only certificate to accept. A secure address without one trusts the system's authorities.

    @classmethod
    def pinned(cls, addresses: tuple[str, ...], pin: str) -> "ServerAddress":
        return cls(addresses, is_secure=True, pin=pin)

    @property
    def reach(self) -> AddressScope:
        hosts = [re.sub(r":[0-9]+$", "", address).strip("[]") for address in self.addresses]
        if all(map(is_loopback, hosts)):
            return AddressScope.SAME_COMPUTER
        # A computer at home often has a public IPv6 address too, which its router keeps closed.
        telling = [host for host in hosts if ":" not in host] or hosts
        return AddressScope.SAME_NETWORK if all(map(is_private, telling)) else AddressScope.ANYWHERE

    def moved_to(self, newer: "ServerAddress") -> "ServerAddress":
        """Returns where to look for this server after being told, by anybody, that it is now at `newer`.

        A pin is never changed, and encryption is never given up. A pinned server's earlier addresses are still tried,
        since its certificate shows which is the right one.
        """
        if not self.pin:
            return newer if newer.is_secure or not self.is_secure else self
        if newer.pin != self.pin:
            return self
        return replace(self, addresses=tuple(dict.fromkeys((*newer.addresses, *self.addresses)))[:MOST_ADDRESSES])

    def urls(self, ending: str = JOIN) -> list[str]:
        """Returns one WebSocket URL for each address, with `ending` as the last part of its path. None has the pin."""
        return [self._url(address, ending) for address in self.addresses]

    def line(self, ending: str) -> str:
        """Returns a single link for pasting, which lists all the addresses and ends with `ending`."""
        addresses = ",".join(self.addresses)
        return f"{PINNED}://{addresses}/{self.pin}/{ending}" if self.pin else self._url(addresses, ending)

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
        if not _INVITATION.search(_joined(text)):  # A browser's invitation serves too, but never beats a safer one.
            text = re.sub(r"(?i)http(s?://)", r"ws\1", _joined(text))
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


def missing_part(text: str) -> MissingPart:
    """Says what is wrong with pasted text in which neither an invitation nor a server's URL was found."""
    joined = _joined(text).lower()
    if re.search(_SCHEME, joined):
        return MissingPart.END
    return MissingPart.BEGINNING if f"{JOIN}/" in joined else MissingPart.ALL


def _found(pattern: re.Pattern[str], text: str) -> tuple[ServerAddress, str]:
    if not (found := pattern.search(_joined(text))):
        raise Refused(Problem.NO_INVITATION)
    addresses = tuple(found["addresses"].lower().split(","))[:MOST_ADDRESSES]
    if found["pinned"]:
        return ServerAddress.pinned(addresses, found["pin"].upper()), found["code"].upper()
    return ServerAddress(addresses, bool(found["secure"]), found["folder"]), found["code"].upper()


def _joined(text: str) -> str:
    # Mail breaks a long line and quotes each piece. Chat programs add backslashes, and characters that do not show.
    return "".join(letter for letter in text[:_LONGEST_TEXT] if letter.isprintable() and letter not in " >\\")
