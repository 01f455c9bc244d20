"""Lists the network tables at which this computer has a seat, for the Continue button and the Games screen."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from game.play.setup.dynasty import has_next_in_dynasty
from game.rules import Record
from game.storage.data_folder import home
from game.storage.games.game_store import GameStore
from game.storage.games.recently_played import RECENT
from game.storage.user_notices import Notices

if TYPE_CHECKING:  # The menu opens sooner without these.
    from game.net.client.client import Client
    from game.net.client.saved_seat_file import SavedSeat

_FAREWELL_SECONDS = 4


def is_finished_for_good(record: Record | None) -> bool:
    """Whether a network game is over and is not followed by another in a Dynasty (a series of three games)."""
    return record is not None and record.game.is_over and not has_next_in_dynasty(record)


class SavedSeatList:
    """Lists the network games that this computer can rejoin, and tidies away the finished ones.

    Only `note_played` and `close_client` may be called on the window's thread. The rest wait for the disk or network.
    """

    def __init__(self, game_store: GameStore, notices: Notices) -> None:
        self._game_store, self._notices = game_store, notices
        self._closing: list[Client] = []

    def note_played(self, saved_seat: "SavedSeat") -> None:
        """Marks this network game as the one that was played most recently."""
        self._game_store.played.note(saved_seat.id)

    def close_client(self, client: "Client", *, for_good: bool) -> None:
        """Starts disconnecting a client from its network game, and remembers it so that `settle` can wait for the end.

        With `for_good`, its players leave the game permanently.
        """
        client.leave() if for_good else client.close()
        self._closing = [*(each for each in self._closing if not each.wait_closed(0)), client]

    def settle(self) -> None:
        """Waits for disconnecting clients to finish, since they may still write a file or hold a server's port."""
        for client in self._closing:
            client.wait_closed()

    def refresh(self) -> list["SavedSeat"]:
        """Returns the network games that this computer can rejoin, the most recently updated first.

        Those that have ended are left out, and are stored as ordinary saved games.
        """
        if not (self._closing or (home() / "tickets").exists()):  # Spares the menu a slow import.
            return []
        from game.net.client import saved_seat_file

        self.settle()
        found = saved_seat_file.all_saved_seats(self._notices)
        for saved_seat in found:
            if saved_seat.record and is_finished_for_good(saved_seat.record):
                self._game_store.save(saved_seat.record)
                if self._game_store.flush():
                    with suppress(OSError):
                        saved_seat_file.forget(saved_seat)
        return [saved_seat for saved_seat in found if not is_finished_for_good(saved_seat.record)]

    def played_after(self, record: Record | None) -> "SavedSeat | None":
        """Returns the most recently played network game that can be rejoined.

        Returns None if there is none, if it was left several games ago, or if `record` was played more recently.
        """
        if not (saved_seats := self.refresh()):
            return None
        by_id: dict[str | None, SavedSeat | None] = {saved_seat.id: saved_seat for saved_seat in saved_seats}
        by_id[record.id if record else None] = None
        played = self._game_store.played.latest_first()
        unlisted = None if record or saved_seats[0].id in played else saved_seats[0]
        return next((by_id[id] for id in played[:RECENT] if id in by_id), unlisted)

    def give_up(self, saved_seat: "SavedSeat") -> None:
        """Leaves a network game permanently, and deletes the file for rejoining it. Raises OSError.

        The server is told, if it can be reached, so that the other players do not wait.
        """
        from game.net.client import saved_seat_file
        from game.net.client.client import Client
        from game.net.protocol.table_state import ConnectionStatus

        if not saved_seat.is_hosted_here:
            client, deadline = Client.resume(saved_seat), time.monotonic() + _FAREWELL_SECONDS
            while client.status is ConnectionStatus.CONNECTING and time.monotonic() < deadline:
                time.sleep(0.02)
                client.poll()
            client.leave()
            client.wait_closed()
        saved_seat_file.forget(saved_seat)
