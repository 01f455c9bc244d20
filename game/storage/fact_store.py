"""Stores the players' progress so that two data folders can be copied, synced or restored over each other without loss.

Progress is a set of small facts, such as "this profile earned that trophy". A file of facts is named after its contents
and is never changed, so a copy can only add files, and a cloud drive never sees a conflict. The progress is the union
of all the files. When there are many, they are replaced by one that holds the same facts.
"""

import hashlib
import json
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.i18n import N_
from game.rules.errors import Unreadable
from game.rules.json_fields import MAX_BYTES, expect, optional, required
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.files import move_to_damaged
from game.storage.json_file import FileFormat, Json, JsonFile, PartlyReadable, is_damage
from game.storage.no_disk_on_window_thread import assert_off_window_thread
from game.storage.user_notices import Notices

T = TypeVar("T")

MOST_FILES = 24  # A write that would leave more files than this combines them.
BAD_FACT = N_("A saved entry about {kind} cannot be read, and has been skipped. Everything else is kept.")


class Fact(NamedTuple):
    """One piece of progress. Of all facts with the same kind, profile and key, the one with the highest rank holds."""

    kind: str
    profile: str  # The id of the profile that it belongs to, or "" if it belongs to nobody.
    key: str
    value: Any  # Any JSON.
    rank: int = 0


