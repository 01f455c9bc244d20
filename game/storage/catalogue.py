"""Questions about all the saved games at once."""

import threading
from collections.abc import Callable

from game.play.dynasty import carried_totals, has_next_in_dynasty, next_in_dynasty, totals_of
from game.rules import DealCode, Dynasty, Record, Unreadable
from game.rules.options import DYNASTY_GAMES
from game.storage.game_folder import RecordHeader
from game.storage.home import home
from game.storage.library import Library
from game.storage.summary import Cached, GameSummary, read_cache, write_cache


class Catalogue:
    def __init__(self, library: Library) -> None:
        self._folder = library.folder
        self._pending = library.saves.unsaved
        self._cache_path = home() / "cache" / "summaries.cache"
        self._cache: Cached | None = None
        self._cache_lock = threading.Lock()

    def latest_unfinished(self) -> Record | None:
        """The game for Continue. A finished game counts while its Dynasty waits for the next one."""
        pending = self._pending()
        headers = {id: self._header_of(id, pending) for id in [*reversed(pending), *self._folder.recent()]}
        dynasties = [header.dynasty for header in headers.values() if header and header.dynasty]

        def waits(dynasty: Dynasty | None) -> bool:
            if dynasty is None or dynasty.game == DYNASTY_GAMES:
                return False
            return not any(other.id == dynasty.id and other.game > dynasty.game for other in dynasties)

        for id, header in headers.items():
            if header and header.complete and not waits(header.dynasty):
                continue
            record = pending.get(id) or self._folder.load(id)
            if record and (not record.game.is_over or (has_next_in_dynasty(record) and waits(record.dynasty))):
                return record
        return None

    def summaries(self, progress: Callable[[int, int], object] | None = None) -> list[GameSummary]:
        """Newest first. `progress(done, total)` follows the games that must be replayed, and may raise to stop."""
        pending = self._pending()
        with self._cache_lock:
            found = {id: summary for id, (_, summary) in self._refreshed_cache(progress).items()}
        found |= {id: GameSummary.of(record) for id, record in pending.items()}
        return sorted(found.values(), key=lambda summary: summary.started, reverse=True)

    def has_played(self, code: DealCode) -> bool:
        """Whether a game here has shown this deck beyond its opening, under any rules."""
        pending, cache = self._pending(), self._cache or {}
        stamps, deals = self._folder.stamps(), set()
        for id in stamps.keys() | pending.keys():
            if id not in pending and (known := cache.get(id)) and known[0] == stamps[id]:
                deals.add(known[1].deal if known[1].round else None)
            elif (header := self._header_of(id, pending)) and header.begun:
                deals.add(header.deal)
        return any(_seed(deal) == code.seed for deal in deals if deal)

    def next_in_dynasty(self, record: Record) -> Record:
        """The game after this one, which is dealt only once."""
        dealt, pending = next_in_dynasty(record), self._pending()
        for id in [*pending, *self._folder.stamps()]:
            header = self._header_of(id, pending)
            found, wanted = header and header.dynasty, dealt.dynasty
            same = found and wanted and (found.id, found.game) == (wanted.id, wanted.game)
            if same and (known := pending.get(id) or self._folder.load(id)):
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

    def _header_of(self, id: str, pending: dict[str, Record]) -> RecordHeader | None:
        return RecordHeader.at(pending[id].to_json()) if id in pending else self._folder.header(id)

    def _refreshed_cache(self, progress: Callable[[int, int], object] | None) -> Cached:
        old = read_cache(self._cache_path) if self._cache is None else self._cache
        stamps = self._folder.stamps()
        cache = {id: old[id] for id, stamp in stamps.items() if id in old and old[id][0] == stamp}
        stale = [id for id in stamps if id not in cache]
        try:
            for done, id in enumerate(stale):
                if progress:
                    progress(done, len(stale))
                if record := self._folder.load(id):
                    cache[id] = stamps[id], GameSummary.of(record, stamps[id].modified_ns / 1e9)
        finally:
            self._cache = cache
            if cache != old:
                write_cache(self._cache_path, cache)
        return cache


def _seed(deal: str) -> int | None:
    try:
        return DealCode.parse(deal).seed
    except Unreadable:
        return None
