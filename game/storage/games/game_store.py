"""Opens, locks, saves and deletes individual saved games."""

from collections.abc import Callable

from game.play.setup.game_copies import as_independent_copy, with_full_deck
from game.rules import Record, Unreadable
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.files import sweep_scratch
from game.storage.games.game_folder import GameFolder, is_file_name
from game.storage.games.recently_played import PlayedList
from game.storage.games.save_queue import SaveQueue
from game.storage.locks import Locks
from game.storage.user_notices import Notices


class GameStore:
    """Opens, locks, saves and deletes games. Only `save` may be called on the window's thread, as it never waits."""

    def __init__(self, notices: Notices, after_writing: Callable[[Record], None]) -> None:
        """Creates the store of saved games. `notices` collects error messages to show to the player.

        `after_writing` is called, on the background thread that writes files, with each game that reaches the disk.
        """
        self.folder = GameFolder(home() / "games", notices)
        self.played = PlayedList(notices)
        self.saves = SaveQueue(self._write, notices)
        self._notices = notices
        self._after_writing = after_writing
        self._locks = Locks(home() / "locks")
        writer_thread.later(sweep_scratch)

    def open(self, id: str) -> Record:
        """Returns a saved game, including any unsaved moves.

        Raises OSError or Unreadable if it is missing or damaged.
        """
        return self.saves.unsaved().get(id) or self.folder.read(id)

    def claim(self, record: Record) -> Record:
        """Locks a saved game so that no other running copy of the program plays it, and returns the record to play.

        That is a duplicate with a new id if the game is already locked, or if saving would overwrite newer moves.
        """
        record = with_full_deck(record)
        if not (record.id and is_file_name(record.id) and self._locks.take(record.id) and self._is_latest(record)):
            record = as_independent_copy(record)
            self._locks.take(_id(record))
        return record

    def save(self, record: Record) -> None:
        self.saves.add(_id(record), record)

    def flush(self) -> bool:
        return self.saves.flush()

    def delete(self, id: str) -> None:
        self.flush()
        self.saves.drop(id)
        try:
            self.folder.path(id).unlink(missing_ok=True)
        except OSError as error:
            self._notices.cannot_save(error)

    def close(self) -> bool:
        """Writes any unsaved games, releases the locks, and returns whether every game reached the disk."""
        saved = self.flush()
        self._locks.release_all()
        return saved

    def _is_latest(self, record: Record) -> bool:
        """Whether the record matches its saved file, if any. It does not if another process has played on since."""
        try:
            return self.open(_id(record)).game.positions == record.game.positions
        except (FileNotFoundError, NotADirectoryError):
            return True
        except (OSError, Unreadable):
            return False

    def _write(self, id: str, record: Record) -> None:
        self.folder.write(id, record)
        self._after_writing(record)


def _id(record: Record) -> str:
    if not record.id:
        raise ValueError("claim a record before saving it")
    return record.id
