"""A Dynasty: three games in a row, whose totals add up."""

from dataclasses import replace

from game.play.setup.new_game import new_record, setup_of
from game.rules import Record
from game.rules.options import DYNASTY_GAMES


def has_next_in_dynasty(record: Record) -> bool:
    return record.game.is_over and record.dynasty is not None and record.dynasty.game < DYNASTY_GAMES


def next_in_dynasty(record: Record) -> Record:
    """The next game carries the totals so far, so it needs no other file."""
    if record.dynasty is None or not has_next_in_dynasty(record):
        raise ValueError("only a finished game 1 or 2 of a Dynasty has a next game")
    earlier = (*record.dynasty.earlier, totals_of(record))
    dynasty = replace(record.dynasty, game=record.dynasty.game + 1, earlier=earlier)
    # The very same players, even if they were named before opponents had characters.
    return replace(new_record(setup_of(record)), players=record.players, dynasty=dynasty)


def totals_of(record: Record) -> tuple[int, ...]:
    return tuple(score.total for score in record.game.position.scores)


def carried_totals(record: Record) -> list[tuple[int, ...]]:
    """The totals of the games just before this one in its Dynasty, as far as the record holds them."""
    return list(record.dynasty.earlier) if record.dynasty else []
