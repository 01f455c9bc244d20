"""The messages that a server sends to a client, except `TableState` (the seats and rules), in `table_state.py`."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta, field

from game.net.protocol import limits
from game.net.protocol.encoding import MOST_SEATS, Json, Message, SeatNumber, Word, by_op, from_json, reading
from game.net.protocol.errors import Problem
from game.net.protocol.table_state import Phrase, Question, TableState
from game.rules import Game, IllegalMove, Record
from game.rules.json_fields import required
from game.rules.notation import parse_move
from game.rules.state_json import state_json


class Seated(Message, frozen=True, tag="seated"):
    """Tells a client which seats are its own, and gives it a secret token to reclaim them when it reconnects."""

    code: Word = field(name="table")
    token: Word
    first_seat: SeatNumber | None = field(name="seat", default=None)  # None for a creator who has no seat.
    all_seats: Annotated[tuple[SeatNumber, ...], Meta(max_length=MOST_SEATS)] = field(name="seats", default=())
    nearby: bool | None = None  # True if the table is hosted at home, and can be found on the home network.

    @classmethod
    def of(cls, code: str, token: str, seats: Collection[int], is_nearby: bool) -> "Seated":
        return cls(code, token, min(seats, default=None), tuple(sorted(seats)), is_nearby or None)

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(seat for seat in (self.first_seat, *self.all_seats) if seat is not None)


class Knocked(Message, frozen=True, tag="knocked"):
    """Tells a client that its request to join is waiting for an answer from the table's creator."""


class Pong(Message, frozen=True, tag="pong"):
    """Answers a `Ping`."""


class GameMessage(Message, frozen=True, tag="game"):
    """The whole game so far, which is sent after every move."""

    game: Json
    undos: int | None = None  # The number of undos so far at this table.
    ms_left: Annotated[int, Meta(ge=0, le=limits.LONGEST_CLOCK * 1000)] | None = None
    state: Json | None = None  # For clients that do not know the rules.

    @classmethod
    def of(cls, record: Record, undos: int = 0, ms_left: int | None = None) -> "GameMessage":
        """Builds the message that sends a game to the clients, without the face-down dominoes until the game is over.

        `undos` counts the undos so far, and `ms_left` is the milliseconds left for the current move.
        """
        shown = record if record.is_over else record.without_secrets()
        return cls(shown.to_json(), undos or None, ms_left, state=state_json(record.game.position))


@dataclass(frozen=True, slots=True)
class GameNews:
    """A `GameMessage` whose moves have been replayed, and are therefore known to be legal."""

    record: Record
    undos: int = 0
    ms_left: int | None = None


class Said(Message, frozen=True, tag="said"):
    """Tells the clients that a player has sent one of the fixed chat phrases."""

    seat: SeatNumber
    phrase: Phrase


class Decided(Message, frozen=True, tag="decided"):
    """Tells the clients the result of a vote on undoing moves, or on letting the computer play for someone."""

    question: Question
    asker: SeatNumber
    agreed: bool  # False also if the vote ran out of time.
    refuser: SeatNumber | None = None  # The seat that said no.


class ErrorReply(Message, frozen=True, tag="error"):
    """Tells a client why its request was refused, or why the connection is about to end."""

    code: str
    index: int | None = None  # The index of the move, if a move was refused.

    @property
    def problem(self) -> Problem:
        """The reason for the error, as a `Problem`. A code that this version does not know gives NOT_ALLOWED."""
        return next((each for each in Problem if each.value == self.code), Problem.NOT_ALLOWED)


Reply = Seated | Knocked | TableState | GameNews | Said | Decided | ErrorReply

_REPLIES: dict[object, type[Seated | Knocked | TableState | Said | Decided | ErrorReply]] = by_op(
    Seated, Knocked, TableState, Said, Decided, ErrorReply
)


def read_reply(text: str | bytes, known: Game | None = None) -> Reply | None:
    """Parses and checks one message from a server, or returns None if its type or chat phrase is unknown.

    `known` is the game as last received, whose moves need not be checked again. Raises only Refused.
    """
    with reading(text) as (op, data):
        if op == "game":
            message = from_json(data, GameMessage)
            return GameNews(_record(message.game, known), message.undos or 0, message.ms_left)
        is_new_phrase = op == "said" and required(data, "phrase", str) not in (phrase.value for phrase in Phrase)
        return from_json(data, _REPLIES[op]) if op in _REPLIES and not is_new_phrase else None


def _record(data: Json, known: Game | None) -> Record:
    texts = required(data, "moves", list)
    can_extend = known and not (known.position.awaits_reveal or data.get("resigned"))  # Those need every move replayed.
    if known and can_extend and texts[: len(known.moves)] == list(map(str, known.moves)):
        record = Record.from_json(data | {"moves": []})
        if record.game.position == known.positions[0] and record.game.deal.begins_with(known.shown_deal):
            with suppress(IllegalMove):
                game = replace(known, deal=record.game.deal)
                return replace(record, game=game.play_all(map(parse_move, texts[len(known.moves) :])))
    return Record.from_json(data)
