"""Announces and finds tables on the home network, using multicast DNS. An announcement holds no secrets."""

import asyncio
import re
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.logged_errors import logged
from game.net.local_addresses import home_listen, own_addresses
from game.net.protocol.address_kinds import is_loopback
from game.net.protocol.encoding import PROTOCOL, safe_name
from game.net.protocol.invitation import MOST_ADDRESSES, ServerAddress, address_of, is_pin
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
_SEARCH_SECONDS = 15  # zeroconf asks four times in 14 seconds. It then believes what it has heard for 19 minutes.
_REPLY_SECONDS = 7  # By then it has asked three times.
_POLL_SECONDS = 1


@dataclass(frozen=True, slots=True)
class _Listing:
    name: str
    seats: int
    free: int


class Announcer:
    """Advertises a server's tables on the home network, using multicast DNS."""

    def __init__(self, listening_on: str, plain_port: int, tls_port: int, pin: str, *, keeps_full_tables: bool) -> None:
        """Prepares to advertise, on the home network, the games of the server at this address and these ports.

        With `keeps_full_tables`, a game with no free seat is still advertised, so that its players can find it again if
        the server's address changes.
        """
        self._listening_on, self._port, self._keeps_full_tables = listening_on, plain_port, keeps_full_tables
        self._properties = {"protocol": PROTOCOL, "tls": tls_port, "pin": pin}
        self._wanted: dict[str, _Listing] = {}
        self._changed = asyncio.Event()

    def show(self, table: TableState) -> None:
        """Starts or updates the announcement of a table (a network game) on the home network.

        Unless full tables are kept, it is withdrawn once no seat is free or the table's creator is disconnected.
        """
        creator, free = table.creators_seat, sum(seat.presence is SeatStatus.FREE for seat in table.seats)
        listing = _Listing(creator.player.name if creator else "", len(table.seats), free)
        if not self._keeps_full_tables and not (free and creator and creator.presence is SeatStatus.PRESENT):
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
            properties=self._properties | {"name": listing.name, "seats": listing.seats, "free": listing.free},
            server=f"kingdomino-{id}.local.",
            parsed_addresses=addresses,
            host_ttl=_LIFETIME,
            other_ttl=_LIFETIME,
        )


def watch(on_change: Callable[[list[NearbyTable] | None], None], stop: threading.Event) -> None:
    """Looks for tables on the home network until `stop` is set, and passes each new list to `on_change`.

    It passes None while there is no network. `on_change` may be called from another thread.
    """
    known: dict[str, NearbyTable] = {}
    while not stop.is_set():
        try:
            if not (interfaces := _interfaces()):
                return
            _search(interfaces, known, on_change, stop)
        except OSError:
            known.clear()
            on_change(None)
            stop.wait(_POLL_SECONDS)


def _search(
    interfaces: list[str],
    known: dict[str, NearbyTable],
    on_change: Callable[[list[NearbyTable]], None],
    stop: threading.Event,
) -> None:
    """Brings `known` up to date with one new search, which ends early if the network changes. Raises OSError.

    A table from the search before stays listed until it has had time to answer, so the list does not flicker.
    """
    from zeroconf import Error, ServiceBrowser, ServiceStateChange, Zeroconf

    unheard, started, lock = set(known), time.monotonic(), threading.Lock()

    def update(name: str, table: NearbyTable | None) -> None:
        unheard.discard(name)
        known.pop(name, None)
        if table and len(known) < MOST_TABLES:
            known[name] = table
        on_change(list(known.values()))

    def hear(name: str, state_change: ServiceStateChange, **_others: Any) -> None:
        with suppress(Error):
            is_gone = state_change is ServiceStateChange.Removed
            table = None if is_gone else read_service(zeroconf.get_service_info(SERVICE, name, _ANSWER_MS))
            with lock:
                update(name, table)

    try:
        zeroconf = Zeroconf(interfaces)
    except RuntimeError as error:
        raise OSError(str(error)) from None
    on_change(list(known.values()))
    with zeroconf, ServiceBrowser(zeroconf, SERVICE, [hear]):
        while not stop.wait(_POLL_SECONDS) and _interfaces() == interfaces:
            if (seconds := time.monotonic() - started) >= _REPLY_SECONDS:
                with lock:
                    for name in list(unheard):
                        update(name, None)
            if seconds >= _SEARCH_SECONDS:
                return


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
    """Parses an untrusted multicast DNS announcement into a `NearbyTable`. Returns None if it is of no use."""
    if not service or not service.port or not (hosts := service.parsed_addresses()):
        return None

    def text(key: str) -> str:
        return (service.properties.get(key.encode()) or b"").decode("utf-8", "replace")

    counts = [str(count) for count in range(max(SEAT_COUNTS) + 1)]
    seats, free = (counts.index(text(key)) if text(key) in counts else 0 for key in ("seats", "free"))
    pin, tls_port = text("pin"), text("tls")
    if pin and not (is_pin(pin) and re.fullmatch("[0-9]{1,5}", tls_port)):
        return None
    addresses = tuple(address_of(host, int(tls_port) if pin else service.port) for host in hosts[:MOST_ADDRESSES])
    place = ServerAddress.pinned(addresses, pin) if pin else ServerAddress(addresses)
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
