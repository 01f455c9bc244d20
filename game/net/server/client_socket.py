"""The server's end of one client's connection. Sending never blocks, so a slow client delays nobody else."""

import asyncio
from ipaddress import IPv6Address, ip_address, ip_network

from websockets.asyncio.server import ServerConnection, broadcast

from game.net.protocol import limits
from game.net.protocol.encoding import encode
from game.net.protocol.errors import Problem
from game.net.protocol.replies import ErrorReply
from game.net.rate_limits import TokenBucket

LOCAL = "local"  # The address used for a client that connects directly from this machine.


class ClientSocket:
    """A connected client as the server sees it: its WebSocket, its rate limits, and the game that it has joined."""

    def __init__(self, connection: ServerConnection) -> None:
        self.connection = connection
        self.address = address_of_client(connection)
        self.is_page = connection.request is not None and "Origin" in connection.request.headers
        self.table_id: str | None = None  # The table at which the client is seated, or has asked to join.
        self.token: str | None = None
        self.requests = TokenBucket(limits.REQUESTS_AT_ONCE, limits.REQUESTS_A_SECOND)
        self.phrases = TokenBucket(limits.PHRASES_AT_ONCE, limits.PHRASES_A_SECOND)
        self._closing: asyncio.Task[None] | None = None

    @property
    def is_dismissed(self) -> bool:
        return self._closing is not None

    def send(self, message: str) -> None:
        if self.connection.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self.connection.transport.abort()
        elif not self.connection.transport.is_closing():
            broadcast([self.connection], message)

    def refuse(self, problem: Problem, index: int | None = None) -> None:
        self.send(encode(ErrorReply(problem.value, index)))

    def dismiss(self, problem: Problem | None = None) -> None:
        """Starts closing the connection, after sending `problem` as an error if one is given."""
        if not self._closing:
            if problem:
                self.refuse(problem)
            self._closing = asyncio.create_task(self.connection.close())


def address_of_client(connection: ServerConnection) -> str:
    """Returns the client's IP address for rate limiting, or `LOCAL` if the client is on this machine.

    X-Forwarded-For is trusted only from a proxy on this machine. An IPv6 address is reduced to its /64 network, because
    one household has a whole network.
    """
    named = [(connection.remote_address or ["::"])[0]]
    if connection.request:
        named += ",".join(connection.request.headers.get_all("X-Forwarded-For")).split(",")[-1:]
    for name in named:
        try:
            address = ip_address(name.strip().partition("%")[0])
        except ValueError:
            break
        address = (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
        if not address.is_loopback:
            return str(address if address.version == 4 else ip_network((address, 64), strict=False))
    return LOCAL
