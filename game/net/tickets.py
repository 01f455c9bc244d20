"""The tables at which this computer has a seat. A ticket holds its token, so only its owner can read the file.

All of this waits for the disk.
"""

import hashlib
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from game.net.invitation import Invitation
from game.net.problems import Refused
from game.net.state import TableState
from game.net.wire import from_json, list_in, to_json
from game.rules import Record, Unreadable
from game.rules.fields import between, expect, optional, required
from game.storage import writer
from game.storage.home import home
from game.storage.json_file import FileFormat, Json, JsonFile


@dataclass(frozen=True, slots=True)
class Ticket:
    invitation: Invitation
    token: str = field(repr=False)
    seats: frozenset[int]
    table: TableState  # As it was last seen, like the record.
    record: Record | None  # None until the game begins. Until it is over, the deck holds only what has been shown.
    seen: datetime
    hosted_in: str | None = None  # For a table that this computer hosts: its folder's name.
    is_nearby: bool = False  # It is somebody's home table, which can be looked for if its address changes.
    undos: int = 0  # At this table, so far.
    undos_agreed: tuple[tuple[int, int], ...] = ()  # Not yet seen: who asked, and the number of moves that would stay.
    profiles: tuple[str | None, ...] = ()  # Of the people here, in the order of their seats.

    @property
    def id(self) -> str:
        return hashlib.sha256(self.token.encode()).hexdigest()[:16]

    @property
    def is_hosted_here(self) -> bool:
        return self.hosted_in is not None

    @property
    def is_my_turn(self) -> bool:
        return self.record is not None and self.record.game.position.seat in self.seats


def all_tickets() -> list[Ticket]:
    """The most recently seen first. A file that cannot be read is left as it is."""
    writer.wait()
    tickets = []
    with suppress(OSError):
        for path in _folder().glob("*.ticket"):
            with suppress(OSError, Unreadable):
                tickets.append(JsonFile(path, FORMAT).load())
    return sorted(tickets, key=lambda ticket: ticket.seen, reverse=True)


def _parse(data: Json) -> Ticket:
    game, hosted_in = optional(data, "game", dict), optional(data, "hosted_in", str)
    table, token = from_json(required(data, "table", dict), TableState), required(data, "token", str)
    seats = (expect(seat, int, "seats") for seat in required(data, "seats", list))
    try:
        if not token.isprintable() or not (hosted_in is None or hosted_in.isalnum()):
            raise ValueError
        invitation = Invitation.find(required(data, "invitation", str))
        seen = datetime.fromisoformat(required(data, "seen", str)).astimezone()
    except (Refused, ValueError, OverflowError):
        raise Unreadable("", "it is not a ticket") from None
    return Ticket(
        invitation,
        token,
        frozenset(between(seat, 0, len(table.seats) - 1, "seats") for seat in seats),
        table,
        Record.from_json(game) if game else None,
        seen,
        hosted_in,
        bool(optional(data, "nearby", bool)),
        optional(data, "undos", int) or 0,
        list_in(data, "undos_agreed", _agreed_undo),
        list_in(data, "profiles", lambda id: None if id is None else expect(id, str, "profiles")),
    )


def _agreed_undo(value: object) -> tuple[int, int]:
    data = expect(value, dict, "undos_agreed")
    return required(data, "asker", int), required(data, "moves", int)


def _dump(ticket: Ticket) -> Json:
    return {
        "invitation": str(ticket.invitation),
        "token": ticket.token,
        "seats": sorted(ticket.seats),
        "seen": ticket.seen.isoformat(timespec="seconds"),
        "hosted_in": ticket.hosted_in,
        "nearby": ticket.is_nearby,
        "undos": ticket.undos,
        "undos_agreed": [{"asker": asker, "moves": moves} for asker, moves in ticket.undos_agreed],
        "profiles": list(ticket.profiles),
        "table": to_json(ticket.table),
        "game": ticket.record and ticket.record.to_json(),
    }


FORMAT = FileFormat("kingdomino-ticket", _parse, _dump, private=True)


def keep(ticket: Ticket) -> None:
    """Raises OSError."""
    JsonFile(_path(ticket), FORMAT).write(ticket)


def forget(ticket: Ticket) -> None:
    """Nobody is told. A table that this computer hosts goes with its ticket. Raises OSError."""
    _path(ticket).unlink(missing_ok=True)
    if ticket.hosted_in:
        shutil.rmtree(hosted_folder(ticket.hosted_in), ignore_errors=True)


def hosted_folder(name: str) -> Path:
    return home() / "hosted" / name


def _folder() -> Path:
    return home() / "tickets"


def _path(ticket: Ticket) -> Path:
    return _folder() / f"{ticket.id}.ticket"
