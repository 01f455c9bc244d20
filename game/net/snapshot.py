"""What passes between the window's thread and the one that holds the connection."""

from dataclasses import dataclass

from game.net.invitation import Invitation, Place, ServerUrl
from game.net.problems import Problem
from game.net.replies import Decided, Said
from game.net.state import Status, Visitor
from game.net.tickets import Ticket
from game.play.setup import Setup


@dataclass(frozen=True, slots=True)
class NearbyTable:
    id: str
    name: str  # Its creator's.
    place: Place
    seats: int
    free: int
    is_other_version: bool = False


@dataclass(frozen=True, slots=True)
class Creating:
    setup: Setup
    clock: int | None
    server: ServerUrl | None  # None is this computer.

    @property
    def profiles(self) -> tuple[str | None, ...]:
        return tuple(player.profile for player in self.setup.players if player.is_here)


@dataclass(frozen=True, slots=True)
class Joining:
    table: Invitation | NearbyTable
    visitors: tuple[Visitor, ...]

    @property
    def profiles(self) -> tuple[str | None, ...]:
        return tuple(visitor.profile for visitor in self.visitors)


Errand = Creating | Joining | Ticket


@dataclass(frozen=True, slots=True)
class Snapshot:
    status: Status = Status.CONNECTING
    problem: Problem | None = None
    ticket: Ticket | None = None
    deadline: float | None = None  # By `time.monotonic`.


@dataclass(frozen=True, slots=True)
class Declined:
    """The host has refused one request, and nothing has changed."""

    problem: Problem
    was_move: bool = False


News = Said | Decided | Declined
