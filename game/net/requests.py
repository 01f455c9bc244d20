"""What a client sends, and a host's reading of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.net.problems import Problem, Refused
from game.net.state import Phrase, Question, Visitor
from game.net.wire import (
    PROTOCOL,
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
from game.play.setup import Setup
from game.rules import Move, Player, Unreadable
from game.rules.fields import between, expect, one_of, optional, required
from game.rules.notation import parse_move, parse_rules, rules_json
from game.rules.record import HUMAN, LEVELS, first_person, player_json

_SHORTEST_RETRY, _LONGEST_RETRY = 22, 64


@dataclass(frozen=True, slots=True)
class Create:
    setup: Setup  # The sender has the seats of the people who are not `elsewhere`.
    clock: int | None
    retry: str | None = field(repr=False)  # A secret that gets the same seat, if the first answer was lost.


@dataclass(frozen=True, slots=True)
class Join:
    code: str = field(repr=False)
    visitors: tuple[Visitor, ...]
    retry: str | None = field(repr=False)


@dataclass(frozen=True, slots=True)
class KnockAt:
    table_id: str
    visitors: tuple[Visitor, ...]
    retry: str | None = field(repr=False)


@dataclass(frozen=True, slots=True)
class Return:
    code: str = field(repr=False)
    token: str = field(repr=False)
    only_looks: bool


@dataclass(frozen=True, slots=True)
class Admit:
    knock: int
    yes: bool


@dataclass(frozen=True, slots=True)
class Remove:
    seat: int


@dataclass(frozen=True, slots=True)
class Fill:
    seat: int
    level: str


@dataclass(frozen=True, slots=True)
class Start:
    pass


@dataclass(frozen=True, slots=True)
class Play:
    index: int
    move: Move


@dataclass(frozen=True, slots=True)
class Say:
    phrase: Phrase
    seat: int | None


@dataclass(frozen=True, slots=True)
class Ask:
    question: Question
    subject: int


@dataclass(frozen=True, slots=True)
class Answer:
    vote: int
    yes: bool


@dataclass(frozen=True, slots=True)
class Back:
    pass


@dataclass(frozen=True, slots=True)
class Again:
    yes: bool


@dataclass(frozen=True, slots=True)
class Leave:
    pass


Greeting = Create | Join | KnockAt | Return
Request = Admit | Remove | Fill | Start | Play | Say | Ask | Answer | Back | Again | Leave  # From someone seated.


def read_request(message: str | bytes) -> Greeting | Request:
    """Raises Refused, and nothing else."""
    with reading(message) as (op, data):
        if op in _GREETINGS and required(data, "protocol", int) != PROTOCOL:
            raise Refused(Problem.OTHER_VERSION)
        if not (read := _GREETINGS.get(op) or _REQUESTS.get(op)):
            raise Refused(Problem.BAD_MESSAGE)
        return read(data)


def visitors_json(visitors: tuple[Visitor, ...]) -> Json:
    return visitor_json(visitors[0]) | {"companions": list(map(visitor_json, visitors[1:]))}


def setup_json(setup: Setup) -> Json:
    return {
        "name": setup.players[first_person(setup.players)].name,
        "rules": rules_json(setup.rules),
        "seats": [player.level for player in setup.players],
        "players": [player_json(replace(player, profile=None)) for player in setup.players],
        "dynasty": setup.dynasty,
        "first": setup.first,
        "draws_quests": setup.draws_quests,
    }


def read_setup(data: Json) -> Setup:
    """Raises Unreadable."""
    levels = list_in(data, "seats", _level)
    players = list_in(data, "players", read_player) or _plain_players(levels, read_visitor(data))
    if tuple(player.level for player in players) != levels or not any(player.is_here for player in players):
        raise Unreadable("seats", "must be the players' levels, with a person among them")
    first = optional(data, "first", int)
    return Setup(
        players,
        parse_rules(data.get("rules"), len(players)),
        bool(optional(data, "dynasty", bool)),
        None if first is None else seat_in(first, len(players)),
        bool(optional(data, "draws_quests", bool)),
    )


def _plain_players(levels: tuple[str, ...], sender: Visitor) -> tuple[Player, ...]:
    players = [Player("", level, elsewhere=level == HUMAN) for level in levels]
    if HUMAN in levels:
        players[levels.index(HUMAN)] = replace(Player(sender.name), character=sender.character)
    return tuple(players)


def _level(value: object, levels: tuple[str, ...] = LEVELS) -> str:
    return one_of(expect(value, str, "level"), levels, "level")


def _visitors(data: Json) -> tuple[Visitor, ...]:
    return read_visitor(data), *list_in(data, "companions", read_visitor)


def _retry(data: Json) -> str | None:
    if (retry := optional(data, "retry", str)) is not None:
        between(len(retry), _SHORTEST_RETRY, _LONGEST_RETRY, "retry")
    return retry


def _join(data: Json) -> Join | Return:
    code, token = required(data, "table", str), optional(data, "token", str)
    return Join(code, _visitors(data), _retry(data)) if token is None else Return(code, token, only_looks=False)


_GREETINGS: dict[str, Callable[[Json], Greeting]] = {
    "create": lambda data: Create(read_setup(data), clock_in(data), _retry(data)),
    "join": _join,
    "knock": lambda data: KnockAt(required(data, "id", str), _visitors(data), _retry(data)),
    "look": lambda data: Return(required(data, "table", str), required(data, "token", str), only_looks=True),
}
_REQUESTS: dict[str, Callable[[Json], Request]] = {
    "admit": lambda data: Admit(required(data, "knock", int), required(data, "yes", bool)),
    "remove": lambda data: Remove(seat_in(data.get("seat"))),
    "fill": lambda data: Fill(seat_in(data.get("seat")), _level(data.get("level"), LEVELS[1:])),
    "start": lambda _data: Start(),
    "move": lambda data: Play(required(data, "index", int), parse_move(data.get("move"))),
    "say": lambda data: Say(member_of(Phrase, data, "phrase"), optional(data, "seat", int)),
    "ask": lambda data: Ask(member_of(Question, data, "question"), required(data, "subject", int)),
    "answer": lambda data: Answer(required(data, "vote", int), required(data, "yes", bool)),
    "back": lambda _data: Back(),
    "again": lambda data: Again(required(data, "yes", bool)),
    "leave": lambda _data: Leave(),
}