class FactStore:
    """Reads and adds facts. Only `peek`, `new_fact`, `add_later` and `later` may be used on the window's thread."""

    def __init__(self, notices: Notices, prepare: Callable[[], object] = lambda: None) -> None:
        """`prepare` is called once, when the files have first been read. It imports an older version's progress."""
        self.lock = threading.RLock()  # Hold it from reading facts to adding ones that depend on them.
        self._folder, self._notices = home() / "facts", notices
        self._facts: dict[str, dict[tuple[str, str], Fact]] = defaultdict(dict)
        self._generations: dict[str, int] = defaultdict(int)
        self._unsaved: list[Fact] = []
        self._highest_rank = 0
        self._memory_lock = threading.Lock()  # Never held while waiting for the disk, because the window takes it.
        self._loaded: set[Path] = set()
        self._prepare: Callable[[], object] | None = prepare
        self._queued: deque[Callable[[], object]] = deque()
        self._is_running_queue = False

    def refresh(self) -> None:
        """Reads the files that have appeared since the last call, and runs the work that `later` has queued."""
        assert_off_window_thread()
        with self.lock:
            # A file that has gone was combined by another running copy, so the one that replaces it must be found.
            while False in [self._load(path) for path in self._paths() if path not in self._loaded]:
                pass
            if not self._is_running_queue:
                self._run_queue()

    def read(self, kind: str) -> list[Fact]:
        """Returns the current facts of one kind, from the lowest rank to the highest."""
        self.refresh()
        return self.peek(kind)

    def read_as(self, kind: str, value_type: type[T]) -> Iterator[tuple[Fact, T]]:
        """Like `read`, but also converts each value. A value that does not fit is reported and skipped."""
        import msgspec  # The main menu opens sooner without it.

        for fact in self.read(kind):
            try:
                yield fact, msgspec.convert(fact.value, value_type)
            except (msgspec.ValidationError, UnicodeError):
                self._notices.tell(BAD_FACT, about=kind, kind=f"“{kind}”")

    def read_all(self) -> list[Fact]:
        self.refresh()
        return self._everything()

    def peek(self, kind: str) -> list[Fact]:
        """Like `read`, but returns at once with the facts that are already in memory."""
        with self._memory_lock:
            return sorted(self._facts[kind].values(), key=lambda fact: (fact.rank, fact.profile, fact.key))

    def generation(self, kind: str) -> int:
        """Returns a number that changes whenever the facts of one kind do, for caching what is built from them."""
        self.refresh()
        return self._generations[kind]

    def new_fact(self, kind: str, profile: str, key: str, value: object) -> Fact:
        """Returns a fact that outranks every known one.

        A rank is the time in milliseconds, so that the later of two computers' changes wins. It never falls, even if
        the clock is set back.
        """
        with self._memory_lock:
            self._highest_rank = max(self._highest_rank + 1, time.time_ns() // 1_000_000)
            return Fact(kind, profile, key, value, self._highest_rank)

    def add(self, facts: Iterable[Fact]) -> bool:
        """Adds facts, and returns whether every fact is now on the disk. If not, `flush` tries again."""
        with self.lock:
            self.refresh()
            self._remember(facts, is_saved=False)
            return self.flush()

    def add_later(self, facts: Iterable[Fact]) -> None:
        """Adds facts in memory at once, and writes them on the writer thread."""
        self._remember(facts, is_saved=False)
        writer_thread.later(self.flush)

    def later(self, work: Callable[[], object]) -> None:
        """Queues work that reads and adds facts. It runs on the writer thread, or before the next read."""
        self._queued.append(work)
        writer_thread.later(self.flush)

    def flush(self) -> bool:
        """Writes the facts that are only in memory, and returns whether the disk now has them all."""
        with self.lock:
            if self._queued:
                self.refresh()
            with self._memory_lock:
                unsaved = list(self._unsaved)
            if unsaved and not self._write(unsaved):
                return False
            with self._memory_lock:
                del self._unsaved[: len(unsaved)]
            if len(self._loaded) > MOST_FILES:
                self._combine()
            return True

    def erase(self, is_erased: Callable[[Fact], bool]) -> bool:
        """Removes facts from memory and from every file, and returns whether that succeeded.

        Another folder can bring them back, so the caller must also store a fact which says that they were removed.
        """
        with self.lock:
            self.refresh()
            with self._memory_lock:
                self._unsaved = [fact for fact in self._unsaved if not is_erased(fact)]
                for kind, facts in self._facts.items():
                    self._facts[kind] = {key: fact for key, fact in facts.items() if not is_erased(fact)}
                    self._generations[kind] += 1
            return self._combine()

    def _paths(self) -> list[Path]:
        try:
            return [path for path in self._folder.iterdir() if ".facts" in path.name and path.name[0] != "."]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._notices.cannot_read(self._folder, error)
            return []

    def _load(self, path: Path) -> bool:
        """Reads one file, and returns False if it has gone."""
        try:
            self._remember(JsonFile(path, FORMAT).load(), is_saved=True)
            self._loaded.add(path)
        except FileNotFoundError:
            return path.is_symlink()
        except (OSError, Unreadable) as error:
            recovered: Any = error.value if isinstance(error, PartlyReadable) else []
            self._remember(recovered, is_saved=False)
            is_moved = is_damage(error) and self._write(recovered) and move_to_damaged(path)
            (self._notices.damaged if is_moved else self._notices.cannot_read)(path, error)
        return True

    def _run_queue(self) -> None:
        self._is_running_queue = True
        try:
            if prepare := self._prepare:
                self._prepare = None
                prepare()
            while self._queued:
                self._queued.popleft()()
        finally:
            self._is_running_queue = False

    def _remember(self, facts: Iterable[Fact], *, is_saved: bool) -> None:
        listed = list(facts)
        with self._memory_lock:
            for fact in listed:
                known = self._facts[fact.kind].get((fact.profile, fact.key))
                if known is None or _precedence(fact) > _precedence(known):
                    self._facts[fact.kind][fact.profile, fact.key] = fact
                    self._generations[fact.kind] += 1
                    self._highest_rank = max(self._highest_rank, fact.rank)
                    self._unsaved += [] if is_saved else [fact]

    def _everything(self) -> list[Fact]:
        with self._memory_lock:
            return [fact for facts in self._facts.values() for fact in facts.values()]

    def _write(self, facts: list[Fact], written: set[Path] | None = None) -> bool:
        try:
            for name, batch in in_files(facts).items():
                JsonFile(path := self._folder / name, FORMAT).write(batch)
                for paths in (self._loaded, set() if written is None else written):
                    paths.add(path)
        except OSError as error:
            self._notices.cannot_save(error)
            self._notices.facts_unsaved = True
            return False
        self._notices.facts_unsaved = False
        return True

    def _combine(self) -> bool:
        """Replaces the files that have been read by as few as possible. The new ones are on the disk first."""
        written: set[Path] = set()
        if not self._write(self._everything(), written):
            self._notices.facts_unsaved = bool(self._unsaved)
            return False
        for path in self._loaded - written:
            with suppress(OSError):
                path.unlink(missing_ok=True)
                self._loaded.remove(path)
        return self._loaded == written


def in_files(facts: Iterable[Fact]) -> Mapping[str, list[Fact]]:
    """Divides facts among as few files as can be read again, and returns each file's name and facts."""
    batches: list[list[tuple[str, Fact]]] = []
    room = 0
    for text, fact in sorted({json.dumps(fact, sort_keys=True): fact for fact in facts}.items()):
        if (room := room - len(text) - 50) < 0:  # The 50 bytes are for the names of the five keys.
            batches.append([])
            room = MAX_BYTES - 1000 - len(text)
        batches[-1].append((text, fact))
    digests = (hashlib.sha256("".join(text for text, _fact in batch).encode()).hexdigest() for batch in batches)
    return {
        f"{digest[:24]}.facts": [fact for _text, fact in batch] for digest, batch in zip(digests, batches, strict=True)
    }


def _precedence(fact: Fact) -> tuple[int, str]:
    """Equal ranks are decided by the value, so that every computer makes the same choice."""
    return fact.rank, json.dumps(fact.value, sort_keys=True)


def _parse(data: Json) -> list[Fact]:
    facts, faults = [], []
    for index, entry in enumerate(optional(data, "facts", list) or ()):
        try:
            fields, within = expect(entry, dict, f"facts[{index}]"), f"facts[{index}]."
            kind, profile, key = (required(fields, name, str, within) for name in ("kind", "profile", "key"))
            facts.append(Fact(kind, profile, key, fields.get("value"), required(fields, "rank", int, within)))
        except Unreadable as fault:
            faults.append(fault)
    if faults:
        raise PartlyReadable(faults[0], facts)
    return facts


FORMAT = FileFormat(
    "kingdomino-facts",
    _parse,
    lambda facts: {"facts": [fact._asdict() for fact in facts]},
    keys=("facts",),
    compact=True,
)
