"""What the messages of both sides have in common. docs/protocol.md describes them."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum
from typing import Any, TypeVar

from game.net import limits
from game.net.problems import Problem, Refused
from game.net.state import Visitor
from game.play.characters import CHARACTERS
from game.play.names import COLOURS, clean_name
from game.rules import Player, Unreadable
from game.rules.errors import TooNew
from game.rules.fields import between, expect, optional, parse_json, required
from game.rules.options import SEAT_COUNTS
from game.rules.record import HUMAN, parse_player

PROTOCOL = 1

Json = dict[str, Any]
T = TypeVar("T")
E = TypeVar("E", bound=Enum)


def encode(op: str, /, **fields: object) -> str:
    return encode_json({"op": op} | {key: value for key, value in fields.items() if value is not None})


def encode_json(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


@contextmanager
def reading(message: str | bytes) -> Iterator[tuple[str, Json]]:
    """Gives a message's op and fields, and turns whatever is unreadable in them into Refused."""
    if not isinstance(message, str):
        raise Refused(Problem.BAD_MESSAGE)
    try:
        data = expect(parse_json(message.encode("utf-8", "replace")), dict, "")
        yield required(data, "op", str), data
    except TooNew:
        raise Refused(Problem.OTHER_VERSION) from None
    except Unreadable:
        raise Refused(Problem.BAD_MESSAGE) from None


def member_of(kind: type[E], data: Json, key: str) -> E:
    try:
        return kind(required(data, key, str))
    except ValueError:
        raise Unreadable(key, "is not known") from None


def seat_in(value: object, seats: int = max(SEAT_COUNTS)) -> int:
    return between(expect(value, int, "seat"), 0, seats - 1, "seat")


def list_in(data: Json, key: str, read: Callable[[Any], T], most: int = max(SEAT_COUNTS)) -> tuple[T, ...]:
    items = optional(data, key, list) or []
    between(len(items), 0, most, key)
    return tuple(map(read, items))


def clock_in(data: Json) -> int | None:
    clock = optional(data, "clock", int)
    return None if clock is None else between(clock, limits.SHORTEST_CLOCK, limits.LONGEST_CLOCK, "clock")


def safe_name(raw: str) -> str:
    return clean_name(clean_name(raw)[: limits.NAME_LENGTH])


def safe_player(player: Player) -> Player:
    """Only what a player from elsewhere may bring: no notes, and nothing that could name a file."""
    colour = player.colour if player.colour in COLOURS else None
    character = _character(player.character, player.level)
    safe = Player(safe_name(player.name), player.level, colour, player.head_start, character=character)
    return replace(safe, elsewhere=player.is_elsewhere)


def read_player(value: object) -> Player:
    return safe_player(parse_player(value, 0))


def read_visitor(value: object) -> Visitor:
    data = expect(value, dict, "visitor")
    return Visitor(safe_name(required(data, "name", str)), _character(optional(data, "character", str), HUMAN))


def visitor_json(visitor: Visitor) -> Json:
    return {"name": visitor.name, "character": visitor.character}


def _character(key: str | None, level: str) -> str | None:
    return key if any(character.key == key for character in CHARACTERS[level]) else None
