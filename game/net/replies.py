"""What a host sends, and a guest's reading of it."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.net import limits
from game.net.problems import Problem
from game.net.state import Decided, Knock, Phrase, Presence, Question, Said, Seat, TableState, Vote
from game.net.wire import (
    Json,
    clock_in,
    list_in,
    member_of,
    read_player,
    read_visitor,
    reading,
    seat_in,
    visitor_json,
)
from game.rules import Game, IllegalMove, Record, Unreadable
from game.rules.fields import between, expect, optional, required
from game.rules.notation import parse_move, parse_rules, rules_json
from game.rules.record import player_json

_SEAT_FLAGS = {"late": "is_late", "minded": "is_minded", "was_minded": "was_minded", "again": "wants_more"}
_WORD = re.compile(r"[\w-]{1,64}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Seated:
    code: str = field(repr=False)
    token: str = field(repr=False)
    seats: frozenset[int]
    is_nearby: bool


@dataclass(frozen=True, slots=True)
class Knocked:
    pass


@dataclass(frozen=True, slots=True)
class GameNews:
    record: Record
    undos: int = 0  # At this table, so far.
    ms_left: int | None = None


@dataclass(frozen=True, slots=True)
class Error:
    problem: Problem
    index: int | None  # Of the move that it refuses.


Reply = Seated | Knocked | TableState | GameNews | Said | Decided | Error


def read_reply(message: str | bytes, known: Game | None = None) -> Reply | None:
    """None for what a later version may have added. Raises Refused, and nothing else.

    The moves of `known` have been checked already, and are not played again.
    """
    with reading(message) as (op, data):
        if op == "game":
            return _game(data, known)
        return _READERS[op](data) if op in _READERS else None


def table_json(table: TableState) -> Json:
    vote = table.vote
    return {
        "id": table.id,
        "seats": [_seat_json(seat) for seat in table.seats],
        "rules": rules_json(table.rules),
        "creator": table.creator,
        "dynasty": table.dynasty,
        "draws_quests": table.draws_quests,
        "clock": table.clock,
        "knocks": [{"id": knock.id, "visitors": list(map(visitor_json, knock.visitors))} for knock in table.knocks],
        "vote": vote
        and {
            "id": vote.id,
            "question": vote.question.value,
            "asker": vote.asker,
            "subject": vote.subject,
            "waiting": sorted(vote.waiting),
        },
    }


def read_table(data: Json) -> TableState:
    """Raises Unreadable."""
    seats, vote = list_in(data, "seats", _seat), optional(data, "vote", dict)
    return TableState(
        id=word_in(data, "id"),
        seats=seats,
        rules=parse_rules(data.get("rules"), len(seats)),
        creator=seat_in(data.get("creator"), len(seats)),
        dynasty=bool(optional(data, "dynasty", bool)),
        draws_quests=bool(optional(data, "draws_quests", bool)),
        clock=clock_in(data),
        knocks=list_in(data, "knocks", _knock, limits.KNOCKS),
        vote=_vote(vote, len(seats)) if vote else None,
    )


def word_in(data: Json, key: str) -> str:
    if not _WORD.fullmatch(word := required(data, key, str)):
        raise Unreadable(key, "must be letters and digits")
    return word


def _seat_json(seat: Seat) -> Json:
    flags = {key: True for key, name in _SEAT_FLAGS.items() if getattr(seat, name)}
    return {"player": player_json(seat.player), "presence": seat.presence.value, **flags}


def _seat(value: object) -> Seat:
    data = expect(value, dict, "seat")
    flags = {name: bool(optional(data, key, bool)) for key, name in _SEAT_FLAGS.items()}
    return Seat(read_player(data.get("player")), member_of(Presence, data, "presence"), **flags)


def _knock(value: object) -> Knock:
    data = expect(value, dict, "knock")
    visitors = list_in(data, "visitors", read_visitor)
    between(len(visitors), 1, len(visitors), "visitors")
    return Knock(required(data, "id", int), visitors)


def _vote(data: Json, seats: int) -> Vote:
    question, subject = member_of(Question, data, "question"), required(data, "subject", int)
    between(subject, 0, seats - 1 if question is Question.MIND else 999, "subject")
    waiting = frozenset(list_in(data, "waiting", lambda seat: seat_in(seat, seats)))
    return Vote(required(data, "id", int), question, seat_in(data.get("asker"), seats), subject, waiting)


def _seated(data: Json) -> Seated:
    seats = frozenset((seat_in(data.get("seat")), *list_in(data, "seats", seat_in)))
    return Seated(word_in(data, "table"), word_in(data, "token"), seats, bool(optional(data, "nearby", bool)))


def _game(data: Json, known: Game | None) -> GameNews:
    ms_left = optional(data, "ms_left", int)
    between(ms_left or 0, 0, limits.LONGEST_CLOCK * 1000, "ms_left")
    return GameNews(_record(required(data, "game", dict), known), optional(data, "undos", int) or 0, ms_left)


def _record(data: Json, known: Game | None) -> Record:
    texts = required(data, "moves", list)
    if known and texts[: len(known.moves)] == list(map(str, known.moves)):
        record, shown = Record.from_json(data | {"moves": []}), known.deal.deck[: len(known.position.seen)]
        if record.game.position == known.positions[0] and record.game.deal.deck[: len(shown)] == shown:
            with suppress(IllegalMove):
                game = replace(known, deal=record.game.deal)
                return replace(record, game=game.play_all(map(parse_move, texts[len(known.moves) :])))
    return Record.from_json(data)


def _said(data: Json) -> Said | None:
    is_known = required(data, "phrase", str) in (phrase.value for phrase in Phrase)
    return Said(seat_in(data.get("seat")), member_of(Phrase, data, "phrase")) if is_known else None


def _decided(data: Json) -> Decided:
    question, asker = member_of(Question, data, "question"), seat_in(data.get("asker"))
    refuser = None if data.get("refuser") is None else seat_in(data["refuser"])
    return Decided(question, asker, required(data, "agreed", bool), refuser)


def _error(data: Json) -> Error:
    is_known = required(data, "code", str) in (problem.value for problem in Problem)
    return Error(member_of(Problem, data, "code") if is_known else Problem.NOT_ALLOWED, optional(data, "index", int))


_READERS: dict[str, Callable[[Json], Reply | None]] = {
    "seated": _seated,
    "knocked": lambda _data: Knocked(),
    "table": read_table,
    "said": _said,
    "decided": _decided,
    "error": _error,
}
