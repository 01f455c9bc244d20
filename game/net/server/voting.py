"""A question that is put to the table: who must agree, and what follows if they do."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.net.protocol.errors import Problem, Refused
from game.net.protocol.table_state import Question, Vote
from game.net.server.saved_table import Member, SavedTable


@dataclass(slots=True)
class OpenVote:
    id: int
    question: Question
    asker: int
    subject: int
    agreed: set[int] = field(default_factory=set)  # Seats.

    @classmethod
    def open(cls, id: int, question: Question, subject: int, asker: Member, table: SavedTable) -> "OpenVote":
        """Raises Refused."""
        if not table.match:
            raise Refused(Problem.NOT_READY)
        if question is Question.UNDO:
            is_fair = table.match.undo_point(asker.seats) == subject
        else:
            is_fair = subject not in asker.seats
        if not is_fair:
            raise Refused(Problem.NOT_ALLOWED)
        return cls(id, question, asker.seats[0], subject, set(asker.seats))

    def stands(self, table: SavedTable, absent: Collection[int]) -> bool:
        """Whether there is still something to decide. `absent` are the seats that are away or late."""
        if self.question is Question.UNDO:
            return not table.is_over
        owner = table.owner(self.subject)
        return owner is not None and not table.has_stand_in(owner) and self.subject in absent

    def vote(self, table: SavedTable, absent: Collection[int]) -> Vote:
        """An undo needs everyone who has not left. Minding needs only those who are there."""
        voters = [member for member in table.members if not member.has_left]
        if self.question is Question.MIND:
            voters = [member for member in voters if not table.has_stand_in(member) and member.seats[0] not in absent]
        waiting = frozenset(seat for member in voters for seat in member.seats) - self.agreed
        return Vote(self.id, self.question, self.asker, self.subject, waiting)

    def carried(self, table: SavedTable) -> SavedTable:
        if self.question is Question.UNDO:
            return table.after_undo(self.subject)
        owner = table.owner(self.subject)
        return table.with_stand_in(owner).going_on_if_agreed() if owner else table
