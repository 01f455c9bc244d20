"""Helpers for setting up a data folder as another version left it, and for looking at its facts."""

import json

from game.storage import files
from game.storage.fact_store import MOST_FILES, Fact

NEWER_FACTS = b'{"format": "kingdomino-facts", "version": 2, "facts": []}'


def leave_game(home, record):
    """Writes a game's file without reading the facts, so that the upgrade is still to come."""
    files.write_atomically(home / "games" / f"{record.id}.json", record.to_bytes())
    return record


def files_with(home, kind):
    """Returns the files that hold a fact of this kind."""
    paths = sorted(home.glob("facts/*.facts"))
    return [path for path in paths if any(fact["kind"] == kind for fact in json.loads(path.read_bytes())["facts"])]


def kept_aside(home):
    return [path.read_bytes() for path in home.glob("damaged/*")]


def combine_files(home, data):
    """Adds so many facts that the files which are there now are replaced."""
    before = set(home.glob("facts/*.facts"))
    for number in range(MOST_FILES + 1):
        assert data.facts.add([Fact("filler", "", str(number), True)])
    assert before - set(home.glob("facts/*.facts"))
