"""Games that come in from a file, and games and pictures that go out as one."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.play.copies import as_local_copy
from game.rules import Record, Unreadable
from game.storage.files import read_bytes, write_new
from game.storage.home import documents, pictures
from game.storage.library import Library
from game.storage.summary import GameSummary


def import_file(library: Library, path: Path) -> Record:
    """Keeps a copy, and leaves the file alone. Raises OSError or Unreadable."""
    outside = Record.from_bytes(read_bytes(path))
    record = as_local_copy(outside)
    if record.game.is_over:
        # The same finished game, opened twice, must count once in the records.
        digest = hashlib.sha256(outside.to_bytes()).hexdigest()
        for id in (outside.id or "", shared := f"shared-{digest[:16]}"):
            with suppress(OSError, Unreadable):
                known = library.open(id)
                if (known.game.positions, known.players) == (record.game.positions, record.players):
                    return known
        if not library.folder.path(shared).exists():
            record = replace(record, id=shared)
    library.save(record)
    library.flush()
    return record


def export(record: Record, folder: Path | None = None) -> Path:
    """Raises OSError."""
    return write_new(folder or documents(), _stem(record), ".json", record.to_bytes())


def save_picture(record: Record, png: bytes) -> Path:
    """Raises OSError."""
    return write_new(pictures(), _stem(record), ".png", png)


def _stem(record: Record) -> str:
    return f"kingdomino-{GameSummary.of(record).started.astimezone():%Y-%m-%d-%H%M}"
