"""The values that are passed between the window's thread and the thread that holds the network connection."""

from dataclasses import dataclass
from enum import Enum, auto

from game.net.client.saved_seat_file import SavedSeat
from game.net.protocol.errors import Problem
from game.net.protocol.invitation import Invitation, ServerUrl
from game.net.protocol.nearby_table import NearbyTable
from game.net.protocol.replies import Decided, Said
from game.net.protocol.table_state import ConnectionStatus, Visitor
from game.play.setup.new_game import Setup


@dataclass(frozen=True, slots=True)
class CreateTable:
    """Tells the network thread to create a network game with these players and rules, and `clock` seconds per move."""

    setup: Setup
    clock: int | None
    server: ServerUrl | None  # None hosts the table on this computer.
    forwards_port: bool = False  # The table is hosted here, and the router is asked to let in friends from elsewhere.

    @property
    def profiles(self) -> tuple[str | None, ...]:
        return tuple(player.profile for player in self.setup.players if player.is_here)


@dataclass(frozen=True, slots=True)
class JoinTable:
    """Tells the network thread to join a network game, with a seat for each person at this computer (`visitors`)."""

    table: Invitation | NearbyTable
    visitors: tuple[Visitor, ...]
    may_return: bool = False  # If these people have a saved seat at that table, they go back to it instead.

    @property
    def profiles(self) -> tuple[str | None, ...]:
        return tuple(visitor.profile for visitor in self.visitors)


ConnectRequest = CreateTable | JoinTable | SavedSeat


class Forwarding(Enum):
    """What has come of asking the router to forward a port to the table that this computer hosts."""

    OFF = auto()  # It has not been asked.
    ASKING = auto()
    OPEN = auto()
    NO_ROUTER = auto()
    REFUSED = auto()
    BEHIND_ANOTHER = auto()  # The router has no address on the internet.


@dataclass(frozen=True, slots=True)
class ClientSnapshot:
    """The connection's status and a network game's players and moves at one moment, passed to the window's thread."""

    status: ConnectionStatus = ConnectionStatus.CONNECTING
    problem: Problem | None = None
    saved_seat: SavedSeat | None = None
    deadline: float | None = None  # When the move clock runs out, by `time.monotonic`.
    forwarding: Forwarding = Forwarding.OFF
    resumed: SavedSeat | None = None  # The seat to which the client is returning, as a pasted invitation may find one.
    page_addresses: tuple[str, ...] = ()  # Where phones at home reach a table that is hosted here, best first.


@dataclass(frozen=True, slots=True)
class Declined:
    """A notice that one request was refused or could not be sent, and so changed nothing."""

    problem: Problem
    was_move: bool = False


@dataclass(frozen=True, slots=True)
class ComputerMovesNotice:
    """A notice that the computer made this many moves for the players here while they were away."""

    moves: int


News = Said | Decided | Declined | ComputerMovesNotice
