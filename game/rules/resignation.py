"""Resigning from a game: how it is stored in a record, and how it changes the ranking."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.rules.json_fields import between, expect, required


class Resignation(NamedTuple):
    """Says that the person in `seat` gave up when `after_moves` moves had been made in the game."""

    seat: int
    after_moves: int


def parse_resignations(entries: Sequence[object], seats: int, moves: int) -> tuple[Resignation, ...]:
    """Parses a record's `resigned` list, for a game with that many seats and moves. Raises Unreadable."""
    found: dict[int, Resignation] = {}
    for index, entry in enumerate(entries):
        fields, within = expect(entry, dict, f"resigned[{index}]"), f"resigned[{index}]."
        seat = between(required(fields, "seat", int, within), 0, seats - 1, f"{within}seat")
        after = between(required(fields, "after_moves", int, within), 0, moves, f"{within}after_moves")
        found.setdefault(seat, Resignation(seat, after))
    return tuple(found.values())


def ranks_after_resigning(ranks: Sequence[int], resigned: Collection[int]) -> tuple[int, ...]:
    """Returns `ranks`, which go by points, with the `resigned` seats in last place and the others moved up."""
    others = [rank for seat, rank in enumerate(ranks) if seat not in resigned]
    return tuple(
        len(ranks) if seat in resigned else 1 + sum(other < rank for other in others) for seat, rank in enumerate(ranks)
    )
