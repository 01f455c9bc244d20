"""An SQLite index of the saved games, so that queries need not read every file. It is rebuilt if it is deleted."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game import __version__
from game.rules import Record, Unreadable
from game.rules.json_fields import parse_json
from game.storage.files import read_bytes
from game.storage.games.game_folder import Stamp
from game.storage.games.game_store import GameStore
from game.storage.games.game_summary import GameSummary, summary_text
from game.storage.games.quick_record_header import RecordHeader
from game.storage.games.review_key import Fingerprint
from game.storage.no_disk_on_window_thread import assert_off_window_thread

T = TypeVar("T")
# Called with the number of games done and the total. It may raise, to stop the work.
ProgressCallback = Callable[[int, int], object]
_Replayed = tuple[str | None, str | None, str | None]  # The columns that only a replay can fill.

_LAYOUT = 15  # Raise it when what a row holds changes.
_BATCH = 200
_UNSAVED = Stamp(0, -1)
_SCHEMA = f"""
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS files (
    id PRIMARY KEY, modified_ns, size, {", ".join(RecordHeader._fields)}, summary, digest, movers
);
CREATE INDEX IF NOT EXISTS by_family ON files (family);
CREATE INDEX IF NOT EXISTS by_deck ON files (known_deck);
CREATE INDEX IF NOT EXISTS by_dynasty ON files (dynasty, dynasty_game);
CREATE INDEX IF NOT EXISTS by_start ON files (started);
CREATE INDEX IF NOT EXISTS by_end ON files (finished, started);
CREATE INDEX IF NOT EXISTS by_people ON files (own, people, started, daily);
CREATE INDEX IF NOT EXISTS unsummarised ON files (started) WHERE summary IS NULL;

-- A file whose moves another copy of its game holds too adds nothing. One that went its own way is a game.
CREATE VIEW IF NOT EXISTS games AS
SELECT id, family, moves, finished, started, daily, dynasty, dynasty_game, summary,
    (SELECT max(own) FROM files copy WHERE copy.family = file.family) AS own,
    (SELECT max(assisted) FROM files copy WHERE copy.family = file.family AND instr(file.moves, copy.moves) = 1)
        OR assisted AS assisted
