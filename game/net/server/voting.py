"""Votes at a network table, on an undo or a computer stand-in: who must agree, and what happens if they do."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.net.protocol.errors import Problem, Refused
from game.net.protocol.table_state import Question, Vote
from game.net.server.saved_table import Member, SavedTable


@dataclass(slots=True)
class OpenVote:
    """The server's record of a vote in progress, on an undo or on letting the computer stand in for a player."""

    id: int
    question: Question
    asker: int
    subject: int
    agreed: set[int] = field(default_factory=set)  # The seats that have said yes.

    @classmethod
    def open(cls, id: int, question: Question, subject: int, asker: Member, table: SavedTable) -> "OpenVote":
        """Starts a vote, counting the asker as a yes. Raises Refused if the asker may not put this question."""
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
        """Whether the vote still has something to decide. `absent` holds the seats that are away or out of time."""
        if self.question is Question.UNDO:
            return not table.is_over
        owner = table.owner(self.subject)
        return owner is not None and not table.has_stand_in(owner) and self.subject in absent

    def vote(self, table: SavedTable, absent: Collection[int]) -> Vote:
        """Returns the vote as it is sent to the clients, with the seats that have yet to agree.

        An undo needs everyone who has not left. A computer stand-in needs only the players who are present.
        """
        voters = [member for member in table.members if not member.has_left]
        if self.question is Question.MIND:
            voters = [member for member in voters if not table.has_stand_in(member) and member.seats[0] not in absent]
        waiting = frozenset(seat for member in voters for seat in member.seats) - self.agreed
        return Vote(self.id, self.question, self.asker, self.subject, waiting)

    def carried(self, table: SavedTable) -> SavedTable:
        """Returns the table as it is once this vote has passed."""
        if self.question is Question.UNDO:
            return table.after_undo(self.subject)
        owner = table.owner(self.subject)
        return table.with_stand_in(owner).with_next_game_if_agreed() if owner else table
