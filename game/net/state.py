"""A table as everyone at it sees it, apart from the game itself."""

from dataclasses import dataclass
from enum import Enum

from game.rules import Player, Rules


class Status(Enum):
    CONNECTING = "connecting"
    KNOCKING = "knocking"  # The host has been asked, and has not answered yet.
    SEATED = "seated"
    RECONNECTING = "reconnecting"  # It goes on trying until it is closed.
    FAILED = "failed"  # For good.
    CLOSED = "closed"  # By this computer's own choice.


class Phrase(Enum):
    """All that can be said. There is no free chat, since children play."""

    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    NICE_MOVE = "nice_move"
    OOPS = "oops"
    ONE_MOMENT = "one_moment"
    YOUR_TURN = "your_turn"
    THANKS = "thanks"
    GOOD_GAME = "good_game"


class Presence(Enum):
    FREE = "free"  # Nobody has taken the seat yet.
    PRESENT = "present"  # As an opponent always is.
    AWAY = "away"
    LEFT = "left"  # For good.


class Question(Enum):
    UNDO = "undo"
    MIND = "mind"  # Whether an opponent should mind a seat whose owner is away or late.


@dataclass(frozen=True, slots=True)
class Visitor:
    """Someone who asks for a seat."""

    name: str
    character: str | None = None
    profile: str | None = None  # It never leaves this computer.


@dataclass(frozen=True, slots=True)
class Knock:
    id: int
    visitors: tuple[Visitor, ...]  # Several, if they share a computer.


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    presence: Presence = Presence.PRESENT
    is_late: bool = False  # The clock has run out on its turn.
    is_minded: bool = False  # An opponent plays it until its owner returns.
    was_minded: bool = False  # At some time in this game.
    wants_more: bool = False  # The game is over, and it has asked for the next.


@dataclass(frozen=True, slots=True)
class Vote:
    id: int
    question: Question
    asker: int  # A seat.
    subject: int  # For an undo, the number of moves that would stay; otherwise the seat to be minded.
    waiting: frozenset[int]  # The seats that have yet to agree. One no ends it.


@dataclass(frozen=True, slots=True)
class TableState:
    id: str  # No secret: it is how a table is known on the home network.
    seats: tuple[Seat, ...]
    rules: Rules  # If `draws_quests`, each game has its own quests in place of these.
    creator: int  # The seat that admits, removes and starts.
    dynasty: bool = False
    draws_quests: bool = False
    clock: int | None = None  # Seconds for a move.
    knocks: tuple[Knock, ...] = ()  # Only the creator is told of them.
    vote: Vote | None = None

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def is_full(self) -> bool:
        return all(seat.presence is not Presence.FREE for seat in self.seats)


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Decided:
    question: Question
    asker: int
    agreed: bool  # A vote that lapses is not.
    refuser: int | None = None  # The seat that said no.