FROM files file
WHERE NOT EXISTS (
    SELECT 1 FROM files copy
    WHERE copy.family = file.family AND copy.id != file.id AND instr(copy.moves, file.moves) = 1
        AND (copy.moves != file.moves OR (-copy.own, length(copy.id), copy.id) < (-file.own, length(file.id), file.id))
);
"""


def ignore_progress(done: int, total: int) -> None:
    """Does nothing. It is the default progress callback."""


class GameIndex:
    """The SQLite index of the saved games. Any thread but the window's may use it."""

    def __init__(self, path: Path, game_store: GameStore) -> None:
        # Each version has its own file, because another version may compute the rows differently.
        self._path = path.with_stem(f"{path.stem}-{__version__}-{_LAYOUT}")
        self._game_store = game_store
        self._all_versions = f"{path.stem}*{path.suffix}*"  # The last star matches SQLite's journals.
        self._lock = threading.Lock()
        self._is_verified = False
        self._memory: sqlite3.Connection | None = None  # Used instead of the file if that cannot be written.

    def ask(self, question: Callable[[sqlite3.Connection], T]) -> T:
        """Calls `question` with a connection to the index, and returns its result.

        A damaged index is deleted and created again. If that fails too, an index in memory is used.
        """
        assert_off_window_thread()
        self._game_store.recovery.result()
        with self._lock:
            for _attempt in range(0 if self._memory else 2):
                try:
                    self._path.parent.mkdir(parents=True, exist_ok=True)
                    with closing(_opened(self._path)) as db:
                        return question(db)
                except (OSError, sqlite3.DatabaseError):
                    logging.getLogger(__name__).exception("The index of games is made again.")
                    self._delete()  # It may only be damaged.
            self._memory = self._memory or _opened(":memory:")
            return question(self._memory)

    def verify(self) -> None:
        """Deletes the index if it is damaged. Only the first call does any work.

        It is written without waiting for the disk, so a power cut can leave one that opens but gives wrong answers.
        """

        def check(db: sqlite3.Connection) -> None:
            if not self._is_verified:
                self._is_verified = True
                if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError("the index is damaged")

        self.ask(check)

    def clear(self) -> None:
        """Deletes the index, which is the only way to remove every trace of a name from it."""
        with self._lock:
            self._memory = None
            self._delete()
        self.remove_other_versions()

    def _delete(self) -> None:
        for path in (self._path, self._path.with_name(f"{self._path.name}-journal")):
            with suppress(OSError):
                path.unlink()

    def remove_other_versions(self) -> None:
        """Deletes the index files left by other versions of the program. A version that still needs one rebuilds it."""
        with suppress(OSError):
            for path in self._path.parent.glob(self._all_versions):
                if not path.name.startswith(self._path.name):
                    with suppress(OSError):
                        path.unlink()

    def scan(
        self, db: sqlite3.Connection, progress: ProgressCallback, most: int | None = None, containing: str = ""
    ) -> None:
        """Updates the index from the files in the saved games folder.

        If `most` is given, at most that many changed files are read, the newest first. A changed file is read only if
        its id has the text `containing` in it.
        """
        unsaved = self._game_store.saves.unsaved()
        gone = {id: (modified, size) for id, modified, size in db.execute("SELECT id, modified_ns, size FROM files")}
        changed = [(id, stamp) for id, stamp in self._game_store.folder.stamps() if gone.pop(id, None) != stamp]
        changed = [(id, stamp) for id, stamp in changed if containing in id]
        changed.sort(key=lambda each: each[1].modified_ns, reverse=True)
        with db:
            db.executemany("DELETE FROM files WHERE id = ?", zip(gone))
        for batch in _batches(changed[:most], progress):
            headers = [(id, stamp, self._header(id, stamp)) for id, stamp in batch]
            with db:
                for id, stamp, header in headers:
                    _put(db, id, stamp, header)
        self._add_unsaved(db, unsaved)

    def scan_lately_played(self, db: sqlite3.Connection, ids: Iterable[str]) -> None:
        """Updates the index for these games only, without scanning the rest of the folder."""
        unsaved = self._game_store.saves.unsaved()
        with db:
            for id in ids:
                try:
                    status = self._game_store.folder.path(id).stat()
                except OSError:
                    _put(db, id, _UNSAVED, None)
                    continue
                stamp = Stamp(status.st_mtime_ns, status.st_size)
                if db.execute("SELECT modified_ns, size FROM files WHERE id = ?", [id]).fetchone() != stamp:
                    _put(db, id, stamp, self._header(id, stamp))
        self._add_unsaved(db, unsaved)

    def summarise(self, db: sqlite3.Connection, progress: ProgressCallback, most: int = -1) -> int:
        """Replays the saved games whose scores and statistics are not indexed yet, stores those, and returns the count.

        If `most` is given, only that many of the latest such games are replayed.
        """
        query = "SELECT id, modified_ns FROM files WHERE summary IS NULL ORDER BY started DESC LIMIT ?"
        waiting = db.execute(query, [most]).fetchall()
        for done, (id, modified_ns) in enumerate(waiting):
            progress(done, len(waiting))
            self.replay(db, id, modified_ns / 1e9)
        return len(waiting)

    def replay(self, db: sqlite3.Connection, id: str, modified: float | None = None) -> Record | None:
        """Loads and returns a saved game, or None if it is unreadable, and stores in the index whether it has finished.

        If `modified` (the file's timestamp) is given, the game's scores, statistics and content hash are stored too.
        """
        record = self._game_store.saves.unsaved().get(id) or self._game_store.folder.load(id)
        with db:
            if record is None:
                _put(db, id, _UNSAVED, None)
            elif modified is not None:
                row = record.is_over, *_replayed(record, modified), id
                db.execute("UPDATE files SET finished = ?, summary = ?, digest = ?, movers = ? WHERE id = ?", row)
            else:
                db.execute("UPDATE files SET finished = ? WHERE id = ?", (record.is_over, id))
        return record

    def _header(self, id: str, stamp: Stamp) -> RecordHeader | None:
        folder = self._game_store.folder
        try:
            return RecordHeader.read(parse_json(read_bytes(folder.path(id))), id, stamp.modified_ns / 1e9)
        except (OSError, Unreadable):
            folder.load(id)  # Loading it tells the player why it is unreadable.
            return None

    def _add_unsaved(self, db: sqlite3.Connection, unsaved: dict[str, Record]) -> None:
        with db:
            for id, record in unsaved.items():
                if id.isprintable():
                    _put(db, id, _UNSAVED, RecordHeader.of(record), _replayed(record))


def _opened(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False, timeout=30)
    try:
        db.executescript(_SCHEMA)
    except sqlite3.DatabaseError:
        db.close()
        raise
    return db


def _replayed(record: Record, modified: float | None = None) -> _Replayed:
    return summary_text(GameSummary.of(record, modified)), *Fingerprint.of(record.game)


def _put(
    db: sqlite3.Connection, id: str, stamp: Stamp, header: RecordHeader | None, replayed: _Replayed = (None, None, None)
) -> None:
    if header is None:
        db.execute("DELETE FROM files WHERE id = ?", [id])
    else:
        row = id, *stamp, *header, *replayed
        db.execute(f"REPLACE INTO files VALUES ({', '.join('?' * len(row))})", row)


def _batches(items: list[T], progress: ProgressCallback) -> Iterator[list[T]]:
    for done in range(0, len(items), _BATCH):
        progress(0, len(items))  # The replays that follow take far longer, so this counts as no progress.
        yield items[done : done + _BATCH]
