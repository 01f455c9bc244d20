"""Runs a server on the player's own computer, to host their tables."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from game.net.client.port_forwarding import RouterAnswer, forwarding
from game.net.client.saved_seat_file import SavedSeat, hosted_folder
from game.net.client.thread_messages import Forwarding
from game.net.local_addresses import (
    TLS_PORT_OFFSET,
    Listeners,
    from_inside,
    home_addresses,
    home_listen,
    listen,
    reachable_at,
)
from game.net.protocol.errors import Problem, Refused
from game.net.protocol.invitation import ServerAddress, ServerUrl
from game.net.server.certificate import FILE_NAME, Certificate, DamagedCertificate, load_or_create
from game.net.server.listener import serving
from game.rules import Unreadable
from game.storage.data_folder import home
from game.storage.files import move_to_damaged
from game.storage.log import log_message

_NEW_ADDRESS_SECONDS = 5


class Hosting:
    """The addresses of the server that runs on this computer: one for its own client, and others for guests."""

    def __init__(
        self, listeners: Listeners, url: ServerUrl, forwards_port: bool, on_change: Callable[[], None]
    ) -> None:
        self._host, self._port, self._on_change = listeners.host, listeners.tls_port, on_change
        self.own_url = ServerUrl(ServerAddress.pinned((from_inside(self._host, self._port),), url.place.pin), url.key)
        self.place, self._plain_port = url.place, listeners.plain_port
        self.page_addresses = home_addresses(self._host, self._plain_port)
        self._router = RouterAnswer(Forwarding.ASKING if forwards_port else Forwarding.OFF)

    @property
    def forwarding(self) -> Forwarding:
        return self._router.forwarding

    def update(self, router: RouterAnswer) -> None:
        """Takes the router's latest answer, reads this computer's addresses again, and reports any change."""
        # The outside address comes last, because many routers do not answer at it from inside.
        addresses = (*reachable_at(self._host, self._port), *filter(None, [router.address]))
        page_addresses = home_addresses(self._host, self._plain_port)
        if (addresses, page_addresses, router) != (self.place.addresses, self.page_addresses, self._router):
            self.page_addresses = page_addresses
            self.place, self._router = ServerAddress.pinned(addresses, self.place.pin), router
            self._on_change()

    async def follow_addresses(self) -> None:
        while True:
            await asyncio.sleep(_NEW_ADDRESS_SECONDS)
            with suppress(OSError):
                self.update(self._router)


@asynccontextmanager
async def hosting(
    name: str,
    earlier: ServerAddress | None,
    forwards_port: bool,
    on_change: Callable[[], None],
    others: Sequence[SavedSeat] = (),
) -> AsyncIterator[Hosting]:
    """Runs a server for one network game on this computer during the `with` block, saving it in the folder `name`.

    `earlier` is the server's previous address, if any. Its ports are reused if free, since guests are trying to
    reconnect there. `on_change` is called when the addresses for guests or the router's answer change. Raises Refused.

    The tables of `others` are served on the same ports, because their guests know no other.
    """
    folder, other_folders = hosted_folder(name), [hosted_folder(each.hosted_in) for each in others if each.hosted_in]
    earlier = earlier or next((other.invitation.place for other in others), None)
    async with AsyncExitStack() as stack:
        try:
            certificate, listeners = _certificate(), _listeners(earlier)
            server = await stack.enter_async_context(
                serving(listeners, folder, is_home=True, certificate=certificate, other_folders=other_folders)
            )
        except (OSError, Unreadable, DamagedCertificate):
            raise Refused(Problem.NOT_SAVED) from None
        try:
            hosted = Hosting(listeners, server.url, forwards_port, on_change)
            stack.callback(asyncio.create_task(hosted.follow_addresses()).cancel)
            if forwards_port or any(other.forwards_port for other in others):
                # An invitation that is meant for this home must not get the outside address.
                on_answer = hosted.update if forwards_port else lambda _answer: None
                await stack.enter_async_context(forwarding(listeners.host, listeners.tls_port, on_answer))
            yield hosted
        finally:
            await stack.aclose()
            if not any(folder.glob("*.table")):
                shutil.rmtree(folder, ignore_errors=True)


def _certificate() -> Certificate:
    """Returns the one certificate of all the tables that are hosted here, so that friends know this computer again."""
    path = home() / FILE_NAME
    try:
        return load_or_create(path)
    except DamagedCertificate:
        log_message(f"{path} is damaged, so guests need new invitations. It is now {move_to_damaged(path)}.")
        return load_or_create(path)


def _listeners(earlier: ServerAddress | None) -> Listeners:
    with suppress(ValueError):
        host, usual = home_listen()
        offset = TLS_PORT_OFFSET if earlier and earlier.pin else 0
        before = [int(earlier.addresses[0].rpartition(":")[2]) - offset] if earlier else []
        for port in (*before, usual, 0):
            with suppress(OSError, OverflowError):
                return listen(host, port)
    raise Refused(Problem.CANNOT_LISTEN)
