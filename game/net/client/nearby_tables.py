"""A list of the tables on the home network, which the screens can poll without blocking."""

import threading

from game.net.protocol.nearby_table import NearbyTable


class NearbyTables:
    """The tables that can be joined on the home network. A background thread looks for them until `close` is called."""

    def __init__(self) -> None:
        self.tables: tuple[NearbyTable, ...] = ()
        """The tables that have a free seat, sorted by name. Only `poll` changes this."""
        self.has_failed = False
        """Whether this computer has no network. The search goes on when one comes up."""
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
        from game.net.discovery import watch  # Slow to load.

        watch(self._note, self._closing)

    def _note(self, tables: list[NearbyTable] | None) -> None:
        joinable = sorted((table for table in tables or () if table.free), key=lambda table: (table.name, table.id))
        self._latest = None if tables is None else tuple(joinable)
