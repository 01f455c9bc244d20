"""A Dynasty: three games in a row, whose totals add up."""

from dataclasses import replace

from game.play.setup import new_record, setup_of
from game.rules import Dynasty, Record
from game.rules.options import DYNASTY_GAMES

_HIGHEST_TOTAL = 9999  # More than any kingdom and head start come to.


def has_next_in_dynasty(record: Record) -> bool:
    return record.game.is_over and record.dynasty is not None and record.dynasty.game < DYNASTY_GAMES


def next_in_dynasty(record: Record) -> Record:
    """The next game carries the totals so far, so it needs no other file."""
    if record.dynasty is None or not has_next_in_dynasty(record):
        raise ValueError("only a finished game 1 or 2 of a Dynasty has a next game")
    earlier = [list(totals) for totals in carried_totals(record)] + [list(totals_of(record))]
    dynasty = Dynasty(record.dynasty.id, record.dynasty.game + 1, {**record.dynasty.extra, "earlier": earlier})
    # The very same players, even if they were named before opponents had characters.
    return replace(new_record(setup_of(record)), players=record.players, dynasty=dynasty)


def totals_of(record: Record) -> tuple[int, ...]:
    return tuple(score.total for score in record.game.position.scores)


def carried_totals(record: Record) -> list[tuple[int, ...]]:
    """The totals of the games just before this one in its Dynasty, as far as the record holds them."""
    if record.dynasty is None:
        return []
    earlier = record.dynasty.extra.get("earlier")
    if not isinstance(earlier, list) or len(earlier) >= record.dynasty.game:
        return []
    shape = [int] * len(record.players)
    if not all(isinstance(totals, list) and list(map(type, totals)) == shape for totals in earlier):
        return []
    if any(abs(total) > _HIGHEST_TOTAL for totals in earlier for total in totals):
        return []
    return [tuple(totals) for totals in earlier]
