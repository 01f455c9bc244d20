"""Announces and finds tables on the home network, using multicast DNS. An announcement holds no secrets."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.logged_errors import logged
from game.net.local_addresses import home_listen, is_loopback, own_addresses
from game.net.protocol.encoding import PROTOCOL, safe_name
from game.net.protocol.invitation import MOST_ADDRESSES, ServerAddress, address_of
from game.net.protocol.nearby_table import NearbyTable
from game.net.protocol.table_state import SeatStatus, TableState
from game.rules.options import SEAT_COUNTS
from game.storage.log import log_if_failed

if TYPE_CHECKING:
    from zeroconf import ServiceInfo
    from zeroconf.asyncio import AsyncZeroconf

SERVICE = "_kingdomino._tcp.local."
MOST_TABLES = 50

_ANSWER_MS = 3000
_LIFETIME = 60  # Seconds, so that a killed host's table soon leaves the list.
_NEW_NETWORK_SECONDS = 10


@dataclass(frozen=True, slots=True)
class _Listing:
    name: str
    seats: int
    free: int


class Announcer:
    """Advertises a server's tables on the home network, using multicast DNS."""

    def __init__(self, listening_on: str, port: int, *, keeps_full_tables: bool) -> None:
        """Prepares to advertise, on the home network, the games of the server at this address and port.

        With `keeps_full_tables`, a game with no free seat is still advertised, so that its players can find it again if
        the server's address changes.
        """
        self._listening_on, self._port, self._keeps_full_tables = listening_on, port, keeps_full_tables
        self._wanted: dict[str, _Listing] = {}
        self._changed = asyncio.Event()

    def show(self, table: TableState) -> None:
        """Starts or updates the announcement of a table (a network game) on the home network.

        Unless full tables are kept, it is withdrawn once no seat is free or the table's creator is disconnected.
        """
        creator, free = table.seats[table.creator], sum(seat.presence is SeatStatus.FREE for seat in table.seats)
        listing = _Listing(creator.player.name, len(table.seats), free)
        if not self._keeps_full_tables and not (free and creator.presence is SeatStatus.PRESENT):
            self.hide(table.id)
        elif self._wanted.get(table.id) != listing and (table.id in self._wanted or len(self._wanted) < MOST_TABLES):
            self._wanted[table.id] = listing
            self._changed.set()

    def hide(self, id: str) -> None:
        if self._wanted.pop(id, None):
            self._changed.set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._run())
        task.add_done_callback(log_if_failed)
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _run(self) -> None:
        """Announces the tables until cancelled, and restarts whenever this computer's addresses change.

        Errors are only logged, because invitations still work without announcements.
        """
        from zeroconf import Error
        from zeroconf.asyncio import AsyncZeroconf

        while True:
            with logged(OSError, RuntimeError, Error):
                addresses = own_addresses(self._listening_on)
                if interfaces := [address for address in addresses if ":" not in address]:
                    async with AsyncZeroconf(interfaces) as zeroconf:
                        await self._announce(zeroconf, addresses)
                    continue
            await asyncio.sleep(_NEW_NETWORK_SECONDS)

    async def _announce(self, zeroconf: "AsyncZeroconf", addresses: list[str]) -> None:
        shown: dict[str, _Listing] = {}
        while own_addresses(self._listening_on) == addresses:
            self._changed.clear()
            for id in shown.keys() - self._wanted.keys():
                await zeroconf.async_unregister_service(self._service(id, shown.pop(id), addresses))
            for id, listing in self._wanted.items() - shown.items():
                # The id is random, so there is no need to probe whether the name is taken.
                await (await zeroconf.async_update_service(self._service(id, listing, addresses)))
                shown[id] = listing
            with suppress(TimeoutError):
                async with asyncio.timeout(_NEW_NETWORK_SECONDS):
                    await self._changed.wait()

    def _service(self, id: str, listing: _Listing, addresses: list[str]) -> "ServiceInfo":
        from zeroconf import ServiceInfo

        return ServiceInfo(
            SERVICE,
            f"{id}.{SERVICE}",
            self._port,
            properties={"protocol": PROTOCOL, "name": listing.name, "seats": listing.seats, "free": listing.free},
            server=f"kingdomino-{id}.local.",
            parsed_addresses=addresses,
            host_ttl=_LIFETIME,
            other_ttl=_LIFETIME,
        )


@contextmanager
def browsing(on_change: Callable[[list[NearbyTable]], None]) -> Iterator[None]:
    """Watches the home network for tables while the `with` block runs, and passes each new list to `on_change`.

    `on_change` is called from another thread. Raises OSError if there is no network.
    """
    if not (interfaces := _interfaces()):
        yield
        return
    from zeroconf import Error, ServiceBrowser, ServiceStateChange, Zeroconf

    found: dict[str, NearbyTable] = {}

    def hear(name: str, state_change: ServiceStateChange, **_others: Any) -> None:
        found.pop(name, None)
        with suppress(Error):
            is_wanted = state_change is not ServiceStateChange.Removed and len(found) < MOST_TABLES
            if is_wanted and (table := read_service(zeroconf.get_service_info(SERVICE, name, _ANSWER_MS))):
                found[name] = table
        on_change(list(found.values()))

    try:
        zeroconf = Zeroconf(interfaces)
    except RuntimeError as error:
        raise OSError(str(error)) from None
    with zeroconf, ServiceBrowser(zeroconf, SERVICE, [hear]):
        yield


async def find(id: str) -> ServerAddress | None:
    """Looks up a table on the home network by its id, and returns its current address, or None if it is not found."""
    with logged(OSError, RuntimeError):
        if interfaces := _interfaces():
            from zeroconf import Error
            from zeroconf.asyncio import AsyncZeroconf

            with suppress(Error):
                async with AsyncZeroconf(interfaces) as zeroconf:
                    service = await zeroconf.async_get_service_info(SERVICE, f"{id}.{SERVICE}", _ANSWER_MS)
                    return table.place if (table := read_service(service)) else None
    return None


def read_service(service: "ServiceInfo | None") -> NearbyTable | None:
    """Parses an untrusted multicast DNS announcement into a `NearbyTable`. Returns None if it has no address."""
    if not service or not service.port or not (hosts := service.parsed_addresses()):
        return None

    def text(key: str) -> str:
        return (service.properties.get(key.encode()) or b"").decode("utf-8", "replace")

    counts = [str(count) for count in range(max(SEAT_COUNTS) + 1)]
    seats, free = (counts.index(text(key)) if text(key) in counts else 0 for key in ("seats", "free"))
    place = ServerAddress(tuple(address_of(host, service.port) for host in hosts[:MOST_ADDRESSES]))
    id = service.name.partition(".")[0]
    return NearbyTable(id, safe_name(text("name")), place, seats, min(free, seats), text("protocol") != str(PROTOCOL))


def _interfaces() -> list[str]:
    """Returns the local IPv4 addresses on which to look for tables. Raises OSError if there is no network.

    The list is empty if the game is configured to use loopback only.
    """
    try:
        host = home_listen()[0]
    except ValueError as error:
        raise OSError(str(error)) from None
    if is_loopback(host):
        return []
    if not (interfaces := [address for address in own_addresses(host) if ":" not in address]):
        raise OSError("there is no network")
    return interfaces
