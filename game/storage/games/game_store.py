"""Opens, locks, saves and deletes individual saved games."""

import errno
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.play import assistance
from game.play.rated_play import is_rated_in_play, must_become_friendly
from game.play.setup.game_copies import as_independent_copy, as_local_copy, played_on_from, with_full_deck
from game.rules import Record, Unreadable
from game.rules.game_kind import is_position_id
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.fact_store import Fact, FactStore
from game.storage.files import sweep_scratch, write_atomically
from game.storage.games.game_folder import GameFolder, is_file_name
from game.storage.games.game_summary import GameSummary
from game.storage.games.game_versions import GameVersions
from game.storage.games.recently_played import PlayedList
from game.storage.games.save_queue import SaveQueue
from game.storage.games.seat_claims import FIRST_SEATS, SEATS, SeatClaims
from game.storage.locks import Locks
from game.storage.user_notices import Notices

if TYPE_CHECKING:
    from game.storage.games.rated_results import RatedResults

RATED_BEGUN = "rated-begun"  # The kind of fact that lists the rated games, so that finding them needs no index.
FINISHED = "finished"  # The kind of fact whose rank says when a game ended.


class GameInUse(OSError):
    """Raised for a rated game that another running copy of the program has opened."""

    def __init__(self) -> None:
        super().__init__(errno.EBUSY, _("the rated game is open in another window. Close that window first"))


class GameStore:
    """Opens, locks, saves and deletes games. Only `save` may be called on the window's thread, as it never waits."""

    def __init__(self, notices: Notices, facts: FactStore, after_writing: Callable[[Record], None]) -> None:
        """Creates the store of saved games. `notices` collects error messages to show to the player.

        `after_writing` is called, on the background thread that writes files, with each game that reaches the disk.
        """
        self.folder = GameFolder(home() / "games", notices)
        self.versions = GameVersions(home() / "versions", self.folder)
        self.played = PlayedList(notices)
        self.saves = SaveQueue(self._write, facts, notices)
        self._facts = facts
        self._claims: tuple[object, SeatClaims] | None = None
        self._notices = notices
        self._after_writing = after_writing
        self._locks = Locks(home() / "locks")
        self.recovery = writer_thread.later(self.versions.recover)  # Wait for it before the first look at the games.
        writer_thread.later(sweep_scratch)

    @cached_property
    def rated_results(self) -> "RatedResults":
        from game.storage.games.rated_results import RatedResults  # The menu opens sooner without it.

        return RatedResults(self._facts)

    def open(self, id: str) -> Record:
        """Returns a saved game, including any unsaved moves.

        Raises OSError or Unreadable if it is missing or damaged.
        """
        return self.identified(self.saves.unsaved().get(id) or self.folder.read(id))

    def claim(self, record: Record) -> Record:
        """Locks a saved game so that no other running copy of the program plays it, and returns the record to play.

        That is a duplicate with a new id if the game is already locked, or if saving would overwrite newer moves.
        A rated game is never duplicated, so that raises GameInUse instead. A saved position always is.
        """
        record = with_full_deck(self.identified(record))
        if is_position_id(record.id):
            record = played_on_from(record)
        if is_rated_in_play(record):
            return self._claim_rated(record)
        if not (record.id and is_file_name(record.id) and self._locks.take(record.id) and self._is_latest(record)):
            record = as_independent_copy(record)
            self._locks.take(_id(record))
        return record

    def save(self, record: Record) -> None:
        if record.is_over:
            self._facts.later(partial(self._note_finished, record))
        elif record.rated:
            self._facts.add_later([Fact(RATED_BEGUN, "", _id(record), None)])
        self.saves.add(_id(record), record)

    def flush(self) -> bool:
        return self.saves.flush()

    def delete(self, id: str) -> None:
        self.flush()
        self.saves.drop(id)
        try:
            self.versions.drop(id)
            self.folder.path(id).unlink(missing_ok=True)
        except OSError as error:
            self._notices.cannot_save(error)

    def close(self) -> bool:
        """Writes any unsaved games, releases the locks, and returns whether every game reached the disk."""
        saved = self.flush()
        self._locks.release_all()
        return saved

    def rewrite(self, id: str, record: Record) -> None:
        """Writes a game's file at once, without counting that as playing it. Raises OSError."""
        write_atomically(self.folder.path(id), raw := record.to_bytes())
        if is_file_name(id):
            self.versions.keep(id, raw)

    def claims(self) -> SeatClaims:
        """Returns the claims that say whose the seats are in games from older versions."""
        generation = self._facts.generation(SEATS), self._facts.generation(FIRST_SEATS)
        if not (self._claims and self._claims[0] == generation):
            self._claims = generation, SeatClaims(self._facts)
        return self._claims[1]

    def identified(self, record: Record) -> Record:
        """Returns a record with a profile id for each of its seats that has been claimed."""
        return replace(record, players=self.claims().identified(record.id, record.players)) if record.id else record

    def finishing_order(self) -> dict[str, int]:
        """Returns a number for each game's id that tells in which order the games ended, whatever the clock said.

        Games that ended before version 3.0 have none.
        """
        return {fact.key: fact.rank for fact in self._facts.read(FINISHED)}

    def rated_in_play(self) -> list[Record]:
        """Returns the rated games that have no result yet."""
        found, settled = [], self.rated_results.by_id()
        for fact in self._facts.read(RATED_BEGUN):
            if fact.key not in settled:
                with suppress(OSError, Unreadable):
                    found.append(self.open(fact.key))
        return list(filter(is_rated_in_play, found))

    def _note_finished(self, record: Record) -> None:
        if (id := _id(record)) not in self.finishing_order():
            self._facts.add([self._facts.new_fact(FINISHED, "", id, None)])
        if record.rated:
            self.rated_results.note(GameSummary.of(record))

    def _claim_rated(self, record: Record) -> Record:
        """Locks a rated game, and returns its latest saved state, so that an older one cannot take moves back."""
        if not self._locks.take(id := _id(record)):
            raise GameInUse
        with suppress(FileNotFoundError, NotADirectoryError):
            record = with_full_deck(self.open(id))
        # An old backup can bring back a game whose result is settled. It can then only be played for fun.
        is_settled = id in self.rated_results.by_id() and not record.is_over
        if is_settled:
            return as_local_copy(assistance.on_deal(record, seen_before=True))
        if must_become_friendly(record):
            self.save(record := replace(record, rated=False))  # At once, because a friendly game shows its deck.
        return record

    def _is_latest(self, record: Record) -> bool:
        """Whether the record matches its saved file, if any. It does not if another process has played on since."""
        try:
            saved = self.open(_id(record))
            return (saved.game.positions, saved.resigned) == (record.game.positions, record.resigned)
        except (FileNotFoundError, NotADirectoryError):
            return True
        except (OSError, Unreadable):
            return False

    def _write(self, id: str, record: Record) -> None:
        self.rewrite(id, record)
        self._after_writing(record)


def _id(record: Record) -> str:
    if not record.id:
        raise ValueError("claim a record before saving it")
    return record.id
