"""Keeps a host's computer awake while its table is in use, since the guests can do nothing while it sleeps."""

import time
from collections.abc import Hashable

from game.net.client.saved_seat_file import SavedSeat
from game.net.protocol.limits import MINUTE
from game.system.keep_awake import KeepAwake

AWAKE_SECONDS = 30 * MINUTE


class HostWakefulness:
    """Blocks sleep while a guest is connected, and somebody has moved in the last half hour or the table is as new."""

    def __init__(self) -> None:
        self.awake = KeepAwake()
        self._progress: Hashable = None
        self._moved = time.monotonic()

    def update(self, saved_seat: SavedSeat | None) -> None:
        """Call it in every frame, and with None when the table is left."""
        if not (saved_seat and saved_seat.is_hosted_here):
            self.awake.set(False)
            return
        now, record = time.monotonic(), saved_seat.record
        if (progress := record and (record.id, len(record.game.moves))) != self._progress:
            self._progress, self._moved = progress, now
        self.awake.set(saved_seat.has_guest and now - self._moved < AWAKE_SECONDS)
