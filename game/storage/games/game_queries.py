"""Queries over all the saved games. Any of them may be slow, so do not call them on the window's thread."""

import datetime
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from game.play.setup.dynasty import carried_totals, has_next_in_dynasty, next_in_dynasty, totals_of
from game.rules import Deal, Player, Record
from game.rules.game_kind import Owner, daily_id, is_position_id, owner_of_id
from game.rules.options import DYNASTY_GAMES
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.games.game_store import GameStore
from game.storage.games.game_summary import GameSummary, parse_summary
from game.storage.games.quick_record_header import deck_key, dynasty_key, people_in
from game.storage.games.recently_played import RECENT
from game.storage.games.review_key import Fingerprint
from game.storage.games.seat_claims import SeatClaims
from game.storage.games.sqlite_index import GameIndex, ProgressCallback, ignore_progress

T = TypeVar("T")

_FIRST_SCAN = 200  # With no index yet, Continue and a new game read only this many of the newest files.
_BATCH, _PAUSE = 4, 0.005  # `read_ahead` replays this many games at a time, then sleeps this long for other queries.

_SMALL_BACKLOG = 50  # This many games are replayed in well under a second.
_LARGE_SLICE = 20  # Games that are replayed at a time while a screen waits for them.
_NO_FINISHED_COPY = "NOT EXISTS (SELECT 1 FROM files copy WHERE copy.family = games.family AND copy.finished)"
_NEXT_GAME_DEALT = (
    "SELECT 1 FROM files later WHERE later.dynasty = games.dynasty AND later.dynasty_game > games.dynasty_game"
)
_CONTINUABLE = f"""
    SELECT id, started FROM games WHERE finished = 0 AND {_NO_FINISHED_COPY}
    UNION ALL
    SELECT id, started FROM games
    WHERE dynasty > '' AND finished AND dynasty_game < {DYNASTY_GAMES} AND own AND NOT EXISTS ({_NEXT_GAME_DEALT})
    ORDER BY started DESC
"""
# Two endings of one game count as one, and as assisted: either may have been played knowing the other.
# The view is slow, so only games that have copies go through it.
_RESULTS = """
    WITH copied AS (SELECT family FROM files GROUP BY family HAVING count(*) > 1)
    SELECT summary, assisted, started FROM files
    WHERE finished = 1 AND own AND summary NOT NULL AND family NOT IN copied
    UNION ALL
    SELECT summary, max(assisted) OR count(*) > 1, started FROM games
    WHERE finished AND own AND summary NOT NULL AND family IN copied
    GROUP BY family
    ORDER BY started DESC LIMIT ?
"""


class Listing(NamedTuple):
    """One page of the list of saved games, and the number of games on all its pages."""

    games: list[GameSummary]  # One page of them, the newest first.
    total: int


