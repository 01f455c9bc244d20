"""A table as everyone at it sees it, apart from the game itself."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field, structs

from game.net.protocol import limits
from game.net.protocol.encoding import (
    MOST_SEATS,
    ClockSeconds,
    GuestInfo,
    Json,
    Message,
    SeatNumber,
    Word,
    read_player,
    seat_in,
)
from game.rules import Player, Rules
from game.rules.json_fields import between
from game.rules.notation import parse_rules
from game.rules.record import player_json


class ConnectionStatus(Enum):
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


class SeatStatus(Enum):
    FREE = "free"  # Nobody has taken the seat yet.
    PRESENT = "present"  # As an opponent always is.
    AWAY = "away"
    LEFT = "left"  # For good.


class Question(Enum):
    UNDO = "undo"
    MIND = "mind"  # Whether an opponent should mind a seat whose owner is away or late.


@dataclass(frozen=True, slots=True)
class Visitor:
    """A person at this computer who wants to join a table."""

    name: str
    character: str | None = None
    profile: str | None = None  # It never leaves this computer.

    @property
    def as_guest(self) -> GuestInfo:
        return GuestInfo(self.name, self.character)


class Knock(Struct, frozen=True):
    """A request to join that waits for the creator's answer. It names several people if they share a computer."""

    id: int
    visitors: Annotated[tuple[GuestInfo, ...], Meta(min_length=1, max_length=MOST_SEATS)]


class Seat(Struct, frozen=True, dict=True, omit_defaults=True):
    """One seat at a network table: who has it, and whether they are there."""

    player_json: Json = field(name="player")
    presence: SeatStatus
    is_late: bool = field(name="late", default=False)  # The clock has run out on its turn.
    is_minded: bool = field(name="minded", default=False)  # The computer plays it until its owner returns.
    was_minded: bool = False  # The computer has played it at some time in this game.
    wants_more: bool = field(name="again", default=False)  # The game is over, and it has asked for the next.

    @classmethod
    def of(cls, player: Player, presence: SeatStatus = SeatStatus.PRESENT, **flags: bool) -> "Seat":
        return cls(player_json(player), presence, **flags)

    @cached_property
    def player(self) -> Player:
        return read_player(self.player_json)

    def with_player(self, player: Player) -> "Seat":
        return structs.replace(self, player_json=player_json(player))


class Vote(Struct, frozen=True):
    """A question that the table is voting on. A single no ends it."""

    id: int
    question: Question
    asker: SeatNumber
    subject: int  # For an undo, the number of moves that would stay. Otherwise, the seat that the computer would play.
    waiting: frozenset[SeatNumber]  # The seats that have yet to agree.


class TableState(Message, frozen=True, tag="table"):
    """Everything about a table except its game: the seats, the rules, and any open knock or vote."""

    id: Word  # It is no secret, and identifies the table on the home network.
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MOST_SEATS)]
    creator: int  # The seat that admits, removes and starts.
    rules_json: Json = field(name="rules", default_factory=dict)
    dynasty: bool = False
    draws_quests: bool = False
    clock: ClockSeconds | None = None  # The time for one move.
    knocks: Annotated[tuple[Knock, ...], Meta(max_length=limits.KNOCKS)] = ()  # Only the creator is told of them.
    vote: Vote | None = None

    @cached_property
    def rules(self) -> Rules:
        """If `draws_quests` is set, each game has its own quests in place of these."""
        return parse_rules(self.rules_json, len(self.seats))

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def is_full(self) -> bool:
        return all(seat.presence is not SeatStatus.FREE for seat in self.seats)

    def validate(self) -> None:
        _ = self.rules, self.players
        seat_in(self.creator, len(self.seats))
        if vote := self.vote:
            between(vote.subject, 0, len(self.seats) - 1 if vote.question is Question.MIND else 999, "subject")
            for seat in (vote.asker, *vote.waiting):
                seat_in(seat, len(self.seats))
