"""Limits the number of a server's connections, counting each from the moment that its socket is accepted."""

import asyncio
import socket
import ssl
from asyncio.sslproto import SSLProtocol
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from typing import Any, cast

from websockets.asyncio.server import ServerConnection

from game.net.protocol import limits
from game.net.server.client_socket import LOCAL, address_for_limits, address_of_client


class ConnectionLimits:
    """Counts a server's connections, in all and for each address, and drops those that go over a limit."""

    def __init__(self) -> None:
        self._transports: dict[ServerConnection, asyncio.Transport] = {}  # Those of the sockets, beneath any TLS.
        self._addresses: dict[ServerConnection, str] = {}
        self._counts: Counter[str] = Counter()

    def plain_connection_type(self) -> type[ServerConnection]:
        """Returns the `create_connection` for the plain port."""
        opened, closed = self._opened, self._closed

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                opened(self, transport)

            def connection_lost(self, exc: Exception | None) -> None:
                closed(self)
                super().connection_lost(exc)

        return Counted

    def encrypted_connection_type(self, context: ssl.SSLContext) -> type[ServerConnection]:
        """Returns the `create_connection` for the encrypted port, which puts asyncio's TLS beneath each connection.

        The `ssl` option of `serve` does that too, but it hides a socket until its TLS handshake has ended, and it
        gives each one a buffer of 256 KB.
        """
        opened, closed = self._opened, self._closed

        class Counted(SSLProtocol):
            max_size = 2 * limits.REQUEST_BYTES

            def __init__(self, *arguments: Any, **options: Any) -> None:
                self.connection = ServerConnection(*arguments, **options)
                timeouts: dict[str, Any] = {
                    "ssl_handshake_timeout": limits.HANDSHAKE_SECONDS,
                    "ssl_shutdown_timeout": 1,
                }
                super().__init__(
                    asyncio.get_running_loop(), self.connection, context, cast(Any, None), True, **timeouts
                )

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                opened(self.connection, transport)

            def connection_lost(self, exc: BaseException | None) -> None:
                closed(self.connection)
                super().connection_lost(exc)

        return cast(type[ServerConnection], Counted)

    def recount(self, connection: ServerConnection) -> bool:
        """Counts a connection again once its headers, which may name a proxy's client, have arrived.

        Returns whether it is within the limits.
        """
        return connection in self._transports and self._count(connection, address_of_client(connection))

    def abort_all_but(self, kept: Collection[ServerConnection]) -> None:
        for connection, transport in list(self._transports.items()):
            if connection not in kept:
                transport.abort()

    def _opened(self, connection: ServerConnection, base: asyncio.BaseTransport) -> None:
        self._transports[connection] = transport = cast(asyncio.Transport, base)
        with suppress(OSError):  # A small message must not wait for the one before it.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not self._count(connection, address_for_limits((transport.get_extra_info("peername") or ["::"])[0])):
            transport.abort()

    def _closed(self, connection: ServerConnection) -> None:
        self._transports.pop(connection, None)
        self._uncount(connection)

    def _count(self, connection: ServerConnection, address: str) -> bool:
        self._uncount(connection)
        self._addresses[connection] = address
        self._counts[address] += 1
        has_too_many = address != LOCAL and self._counts[address] > limits.CONNECTIONS_FROM_ONE_ADDRESS
        return len(self._addresses) <= limits.CONNECTIONS and not has_too_many

    def _uncount(self, connection: ServerConnection) -> None:
        if address := self._addresses.pop(connection, None):
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]
