"""A game may be handed over half played. The moves before that are its prelude, and nobody's own."""

from dataclasses import replace

from game.rules import Record

PRELUDE = "prelude"  # A note in a record: how many moves it is.


def prelude_of(record: Record) -> int:
    length = record.extra.get(PRELUDE)
    return min(max(length, 0), len(record.game.moves)) if type(length) is int else 0


def with_prelude(record: Record, length: int) -> Record:
    others = {key: value for key, value in record.extra.items() if key != PRELUDE}
    return replace(record, extra=others | ({PRELUDE: length} if length else {}))
