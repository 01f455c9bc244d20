"""Keeps the tables that this computer hosts open to their guests while the player is on any other screen."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from game import ai
from game.background_job import Job
from game.net.protocol.errors import Refused
from game.storage.data_folder import home

if TYPE_CHECKING:  # The menu opens sooner without these.
    from game.net.client.saved_seat_file import SavedSeat
    from game.net.client.thread_messages import Forwarding
    from game.net.protocol.invitation import ServerAddress

LOOK_SECONDS = 3.0
LINGER_SECONDS = 10.0  # A guest whom a change of server has cut off needs time to connect again.
_STOP_SECONDS = 0.02


class BackgroundHost:
    """Runs one server, on a thread, for the hosted tables at which something waits, and ends it when nothing does.

    It keeps their saved seats up to date. The player is not seated, so guests see them as away.
    """

    def __init__(self) -> None:
        self.seats: Sequence[SavedSeat] = ()  # The tables that are being served, as last seen.
        self.forwarding: Forwarding | None = None
        self._lock = threading.Lock()
        self._job: Job[None] | None = None
        self._is_enabled = False
        self._pauses = 0

    def update(self, *, is_enabled: bool) -> None:
        """Starts or stops serving. Call it in every frame, as it never blocks."""
        with self._lock:
            self._is_enabled = is_enabled
            if self._job and not is_enabled:
                self._job.cancel()
            elif is_enabled and not self._pauses and (not self._job or (self._job.is_cancelled and self._job.done)):
                self._job = Job(self._run)

    @contextmanager
    def paused(self) -> Iterator[list["SavedSeat"]]:
        """Frees the ports and the tables' files during the `with` block, and yields the tables that need serving.

        It blocks. Afterwards, `update` looks afresh for what waits.
        """
        with self._lock:
            self._pauses += 1
        try:
            self.stop()
            yield _waiting() if self._is_enabled else []
        finally:
            with self._lock:
                self._pauses -= 1

    def stop(self) -> None:
        """Waits until the server has stopped, and the router's port is closed."""
        if job := self._job:
            job.cancel()
            while not job.done:
                time.sleep(_STOP_SECONDS)

    def _run(self, stop: ai.Stop) -> None:
        if seats := _waiting():
            from game.net.event_loop import new_runner

            self.seats = seats
            try:
                with suppress(Refused), new_runner() as runner:  # Another window may be serving them.
                    runner.run(self._serve(seats, stop))
            finally:
                self.seats, self.forwarding = (), None

    async def _serve(self, seats: list["SavedSeat"], stop: ai.Stop) -> None:
        import asyncio

        from game.net.client.host_at_home import hosting

        first, *others = sorted(seats, key=lambda seat: not seat.forwards_port)
        assert first.hosted_in
        async with hosting(first.hosted_in, first.invitation.place, first.forwards_port, lambda: None, others) as host:
            needed = time.monotonic()
            while not stop.is_set() and time.monotonic() - needed < LINGER_SECONDS:
                self.seats = [await asyncio.to_thread(_looked_at, seat, host.own_url.place) for seat in self.seats]
                self.forwarding, looked = host.forwarding, time.monotonic()
                if any(seat.needs_serving or seat.has_guest for seat in self.seats):
                    needed = looked
                while not stop.is_set() and time.monotonic() - looked < LOOK_SECONDS:
                    await asyncio.sleep(5 * _STOP_SECONDS)


def _waiting() -> list["SavedSeat"]:
    if not any((home() / "hosted").glob("*/*.table")):  # Spares most players a slow import.
        return []
    from game.net.client.saved_seat_file import all_saved_seats

    return [seat for seat in all_saved_seats() if seat.needs_serving or (seat.is_hosted_here and seat.has_guest)]


def _looked_at(seat: "SavedSeat", at: "ServerAddress") -> "SavedSeat":
    from game.net.client.peek_at_table import look
    from game.net.client.saved_seat_file import read_again

    with suppress(Refused):  # The player is told what is wrong when they go to the table.
        return look(read_again(seat), at)
    return seat
