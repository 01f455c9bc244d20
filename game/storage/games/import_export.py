"""Games that come in from a file, and games and pictures that go out as one."""

from dataclasses import replace
from pathlib import Path

from game.rules import Record
from game.storage.data_folder import documents, pictures
from game.storage.files import read_bytes, write_new
from game.storage.games.game_summary import GameSummary


def read_game(path: Path) -> Record:
    """Raises OSError or Unreadable."""
    return Record.from_bytes(read_bytes(path))


def export(record: Record, folder: Path | None = None) -> Path:
    """Raises OSError."""
    return write_new(folder or documents(), _stem(record), ".json", without_profiles(record).to_bytes())


def without_profiles(record: Record) -> Record:
    """A profile's id means something on one computer only."""
    return replace(record, players=tuple(replace(player, profile=None) for player in record.players))


def save_picture(record: Record, png: bytes) -> Path:
    """Raises OSError."""
    return write_new(pictures(), _stem(record), ".png", png)


def _stem(record: Record) -> str:
    return f"kingdomino-{GameSummary.of(record).started.astimezone():%Y-%m-%d-%H%M}"
