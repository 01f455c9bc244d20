"""The tables on the home network, for the window. Nothing here waits."""

import threading

from game.net.protocol.nearby_table import NearbyTable


class NearbyTables:
    """It listens from its making until it is closed."""

    def __init__(self) -> None:
        self.tables: tuple[NearbyTable, ...] = ()
        """Those with a free seat, by name. It changes only in `poll`."""
        self.has_failed = False
        """This computer has no network on which to look."""
        self._latest: tuple[NearbyTable, ...] | None = ()
        self._closing = threading.Event()
        threading.Thread(target=self._run, name="discovery", daemon=True).start()

    def poll(self) -> bool:
        """Says whether anything has changed."""
        before, latest = (self.tables, self.has_failed), self._latest
        self.tables, self.has_failed = latest or (), latest is None
        return before != (self.tables, self.has_failed)

    def close(self) -> None:
        self._closing.set()

    def _run(self) -> None:
        from game.net.discovery import browsing  # Slow to load.

        try:
            with browsing(self._note):
                self._closing.wait()
        except OSError:
            self._latest = None

    def _note(self, tables: list[NearbyTable]) -> None:
        self._latest = tuple(sorted((table for table in tables if table.free), key=lambda t: (t.name, t.id)))
