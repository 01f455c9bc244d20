"""Runs the WebSocket server: it accepts connections, limits their number and passes their messages to the tables."""

import asyncio
import socket
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.net.discovery import Announcer
from game.net.local_addresses import is_loopback, reachable_at
from game.net.protocol import limits
from game.net.protocol.errors import Problem
from game.net.protocol.invitation import JOIN, ServerAddress, ServerUrl
from game.net.server.client_socket import LOCAL, ClientSocket, address_of_client
from game.net.server.saved_table import is_same_secret
from game.net.server.table_registry import TableRegistry
from game.net.server.table_store import TableStore
from game.net.silent_logger import UNLOGGED
from game.storage.log import log_exception


@dataclass(frozen=True, slots=True)
class RunningServer:
    """The URL of a server that has started, and the saved table files that it could not read, each with the reason."""

    url: ServerUrl  # With the addresses at which others can reach it.
    unreadable: list[tuple[Path, str]]


@asynccontextmanager
async def serving(
    listener: socket.socket, folder: Path, *, is_home: bool = False, announces: bool = True
) -> AsyncIterator[RunningServer]:
    """Runs a game server on the socket `listener` during the `with` block, saving its games in `folder`.

    `is_home` limits it to one game, hosted by a player. `announces` advertises its games on the home network. The
    socket is closed afterwards. Raises Refused, OSError or Unreadable.
    """
    async with AsyncExitStack() as stack:
        stack.enter_context(listener)
        host, port = listener.getsockname()[:2]
        stack.callback((store := TableStore(folder)).close)
        announcer = Announcer(host, port, keeps_full_tables=is_home)
        if announces and not is_loopback(host):
            await stack.enter_async_context(announcer.running())
        stack.callback((registry := TableRegistry(store, is_home, announcer.show, announcer.hide)).wait_closed)
        handler = _ConnectionHandler(registry, store.key)
        await stack.enter_async_context(
            serve(
                handler.handle,
                sock=listener,
                create_connection=handler.connection_type(),
                process_request=handler.check,
                origins=[None],  # This shuts out web pages, because a browser always sends an Origin header.
                compression=None,
                max_size=limits.REQUEST_BYTES,
                open_timeout=limits.HANDSHAKE_SECONDS,
                ping_interval=limits.PING_SECONDS,
                ping_timeout=limits.PONG_SECONDS,
                close_timeout=1,
                server_header=None,
                logger=UNLOGGED,
                backlog=1024,
            )
        )
        stack.callback(handler.abort_handshakes)
        stack.callback(registry.close)
        yield RunningServer(ServerUrl(ServerAddress(reachable_at(host, port)), store.key), store.unreadable)


class _ConnectionHandler:
    """Accepts or rejects incoming connections, and passes their messages to `TableRegistry`, which holds the games."""

    def __init__(self, registry: TableRegistry, key: str) -> None:
        self._registry, self._key = registry, key
        self._addresses: dict[ServerConnection, str] = {}
        self._counts: Counter[str] = Counter()
        self._open: set[ServerConnection] = set()

    def connection_type(self) -> type[ServerConnection]:
        handler = self

        class Counted(ServerConnection):
            """A connection that counts towards the server's connection limits even before its handshake ends."""

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                with suppress(OSError):  # A small message must not wait for the one before it.
                    transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                if not handler._count(self):
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                handler._uncount(self)
                super().connection_lost(exc)

        return Counted

    async def check(self, connection: ServerConnection, request: Request) -> Response | None:
        if connection in self._addresses and not self._count(connection):  # The headers name a proxy's client.
            return connection.respond(HTTPStatus.TOO_MANY_REQUESTS, "There are too many connections.\n")
        if _last_part(request) == JOIN or self._has_key(request):
            return None
        await self._registry.wrong_tries.wait(address_of_client(connection))
        return connection.respond(HTTPStatus.NOT_FOUND, "There is nothing here.\n")

    async def handle(self, connection: ServerConnection) -> None:
        peer, may_create = (
            ClientSocket(connection),
            connection.request is not None and self._has_key(connection.request),
        )
        self._open.add(connection)
        seating_timeout = asyncio.create_task(_dismiss_unless_seated(peer))
        try:
            with suppress(ConnectionClosed):
                async for message in connection:
                    if not peer.requests.take():
                        peer.dismiss(Problem.TOO_FAST)
                    if not peer.is_dismissed:
                        await self._registry.hear(peer, message, may_create)
                    await asyncio.sleep(0)  # Let other clients run, however much this one has sent.
        except Exception as error:  # noqa: BLE001 (it is logged)
            log_exception(error)
        finally:
            seating_timeout.cancel()
            self._open.discard(connection)
            await self._registry.disconnect(peer)

    def abort_handshakes(self) -> None:
        """Aborts connections that have not finished their handshake, so that shutdown does not wait for them."""
        for connection in self._addresses.keys() - self._open:
            connection.transport.abort()

    def _has_key(self, request: Request) -> bool:
        return is_same_secret(self._key, _last_part(request))

    def _count(self, connection: ServerConnection) -> bool:
        """Counts a connection under its client's address, and returns whether it is within the connection limits."""
        self._uncount(connection)
        self._addresses[connection] = address = address_of_client(connection)
        self._counts[address] += 1
        has_too_many = address != LOCAL and self._counts[address] > limits.CONNECTIONS_FROM_ONE_ADDRESS
        return len(self._addresses) <= limits.CONNECTIONS and not has_too_many

    def _uncount(self, connection: ServerConnection) -> None:
        if address := self._addresses.pop(connection, None):
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]


async def _dismiss_unless_seated(peer: ClientSocket) -> None:
    await asyncio.sleep(limits.SECONDS_TO_SIT_DOWN)
    if peer.table_id and not peer.token:
        await asyncio.sleep(limits.KNOCK_SECONDS - limits.SECONDS_TO_SIT_DOWN)
    if not peer.token:
        peer.dismiss(Problem.TURNED_AWAY)


def _last_part(request: Request) -> str:
    return request.path.partition("?")[0].rstrip("/").rpartition("/")[2]
