"""What a client knows of its table, from the host's messages. It knows no socket."""

import time
from dataclasses import replace
from datetime import datetime

from msgspec import structs

from game.net.invitation import Invitation, Place
from game.net.problems import Problem, Refused
from game.net.replies import GameNews, Reply, Seated, read_reply
from game.net.state import TableState
from game.net.tickets import Ticket
from game.net.witness import Witness, check_seats, own_copy, with_own_id
from game.rules import Record


class Sitting:
    def __init__(self, place: Place, hosted_in: str | None = None, seated: Seated | None = None) -> None:
        self.place = place  # As others are to be told of it.
        self.seated = seated
        self.witness = Witness()
        self.ticket: Ticket | None = None
        self.deadline: float | None = None
        self.profiles: tuple[str | None, ...] = ()  # As on a ticket.
        self._hosted_in = hosted_in
        self._table: TableState | None = None
        self._copy: Record | None = None

    @classmethod
    def resumed(cls, ticket: Ticket, place: Place) -> "Sitting":
        """What the host says now must follow from what it said before."""
        sitting = cls(
            place, ticket.hosted_in, Seated.of(ticket.invitation.code, ticket.token, ticket.seats, ticket.is_nearby)
        )
        sitting.witness = Witness(GameNews(ticket.record, ticket.undos) if ticket.record else None, ticket.undos_agreed)
        sitting._copy, sitting.profiles = ticket.record, ticket.profiles
        return sitting

    @property
    def is_up_to_date(self) -> bool:
        """Whether the host has shown the table on this connection."""
        return self._table is not None

    @property
    def undos(self) -> int:
        return self.witness.latest.undos if self.witness.latest else 0

    def begin_again(self) -> None:
        self._table = None
        self.witness.note_absence()

    def read(self, message: str | bytes) -> Reply | None:
        """Raises Refused if the host cannot be believed."""
        try:
            return read_reply(message, self.witness.latest.record.game if self.witness.latest else None)
        except Refused as refused:
            raise Refused(Problem.BROKEN_RULES if refused.problem is Problem.BAD_MESSAGE else refused.problem) from None

    def hear(self, reply: Seated | TableState | GameNews) -> None:
        """Raises Refused if the host cannot be believed."""
        if isinstance(reply, Seated):
            if self.seated and (self.seated.token, self.seated.seats) != (reply.token, reply.seats):
                raise Refused(Problem.BROKEN_RULES)
            self.seated = reply
        elif isinstance(reply, TableState):
            self._table = reply
        elif self.seated:
            self.witness.see(replace(reply, record=with_own_id(reply.record, self.seated.token)))
            self._copy, self.deadline = None, None if reply.ms_left is None else time.monotonic() + reply.ms_left / 1000
        if self._table:
            self.ticket = self._new_ticket(self._table)

    def agree_to_undo(self, asker: int, moves: int) -> None:
        self.witness.agree_to_undo(asker, moves)
        if self._table:
            self.ticket = self._new_ticket(self._table)

    def _new_ticket(self, table: TableState) -> Ticket:
        if not (seated := self.seated):
            raise Refused(Problem.BROKEN_RULES)
        record = self.witness.latest.record if self.witness.latest else None
        check_seats(table, seated.seats, record)
        if record and not self._copy:
            self._copy = own_copy(record, table, seated.seats, seated.token, self.profiles)
        seats = tuple(
            seat.with_player(replace(seat.player, elsewhere=seat.player.is_human and index not in seated.seats))
            for index, seat in enumerate(table.seats)
        )
        return Ticket(
            Invitation(self.place, seated.code),
            seated.token,
            seated.seats,
            structs.replace(table, seats=seats),
            self._copy,
            datetime.now().astimezone(),
            self._hosted_in,
            bool(seated.nearby),
            self.undos,
            tuple(self.witness.undos_agreed.items()),
            self.profiles,
        )
