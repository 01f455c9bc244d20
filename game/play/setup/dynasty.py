"""Helpers for a Dynasty, which is a series of three games whose scores are added up."""

from dataclasses import replace

from game.play.setup.new_game import new_record, setup_of
from game.rules import Record
from game.rules.options import DYNASTY_GAMES


def has_next_in_dynasty(record: Record) -> bool:
    is_complete = record.game.is_over and not record.resigned  # A resignation ends the Dynasty.
    return is_complete and record.dynasty is not None and record.dynasty.game < DYNASTY_GAMES


def next_in_dynasty(record: Record) -> Record:
    """Returns a new record for the next game of a Dynasty (a three-game series), which includes the scores so far.

    Raises ValueError if there is no next game.
    """
    if record.dynasty is None or not has_next_in_dynasty(record):
        raise ValueError("only a finished game 1 or 2 of a Dynasty has a next game")
    earlier = (*record.dynasty.earlier, totals_of(record))
    dynasty = replace(record.dynasty, game=record.dynasty.game + 1, earlier=earlier)
    # Keep the players unchanged: `new_record` would rename the opponents of an old record that has no characters.
    return replace(new_record(setup_of(record)), players=record.players, dynasty=dynasty)


def totals_of(record: Record) -> tuple[int, ...]:
    """Returns what a game adds to each seat's total in a Dynasty, which for a win by five gems can exceed its score."""
    return record.game.position.credited_totals


def carried_totals(record: Record) -> list[tuple[int, ...]]:
    """Returns each player's scores in the earlier games of this game's three-game series, as stored in the record."""
    return list(record.dynasty.earlier) if record.dynasty else []
