"""Stores the order in which games were last played.

File times would be unreliable, because clocks get set back and folders get copied.
"""

from game.rules.json_fields import expect, optional
from game.storage.data_folder import home
from game.storage.json_file import FileFormat, Json, JsonFile
from game.storage.user_notices import Notices

RECENT = 2  # Continue offers a game only if it is one of the last this many that were played.
LONGEST = 100


def _parse(data: Json) -> list[str]:
    return [expect(id, str, "games") for id in optional(data, "games", list) or ()]


FORMAT = FileFormat("kingdomino-played", _parse, lambda ids: {"games": ids}, keys=("games",))


class PlayedList:
    """The ids of the local and network games that were played most recently."""

    def __init__(self, notices: Notices) -> None:
        self._file = JsonFile(home() / "played.list", FORMAT, notices)

    def note(self, id: str) -> None:
        """Records that a game is the most recently played one, without waiting for the disk."""
        self._file.update_later(lambda ids: _tidied([id, *ids]))

    def latest_first(self) -> list[str]:
        return _tidied(self._file.read())


def _tidied(ids: list[str]) -> list[str]:
    return [id for id in dict.fromkeys(ids) if id.isprintable()][:LONGEST]
