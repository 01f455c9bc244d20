"""The tables at which this computer has a seat, for Continue and Games."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from game.play.dynasty import has_next_in_dynasty
from game.rules import Record
from game.storage.home import home
from game.storage.library import Library

if TYPE_CHECKING:  # The menu opens sooner without these.
    from game.net.client import Client
    from game.net.tickets import Ticket

_FAREWELL_SECONDS = 4


def is_spent(record: Record | None) -> bool:
    """Whether a table whose latest game is this one has nothing to come back for."""
    return record is not None and record.game.is_over and not has_next_in_dynasty(record)


class TicketBook:
    """Only `note_visit` and `put_away` are for the window's thread: the rest waits for the disk or the network."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._closing: list[Client] = []

    def note_visit(self, ticket: "Ticket") -> None:
        self._library.played.note(ticket.id)

    def put_away(self, client: "Client", *, for_good: bool) -> None:
        client.leave() if for_good else client.close()
        self._closing = [*(each for each in self._closing if not each.wait_closed(0)), client]

    def settle(self) -> None:
        """Until a client has closed, it may still write its ticket, and hold its table's port."""
        for client in self._closing:
            client.wait_closed()

    def in_progress(self) -> list["Ticket"]:
        """The most recently seen first. A table whose last game has ended becomes a saved game."""
        if not (self._closing or (home() / "tickets").exists()):  # The menu then opens without loading their reader.
            return []
        from game.net import tickets

        self.settle()
        found = tickets.all_tickets()
        for ticket in found:
            if ticket.record and is_spent(ticket.record):
                self._library.save(ticket.record)
                if self._library.flush():
                    with suppress(OSError):
                        tickets.forget(ticket)
        return [ticket for ticket in found if not is_spent(ticket.record)]

    def later_than(self, record: Record | None) -> "Ticket | None":
        """The table that was visited last, unless this game has been played since."""
        if not (tickets := self.in_progress()):
            return None
        by_id: dict[str | None, Ticket | None] = {ticket.id: ticket for ticket in tickets}
        by_id[record.id if record else None] = None
        return next((by_id[id] for id in self._library.played.latest_first() if id in by_id), tickets[0])

    def give_up(self, ticket: "Ticket") -> None:
        """Tells the table, if it can be reached, so that the others do not wait. Raises OSError."""
        from game.net import tickets
        from game.net.client import Client
        from game.net.state import Status

        if not ticket.is_hosted_here:
            client, deadline = Client.resume(ticket), time.monotonic() + _FAREWELL_SECONDS
            while client.status is Status.CONNECTING and time.monotonic() < deadline:
                time.sleep(0.02)
                client.poll()
            client.leave()
            client.wait_closed()
        tickets.forget(ticket)
