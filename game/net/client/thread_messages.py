"""What passes between the window's thread and the one that holds the connection."""

from dataclasses import dataclass

from game.net.client.saved_seat_file import SavedSeat
from game.net.protocol.errors import Problem
from game.net.protocol.invitation import Invitation, ServerUrl
from game.net.protocol.nearby_table import NearbyTable
from game.net.protocol.replies import Decided, Said
from game.net.protocol.table_state import ConnectionStatus, Visitor
from game.play.setup.new_game import Setup


@dataclass(frozen=True, slots=True)
class CreateTable:
    setup: Setup
    clock: int | None
    server: ServerUrl | None  # None is this computer.

    @property
    def profiles(self) -> tuple[str | None, ...]:
        return tuple(player.profile for player in self.setup.players if player.is_here)


@dataclass(frozen=True, slots=True)
class JoinTable:
    table: Invitation | NearbyTable
    visitors: tuple[Visitor, ...]

    @property
    def profiles(self) -> tuple[str | None, ...]:
        return tuple(visitor.profile for visitor in self.visitors)


ConnectRequest = CreateTable | JoinTable | SavedSeat


@dataclass(frozen=True, slots=True)
class ClientSnapshot:
    status: ConnectionStatus = ConnectionStatus.CONNECTING
    problem: Problem | None = None
    saved_seat: SavedSeat | None = None
    deadline: float | None = None  # By `time.monotonic`.


@dataclass(frozen=True, slots=True)
class Declined:
    """The host has refused one request, and nothing has changed."""

    problem: Problem
    was_move: bool = False


News = Said | Decided | Declined
