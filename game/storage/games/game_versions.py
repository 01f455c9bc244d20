"""Protects a game's latest moves from being overwritten by an older copy of its file.

Copying one data folder over another replaces files that have the same name. So each save also leaves a spare copy in
`versions/`, under a name that no other state of the game has. `recover` compares the two after such a copy.
"""

import hashlib
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from game.logged_errors import logged
from game.play import assistance
from game.rules import Record, Unreadable
from game.storage.files import read_bytes, write_atomically
from game.storage.games.game_folder import GameFolder


class GameVersions:
    """The spare copies of the games. Each is named `ID.SIZE-DIGEST`. Every method waits for the disk."""

    def __init__(self, path: Path, games: GameFolder) -> None:
        self._path, self._games = path, games
        self._latest: dict[str, Path] = {}  # By id: the spare copy that the game's next save replaces.

    def keep(self, id: str, raw: bytes) -> None:
        """Stores a spare copy of a game that has just been saved, in place of the last one."""
        path = self._path / f"{id}.{len(raw)}-{_digest(raw)}"
        with logged(OSError):  # The game itself is safe, so this is no reason to report a failed save.
            older = [self._latest[id]] if id in self._latest else self._spares().get(id, [])
            write_atomically(path, raw, durable=False)
            self._latest[id] = path
            for each in set(older) - {path}:
                each.unlink(missing_ok=True)

    def drop(self, id: str) -> None:
        """Deletes a game's spare copies. Raises OSError."""
        self._latest.pop(id, None)
        for path in self._spares().get(id, ()):
            path.unlink(missing_ok=True)

    def recover(self) -> None:
        """Puts back every game whose file is behind its spare copy, and removes the spares that are not needed."""
        if not (spares := self._spares()):
            return
        sizes = {id: stamp.size for id, stamp in self._games.stamps()}
        for id, paths in spares.items():
            with suppress(OSError, Unreadable):
                if id not in sizes:
                    if self._games.is_readable and not self._games.path(id).exists():
                        self.drop(id)
                elif len(paths) > 1 or not paths[0].suffix.startswith(f".{sizes[id]}-"):
                    self._recover(id, paths)

    def merge(self, id: str, raw: bytes) -> bool:
        """Adds another state of a game to the games folder, and returns whether that changed anything.

        The state that has gone further is kept, or both if their moves differ. Raises OSError or Unreadable.
        """
        theirs = Record.from_bytes(raw)
        for name in (id, f"{id[:200]} ({_digest(repr(theirs.game.moves).encode())})"):
            try:
                ours = Record.from_bytes(read_bytes(self._games.path(name)))
            except FileNotFoundError:
                return self._write(name, raw)
            except Unreadable:
                continue
            shorter, longer = sorted((theirs, ours), key=lambda record: (len(record.game.moves), len(record.resigned)))
            if longer.game.positions[: len(shorter.game.positions)] == shorter.game.positions:
                merged = assistance.with_help_of(longer, shorter)
                return merged is not ours and self._write(name, merged.to_bytes())
        return False

    def _write(self, id: str, raw: bytes) -> bool:
        write_atomically(self._games.path(id), raw)
        return True

    def _recover(self, id: str, spares: list[Path]) -> None:
        for path in spares:
            with suppress(Unreadable):  # A spare copy is not flushed to the disk, so a power cut can spoil one.
                self.merge(id, read_bytes(path))
        self._latest.pop(id, None)
        raw = read_bytes(self._games.path(id))
        Record.from_bytes(raw)  # The spares must stay if the file itself is damaged.
        self.keep(id, raw)

    def _spares(self) -> dict[str, list[Path]]:
        found = defaultdict(list)
        with suppress(OSError):
            for path in self._path.iterdir():
                found[path.name.rpartition(".")[0]].append(path)
        return found


def _digest(raw: bytes) -> str:
    return hashlib.sha256(raw).hexdigest()[:8]
