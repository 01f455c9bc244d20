"""Helpers for every command: reporting errors on the terminal, and reading a saved game's file."""

import sys
from pathlib import Path

from game.rules import Record, Unreadable
from game.rules.json_fields import MAX_BYTES


class Failure(Exception):
    """An error that ends the command, which prints its one-line message and exits with a non-zero status."""


def printable(text: str) -> str:
    """Escapes unprintable characters, so that the text cannot move the cursor, recolour the terminal or add a line."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def show_error(message: str) -> None:
    if sys.stderr:  # A windowed program has none.
        print(f"kingdomino: {printable(message)}", file=sys.stderr)


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return Record.from_bytes(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from None
    except Unreadable as error:
        raise Failure(f"cannot open {path}: {error}") from None
