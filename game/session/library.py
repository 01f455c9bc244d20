"""The player's games: saved as they are played, listed, opened and shared."""

import hashlib
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.rules import DealCode, Dynasty, Record, Unreadable
from game.rules.options import DYNASTY_GAMES
from game.session import daily
from game.session.files import read_bytes, sweep_scratch, write_new
from game.session.home import documents, home, pictures
from game.session.locks import Locks
from game.session.notices import Notices
from game.session.setup import (
    adopted,
    carried_totals,
    code_of,
    has_next_in_dynasty,
    next_in_dynasty,
    playable,
    totals_of,
)
from game.session.shelf import Glance, Shelf, is_file_name
from game.session.summary import Cached, Summary, read_cache, write_cache

__all__ = ["Library", "Summary"]


class Library:
    """`summaries` may be called from any thread; the rest belongs to the window's."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._shelf = Shelf(home() / "games", notices)
        self._locks = Locks(home() / "locks")
        self._writer = ThreadPoolExecutor(1, "saves", initializer=sweep_scratch)
        self._unsaved: dict[str, Record] = {}  # On their way to the disk, or refused by it; the latest last.
        self._unsaved_lock = threading.Lock()
        self._last_write: Future[None] | None = None
        self._cache_path = home() / "cache" / "summaries.cache"
        self._cache: Cached | None = None
        self._cache_lock = threading.Lock()

    def claim(self, record: Record) -> Record:
        """The record to play on. It is a copy, with a new id, if saving would overwrite another's moves."""
        record = playable(record)
        if not (record.id and is_file_name(record.id) and self._locks.take(record.id) and self._is_latest(record)):
            record = replace(adopted(record), assisted=record.assisted or record.daily is not None)
            self._locks.take(_id(record))
        return replace(record, assisted=True) if daily.is_later_try(record) else record

    def save(self, record: Record) -> None:
        """Returns at once. If the disk refuses, the player is told, and each later save tries again."""
        with self._unsaved_lock:
            self._unsaved.pop(_id(record), None)
            self._unsaved[_id(record)] = record
        self._last_write = self._writer.submit(self._write_unsaved)

    @property
    def saving(self) -> bool:
        """Whether the disk has yet to take, or to refuse, the last save."""
        return self._last_write is not None and not self._last_write.done()

    def flush(self) -> bool:
        """Waits for the disk, and says whether every game is on it."""
        self._writer.submit(self._write_unsaved).result()
        return not self._unsaved

    def close(self) -> None:
        self.flush()
        self._locks.release_all()

    def open(self, id: str) -> Record:
        """Raises OSError or Unreadable if the file has gone, or been spoilt, since it was listed."""
        return self._pending().get(id) or self._shelf.read(id)

    def delete(self, id: str) -> None:
        self.flush()
        with self._unsaved_lock:
            self._unsaved.pop(id, None)
        try:
            self._shelf.path(id).unlink(missing_ok=True)
        except OSError as error:
            self._notices.cannot_save(error)

    def latest_unfinished(self) -> Record | None:
        """The game for Continue. A finished game counts while its Dynasty waits for the next one."""
        pending = self._pending()
        glances = {id: self._glance(id, pending) for id in [*reversed(pending), *self._shelf.recent()]}
        dynasties = [glance.dynasty for glance in glances.values() if glance and glance.dynasty]

        def waits(dynasty: Dynasty | None) -> bool:
            if dynasty is None or dynasty.game == DYNASTY_GAMES:
                return False
            return not any(other.id == dynasty.id and other.game > dynasty.game for other in dynasties)

        for id, glance in glances.items():
            if glance and glance.complete and not waits(glance.dynasty):
                continue
            record = pending.get(id) or self._shelf.load(id)
            if record and (not record.game.is_over or (has_next_in_dynasty(record) and waits(record.dynasty))):
                return record
        return None

    def summaries(self, progress: Callable[[int, int], object] | None = None) -> list[Summary]:
        """Newest first. `progress(done, total)` follows the games that must be replayed, and may raise to stop."""
        pending = self._pending()
        with self._cache_lock:
            found = {id: summary for id, (_, summary) in self._refreshed_cache(progress).items()}
        found |= {id: Summary.of(record) for id, record in pending.items()}
        return sorted(found.values(), key=lambda summary: summary.started, reverse=True)

    def has_played(self, code: DealCode) -> bool:
        """Whether a game here has shown this deck beyond its opening, under any rules."""
        pending, cache = self._pending(), self._cache or {}
        stamps, deals = self._shelf.stamps(), set()
        for id in stamps.keys() | pending.keys():
            if id not in pending and (known := cache.get(id)) and known[0] == stamps[id]:
                deals.add(known[1].deal if known[1].round else None)
            elif (glance := self._glance(id, pending)) and glance.begun:
                deals.add(glance.deal)
        return any(_seed(deal) == code.seed for deal in deals if deal)

    def marked_if_played(self, record: Record) -> Record:
        """A new game on a deal that was chosen, not drawn, is assisted if that deal is no secret here."""
        code = code_of(record)
        return replace(record, assisted=True) if code and self.has_played(code) else record

    def next_in_dynasty(self, record: Record) -> Record:
        """The game after this one, which is dealt only once."""
        dealt, pending = next_in_dynasty(record), self._pending()
        for id in [*pending, *self._shelf.stamps()]:
            glance = self._glance(id, pending)
            found, wanted = glance and glance.dynasty, dealt.dynasty
            same = found and wanted and (found.id, found.game) == (wanted.id, wanted.game)
            if same and (known := pending.get(id) or self._shelf.load(id)):
                return known
        return dealt

    def dynasty_totals(self, record: Record) -> list[tuple[int, ...]]:
        """Each finished game's totals by seat, up to and including this one."""
        totals, dynasty = carried_totals(record), record.dynasty
        if dynasty and (missing := dynasty.game - 1 - len(totals)):  # Another program's record may carry none.
            found = {
                summary.dynasty.game: summary.totals
                for summary in self.summaries()
                if summary.dynasty and summary.dynasty.id == dynasty.id
                if summary.finished and len(summary.totals) == len(record.players)
            }
            totals = [found[game] for game in range(1, missing + 1) if game in found] + totals
        return [*totals, totals_of(record)] if record.game.is_over else totals

    def import_file(self, path: Path) -> Record:
        """Keeps a copy, and leaves the file alone. Raises OSError or Unreadable."""
        outside = Record.from_bytes(read_bytes(path))
        record = adopted(outside)
        if record.game.is_over:
            # The same finished game, opened twice, must count once in the records.
            digest = hashlib.sha256(outside.to_bytes()).hexdigest()
            for id in (outside.id or "", shared := f"shared-{digest[:16]}"):
                with suppress(OSError, Unreadable):
                    known = self.open(id)
                    if (known.game.positions, known.players) == (record.game.positions, record.players):
                        return known
            if not self._shelf.path(shared).exists():
                record = replace(record, id=shared)
        self.save(record)
        self.flush()
        return record

    def export(self, record: Record, folder: Path | None = None) -> Path:
        """Raises OSError."""
        return write_new(folder or documents(), _stem(record), ".json", record.to_bytes())

    def save_picture(self, record: Record, png: bytes) -> Path:
        """Raises OSError."""
        return write_new(pictures(), _stem(record), ".png", png)

    def _pending(self) -> dict[str, Record]:
        with self._unsaved_lock:
            return dict(self._unsaved)

    def _glance(self, id: str, pending: dict[str, Record]) -> Glance | None:
        return Glance.at(pending[id].to_json()) if id in pending else self._shelf.glance(id)

    def _is_latest(self, record: Record) -> bool:
        """False if another copy has played on, and left, since this record was read."""
        try:
            return self.open(_id(record)).game.positions == record.game.positions
        except (FileNotFoundError, NotADirectoryError):
            return True
        except (OSError, Unreadable):
            return False

    def _write_unsaved(self) -> None:
        for id, record in self._pending().items():
            try:
                self._shelf.write(id, record)
                daily.enter(record, self._notices)
            except Exception as error:  # Nobody waits on this thread, so nobody else would ever hear of it.
                self._notices.cannot_save(error)
                continue
            with self._unsaved_lock:
                if self._unsaved.get(id) is record:
                    del self._unsaved[id]

    def _refreshed_cache(self, progress: Callable[[int, int], object] | None) -> Cached:
        old = read_cache(self._cache_path) if self._cache is None else self._cache
        stamps = self._shelf.stamps()
        cache = {id: old[id] for id, stamp in stamps.items() if id in old and old[id][0] == stamp}
        stale = [id for id in stamps if id not in cache]
        try:
            for done, id in enumerate(stale):
                if progress:
                    progress(done, len(stale))
                if record := self._shelf.load(id):
                    cache[id] = stamps[id], Summary.of(record, stamps[id].modified_ns / 1e9)
        finally:
            self._cache = cache
            if cache != old:
                write_cache(self._cache_path, cache)
        return cache


def _id(record: Record) -> str:
    if not record.id:
        raise ValueError("claim a record before saving it")
    return record.id


def _seed(deal: str) -> int | None:
    try:
        return DealCode.parse(deal).seed
    except Unreadable:
        return None


def _stem(record: Record) -> str:
    return f"kingdomino-{Summary.of(record).started.astimezone():%Y-%m-%d-%H%M}"