class GameQueries:
    """Searches and lists the saved games, using an SQLite index that it keeps up to date."""

    def __init__(self, game_store: GameStore) -> None:
        self._game_store = game_store
        self._index = GameIndex(home() / "cache" / "games.sqlite", game_store)
        self._parsed_for: SeatClaims | None = None
        self._parsed: dict[tuple[str, bool], GameSummary] = {}  # The last full list of results, by their rows.
        writer_thread.later(self._index.remove_other_versions)

    def latest_unfinished(
        self, progress: ProgressCallback = ignore_progress, *, quickly: bool = False
    ) -> Record | None:
        """Returns the most recently played game that can be continued, or None.

        A finished game counts if it is part of a three-game series whose next game has not been started. `quickly`
        skips the full scan of the games folder, so it may miss a file that was copied in.
        """
        played = self._game_store.played.latest_first()

        def find(db: Connection) -> Record | None:
            if quickly and db.execute("SELECT 1 FROM files").fetchone():
                self._index.scan_lately_played(db, played)
            else:
                self._index.scan(db, progress, _FIRST_SCAN if quickly else None)
            order = {id: rank for rank, id in enumerate(played)}
            newest = [id for (id,) in db.execute("SELECT id FROM games ORDER BY started DESC LIMIT ?", [RECENT])]
            recent = {*played[:RECENT], *(id for id in newest if id not in order)}
            ids = (id for id, _started in db.execute(_CONTINUABLE) if id in recent and not is_position_id(id))
            for id in sorted(ids, key=lambda id: order.get(id, len(order))):
                if (record := self._index.replay(db, id)) and _can_go_on_here(record):
                    return record
            return None

        return self._index.ask(find)

    def listing(
        self, start: int, count: int, finished: bool | None = None, progress: ProgressCallback | None = None
    ) -> Listing:
        """Returns one page of the saved games, newest first.

        Without `progress` it does not scan the folder again, which is enough for turning a page.
        """
        where = "summary NOT NULL" + ("" if finished is None else f" AND finished = {finished:d}")
        page = f"SELECT summary, assisted, own FROM games WHERE {where} ORDER BY started DESC LIMIT ? OFFSET ?"
        if progress or not self._index.ask(_has_rows):
            self._catch_up(progress or ignore_progress)
        claims = self._game_store.claims()

        def find(db: Connection) -> Listing:
            [total] = db.execute(f"SELECT count(*) FROM games WHERE {where}").fetchone()
            rows = db.execute(page, (count, start))
            return Listing(
                [_summary(claims, text, bool(assisted), own=bool(own)) for text, assisted, own in rows], total
            )

        return self._index.ask(find)

    def results(
        self, progress: ProgressCallback = ignore_progress, latest: int = -1, *, rescan: bool = True
    ) -> list[GameSummary]:
        """Returns the household's finished games, each only once, in the order in which they ended.

        If `latest` is given, only that many of the games that began last are returned, and at most that many are
        replayed. `rescan` may be False straight after another query has looked at the folder.
        """
        self._catch_up(progress, latest, rescan=rescan)
        rows = self._index.ask(lambda db: db.execute(_RESULTS, [latest]).fetchall())
        claims, order = self._game_store.claims(), self._game_store.finishing_order()
        known = self._parsed if claims is self._parsed_for else {}
        keys = ((text, bool(assisted)) for text, assisted, _started in reversed(rows))
        found = {key: known.get(key) or _summary(claims, *key, own=True) for key in keys}
        if latest < 0:
            self._parsed, self._parsed_for = found, claims
        games = list(found.values())
        games = self._game_store.rated_results.applied_to(games) if latest < 0 else games
        return sorted(games, key=lambda game: order.get(game.id, 0))

    def is_indexed(self) -> bool:
        """Whether so few games are missing from the index that `results` will answer at once."""
        count = "SELECT count(*) FROM files WHERE summary NOT NULL"
        [indexed] = self._index.ask(lambda db: db.execute(count).fetchone())
        return bool(sum(1 for _stamp in self._game_store.folder.stamps()) - indexed <= _SMALL_BACKLOG)

    def clear_index(self) -> None:
        """Deletes the index. It is rebuilt when it is next needed."""
        self._index.clear()

    def people(self, progress: ProgressCallback = ignore_progress) -> list[tuple[str, tuple[Player, ...]]]:
        """Returns the id of each of the household's games, latest first, with its players at this computer.

        It replays no game. Daily games come last, because version 1.0 made everyone play those in red.
        """
        query = "SELECT id, people FROM files WHERE own = 1 ORDER BY daily IS NULL DESC, started DESC"
        rows, claims, parse = self._rows(query, [], progress), self._game_store.claims(), cache(people_in)
        return [(id, claims.identified(id, parse(text))) for id, text in rows]

    def friends_games(self) -> list[str]:
        """Returns the ids of the games that were played on another computer."""
        return [id for (id,) in self._rows("SELECT id FROM files WHERE NOT own", [])]

    def fingerprints(self, ids: Iterable[str]) -> dict[str, Fingerprint]:
        """Returns, by game id, the content hashes under which these games' move analyses are stored.

        The ids must come from the `results` method. Games that have been deleted since are left out.
        """
        query, wanted = "SELECT id, digest, movers FROM files WHERE id = ? AND digest NOT NULL", list(ids)
        rows = self._index.ask(lambda db: [row for id in wanted for row in db.execute(query, [id])])
        return {id: Fingerprint(digest, movers) for id, digest, movers in rows}

    def read_ahead(self, progress: ProgressCallback = ignore_progress) -> None:
        """Adds to the index the scores and statistics of the games that lack them, so that later queries are fast.

        It works in small batches, so that other queries need not wait.
        """
        while self._index.ask(lambda db: self._index.summarise(db, progress, _BATCH)):
            time.sleep(_PAUSE)

    def has_seen(self, deal: Deal, progress: ProgressCallback = ignore_progress) -> bool:
        """Whether any saved game, under any rules, has revealed more than the first row of this deal's deck."""
        return bool(
            self._rows(
                "SELECT 1 FROM files WHERE known_deck = ?", [deck_key(deal.deck)], progress, most=self._quick_limit()
            )
        )

    def games_on(self, deal: Deal, progress: ProgressCallback = ignore_progress) -> list[Record]:
        """Returns the saved games that use this shuffled deck and got past its first row, the most advanced first."""
        query = "SELECT id FROM files WHERE known_deck = ? ORDER BY finished DESC, length(moves) DESC"
        return self._records(query, [deck_key(deal.deck)], progress, most=self._quick_limit())

    def owner(self, id: str) -> Owner:
        """Returns whether a game was played here or came from a friend. An unsaved one is judged by its id."""
        query = "SELECT 1 FROM games WHERE id = ? AND NOT own"
        return Owner.FRIEND if self._index.ask(lambda db: db.execute(query, [id]).fetchall()) else owner_of_id(id)

    def files_of(self, id: str) -> list[str]:
        """Returns a game's id and the ids of its older copies, which would reappear if only the game were deleted."""
        query = """SELECT copy.id FROM files file JOIN files copy USING (family)
            WHERE file.id = ? AND instr(file.moves, copy.moves) = 1"""
        return list({id, *(row[0] for row in self._rows(query, [id], containing="" if self.is_indexed() else id))})

    def daily_attempts(self, date: datetime.date, progress: ProgressCallback = ignore_progress) -> list[Record]:
        query = "SELECT id FROM games WHERE daily = ? AND own ORDER BY started, finished DESC"
        return self._records(query, [date.isoformat()], progress, containing=daily_id(""))

    def next_in_dynasty(self, record: Record, progress: ProgressCallback = ignore_progress) -> Record:
        """Returns the next game in this game's three-game series: the saved one if it exists, or else a new one."""
        dealt = next_in_dynasty(record)
        return next(iter(self._dynasty_game(dealt, 0, progress)), dealt)

    def dynasty_totals(self, record: Record, progress: ProgressCallback = ignore_progress) -> list[tuple[int, ...]]:
        """Returns the players' scores in each finished game of a three-game series, up to and including this one."""
        totals = carried_totals(record)
        games_before = record.dynasty.game - 1 if record.dynasty else 0
        for back in range(len(totals) + 1, games_before + 1):  # Another program's record may carry none.
            found = (each for each in self._dynasty_game(record, back, progress) if each.game.is_over)
            totals[:0] = [totals_of(each) for each in found if len(each.players) == len(record.players)][:1]
        return [*totals, totals_of(record)] if record.game.is_over else totals

    def _dynasty_game(self, record: Record, back: int, progress: ProgressCallback) -> list[Record]:
        if record.dynasty is None:
            return []
        query = "SELECT id FROM games WHERE dynasty = ? AND dynasty_game = ? ORDER BY finished DESC, started"
        return self._records(query, [dynasty_key(record.dynasty.id), record.dynasty.game - back], progress)

    def _catch_up(self, progress: ProgressCallback, most: int = -1, *, rescan: bool = True) -> None:
        """Indexes every game, or the `most` latest. It works in slices, so that other queries need not wait for it."""
        self._index.verify()
        waiting = "SELECT count(*) FROM (SELECT summary FROM files ORDER BY started DESC LIMIT ?) WHERE summary IS NULL"
        if rescan or not self._index.ask(_has_rows):
            limit = None if most < 0 else self._quick_limit()
            self._index.ask(lambda db: self._index.scan(db, progress, limit))
        [total] = self._index.ask(lambda db: db.execute(waiting, [most]).fetchone())
        for done in range(0, total, _LARGE_SLICE):
            progress(done, total)
            self._index.ask(lambda db: self._index.summarise(db, ignore_progress, _LARGE_SLICE))
            time.sleep(0.001)

    def _quick_limit(self) -> int | None:
        """Returns how many new files a question may read if play is waiting for it: few, while the index is rebuilt."""
        return None if self.is_indexed() else _FIRST_SCAN

    def _rows(
        self,
        query: str,
        values: Sequence[object],
        progress: ProgressCallback = ignore_progress,
        containing: str = "",
        most: int | None = None,
    ) -> list[Any]:
        """Updates the index for the files whose id has the text `containing`, and then runs a query."""

        def find(db: Connection) -> list[Any]:
            self._index.scan(db, progress, most, containing)
            return db.execute(query, values).fetchall()

        return self._index.ask(find)

    def _records(
        self,
        query: str,
        values: Sequence[object],
        progress: ProgressCallback,
        containing: str = "",
        most: int | None = None,
    ) -> list[Record]:
        ids = [row[0] for row in self._rows(query, values, progress, containing, most)]
        records = self._index.ask(lambda db: [record for id in ids if (record := self._index.replay(db, id))])
        return list(map(self._game_store.identified, records))


def _can_go_on_here(record: Record) -> bool:
    """Whether a game is unfinished, or its three-game series has a next game that needs no remote players."""
    is_shared = any(player.is_elsewhere for player in record.players)
    return not record.is_over or (has_next_in_dynasty(record) and not is_shared)


def _has_rows(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM files").fetchone() is not None


def _summary(claims: SeatClaims, text: str, assisted: bool, *, own: bool) -> GameSummary:
    game = parse_summary(text, assisted=assisted, own=own)
    players = claims.identified(game.id, game.players)
    return game if players == game.players else replace(game, players=players)
