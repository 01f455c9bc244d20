"""What the lists need to know of a game, and a cache of it that can be deleted at no loss."""

import json
import zlib
from contextlib import suppress
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game import __version__
from game.play.dynasty import totals_of
from game.rules import Dynasty, Player, Record, Rules
from game.rules.notation import kingdom_rows
from game.storage.files import write_atomically

_HEADER = f"kingdomino-summaries 1 {__version__}"


class Stamp(NamedTuple):
    """Changes whenever a file does."""

    modified_ns: int
    size: int


@dataclass(frozen=True, slots=True)
class GameSummary:
    id: str
    started: datetime  # With a time zone; `astimezone()` gives the player's own.
    players: tuple[Player, ...]
    rules: Rules
    totals: tuple[int, ...]  # Until the game is over, without the bonuses.
    ranks: tuple[int, ...]
    finished: bool
    round: int
    assisted: bool
    daily: str | None
    dynasty: Dynasty | None
    deal: str | None
    kingdoms: tuple[tuple[str, ...], ...]  # In notation rows.

    @classmethod
    def of(cls, record: Record, modified: float | None = None) -> "GameSummary":
        """`modified` is the file's time, for a record that does not say when it began."""
        position, finished = record.game.position, record.game.is_over
        return cls(
            id=record.id or "",
            started=_started(record.started, modified),
            players=tuple(Player(p.name, p.level, p.colour, p.head_start) for p in record.players),
            rules=position.rules,
            totals=totals_of(record) if finished else tuple(s.regions + s.head_start for s in position.scores),
            ranks=position.ranks,
            finished=finished,
            round=position.round,
            assisted=record.assisted,
            daily=record.daily,
            dynasty=record.dynasty and Dynasty(record.dynasty.id, record.dynasty.game),
            deal=record.deal,
            kingdoms=tuple(tuple(kingdom_rows(kingdom)) for kingdom in position.kingdoms),
        )


Cached = dict[str, tuple[Stamp, GameSummary]]


def read_cache(path: Path) -> Cached:
    """Empty if the cache is missing, damaged or another version's. A game a line, so no step holds up the window."""
    with suppress(OSError):
        header, _, body = path.read_bytes().partition(b"\n")
        if header == _header(body):
            rows = map(json.loads, body.splitlines())
            return {row[2]: (Stamp(*row[:2]), _from_row(*row[2:])) for row in rows}
    return {}


def write_cache(path: Path, cached: Cached) -> None:
    body = "\n".join(json.dumps([*stamp, *_row(summary)]) for stamp, summary in cached.values()).encode()
    with suppress(OSError):
        write_atomically(path, _header(body) + b"\n" + body)


def _header(body: bytes) -> bytes:
    return f"{_HEADER} {zlib.crc32(body):08x}".encode()


def _row(s: GameSummary) -> list[Any]:
    players = [(p.name, p.level, p.colour, p.head_start) for p in s.players]
    dynasty = s.dynasty and (s.dynasty.id, s.dynasty.game)
    plain = {"finished": s.finished, "round": s.round, "assisted": s.assisted, "daily": s.daily, "deal": s.deal}
    return [s.id, s.started.isoformat(), players, _options(s.rules), s.totals, s.ranks, dynasty, s.kingdoms, plain]


def _from_row(*row: Any) -> GameSummary:
    name, started, players, rules, totals, ranks, dynasty, kingdoms, plain = row
    return GameSummary(
        id=name,
        started=datetime.fromisoformat(started),
        players=tuple(Player(*player) for player in players),
        rules=_rules(*rules),
        totals=tuple(totals),
        ranks=tuple(ranks),
        dynasty=dynasty and Dynasty(*dynasty),
        kingdoms=tuple(map(tuple, kingdoms)),
        **plain,
    )


_rules = cache(Rules)
_options = cache(astuple)


def _started(text: str | None, modified: float | None) -> datetime:
    with suppress(ValueError, OverflowError, OSError):
        started = datetime.fromisoformat((text or "").strip().upper())
        if 1971 <= started.year < 3000:  # Windows can show no others in local time.
            return started if started.tzinfo else started.astimezone()
    return datetime.now(UTC) if modified is None else datetime.fromtimestamp(max(modified, 86_400 * 365), UTC)
