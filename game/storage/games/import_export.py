"""Reads games from files that the player chooses, and exports games and pictures."""

import errno
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.i18n import _
from game.play.rated_play import is_deck_secret
from game.rules import Record
from game.rules.record import FORMAT
from game.storage.data_folder import documents, pictures
from game.storage.file_search import FoundFile, in_usual_folders
from game.storage.files import read_bytes, write_new
from game.storage.games.game_summary import GameSummary

SUFFIX = ".kingdomino"
SUFFIXES = (SUFFIX, ".json")  # Versions 1.0 and 2.0 exported the second, and other programs may write it.

_HEADER_BYTES = 16_384


def read_game(path: Path) -> Record:
    """Reads a game record from any file. Raises OSError or Unreadable."""
    return Record.from_bytes(read_bytes(path))


def find_games() -> list[FoundFile]:
    """Returns the files in the usual folders that look like games, newest first."""
    return in_usual_folders(SUFFIXES, _looks_like_a_game)


def _looks_like_a_game(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return FORMAT.encode() in file.read(_HEADER_BYTES).lower()
    return False


def export(record: Record, folder: Path | None = None) -> Path:
    """Writes a game to a new file in `folder` or the documents folder, and returns its path. Raises OSError."""
    if is_deck_secret(record):
        raise PermissionError(errno.EPERM, _("this game can be exported once it is over"))
    return write_new(folder or documents(), _stem(record), SUFFIX, without_profiles(record).to_bytes())


def without_profiles(record: Record) -> Record:
    """Returns the record without its players' profile ids, which mean nothing on another computer."""
    return replace(record, players=tuple(replace(player, profile=None) for player in record.players))


def save_picture(record: Record, png: bytes) -> Path:
    """Writes a PNG picture of a game to a new file in the pictures folder, and returns its path. Raises OSError."""
    return write_new(pictures(), _stem(record), ".png", png)


def _stem(record: Record) -> str:
    return f"kingdomino-{GameSummary.of(record).started.astimezone():%Y-%m-%d-%H%M}"
