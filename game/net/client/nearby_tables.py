"""A list of the tables on the home network, which the screens can poll without blocking."""

import threading

from game.net.protocol.nearby_table import NearbyTable


class NearbyTables:
    """The tables that can be joined on the home network. A background thread looks for them until `close` is called."""

    def __init__(self) -> None:
        self.tables: tuple[NearbyTable, ...] = ()
        """The tables that have a free seat, sorted by name. Only `poll` changes this."""
        self.has_failed = False
        """Whether the search failed because this computer has no network."""
        self._latest: tuple[NearbyTable, ...] | None = ()
        self._closing = threading.Event()
        threading.Thread(target=self._run, name="discovery", daemon=True).start()

    def poll(self) -> bool:
        """Updates `tables` and `has_failed` from the background search, and returns whether either has changed."""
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
