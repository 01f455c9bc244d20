"""Reads the facts needed to index a saved game without replaying its moves, which is a hundred times faster."""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules import Player, Record, Rules, Unreadable
from game.rules.dominoes import LETTERS, label_of
from game.rules.game import is_surely_over
from game.rules.game_kind import Owner, owner_of_file
from game.rules.json_fields import optional, required
from game.rules.notation import parse_move, rules_json
from game.rules.record import parse_dynasty, parse_player, rules_of, with_our_keys
from game.storage.games.game_summary import started_at

_IDENTIFYING_DOMINOES = 6  # Two rows of three. Only one deck in billions starts in the same way.


_parse_move = lru_cache(2048)(parse_move)  # Thousands of games share a few hundred moves.


class RecordHeader(NamedTuple):
    """The facts about a saved game that can be read without replaying it. Each is a column in the database of games."""

    family: str  # The same for every copy of one game, however far each has gone.
    moves: str
    finished: bool  # May be wrongly False until the game is replayed; see `is_surely_over`.
    started: float
    own: bool
    assisted: bool
    known_deck: str | None  # The deck's `deck_key`, or None until the game has shown more than its first row.
    daily: str | None
    dynasty: str | None
    dynasty_game: int
    people: str  # The people who played at this computer, as JSON; `people_in` reads it.

    @classmethod
    def of(cls, record: Record) -> "RecordHeader":
        return cls.read(record.to_json(), record.id or "", None)._replace(finished=record.is_over)

    @classmethod
    def read(cls, value: object, id: str, modified: float | None) -> "RecordHeader":
        """Builds a header from a record's parsed JSON, its file's id and its file's timestamp. Raises Unreadable."""
        data = with_our_keys(value)
        rules = rules_of(data)
        deck, moves = _labels(required(data, "deck", list)), required(data, "moves", list)
        started, written_id = optional(data, "started", str), optional(data, "id", str)
        dynasty, daily = parse_dynasty(optional(data, "dynasty", dict), rules.players), optional(data, "daily", str)
        written = "".join(f"{''.join(str(move).lower().split())};" for move in moves)
        players = _players(required(data, "players", list))
        elsewhere = [each.is_elsewhere for each in players]
        return cls(
            # Each computer's file of a network game counts for its own seats, so they are not copies of each other.
            family=_digest(rules_json(rules), deck[: rules.row], started or written_id or (deck, written), elsewhere),
            moves=ascii(written)[1:-1],
            finished=_is_surely_over(rules, deck, moves),
            started=started_at(started, modified).timestamp(),
            own=owner_of_file(id, written_id) is Owner.HOUSEHOLD,
            assisted=bool(optional(data, "assisted", bool)),
            known_deck=deck_key(deck) if len(moves) >= rules.kings else None,
            daily=daily and ascii(daily)[1:-1],
            dynasty=dynasty_key(dynasty.id) if dynasty else None,
            dynasty_game=dynasty.game if dynasty else 0,
            people=_people_text(players),
        )


def people_in(text: str) -> list[Player]:
    return [
        Player(name, colour=colour, character=character, profile=profile)
        for name, colour, character, profile in json.loads(text)
    ]


def _players(entries: Sequence[object]) -> list[Player]:
    return [parse_player(entry, seat, may_be_matched=False) for seat, entry in enumerate(entries)]


def _people_text(players: Sequence[Player]) -> str:
    return json.dumps([(each.name, each.colour, each.character, each.profile) for each in players if each.is_here])


def _is_surely_over(rules: Rules, deck: list[object], moves: list[object]) -> bool:
    if len(moves) < 2 * rules.rounds * rules.kings:
        return False
    numbers = [label if isinstance(label, int) else LETTERS.get(str(label), 0) for label in deck]
    try:
        return is_surely_over(rules, numbers, list(map(_parse_move, map(str, moves))))
    except Unreadable:  # A replay will find the fault, and tell the player.
        return False


def _labels(deck: Sequence[object]) -> list[object]:
    """Returns a deck's dominoes as their printed labels (numbers or capital letters), so that decks can be compared.

    The deck may come from a game in memory, where lettered dominoes are negative numbers, or from a file's JSON.
    """
    return [
        label_of(each)
        if isinstance(each, int) and each < 0
        else each.strip().upper()
        if isinstance(each, str)
        else each
        for each in deck
    ]


def deck_key(deck: Sequence[object]) -> str:
    return _digest(_labels(deck[:_IDENTIFYING_DOMINOES]))


def dynasty_key(id: str) -> str:
    return _digest(id)


def _digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:20]
