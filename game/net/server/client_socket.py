"""One client's connection. Sending to it never waits, so a slow or silent client delays nobody else."""

import asyncio
from ipaddress import IPv6Address, ip_address, ip_network

from websockets.asyncio.server import ServerConnection, broadcast

from game.net.protocol import limits
from game.net.protocol.encoding import encode
from game.net.protocol.errors import Problem
from game.net.protocol.replies import ErrorReply
from game.net.rate_limits import TokenBucket

LOCAL = "local"  # The address of a client on this machine, which no proxy has passed on.


class ClientSocket:
    def __init__(self, connection: ServerConnection) -> None:
        self.connection = connection
        self.address = address_of_client(connection)
        self.table_id: str | None = None  # Where it sits, or knocks.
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
        if not self._closing:
            if problem:
                self.refuse(problem)
            self._closing = asyncio.create_task(self.connection.close())


def address_of_client(connection: ServerConnection) -> str:
    """Only a proxy on this machine is believed. One household has a whole IPv6 network, so that counts as one."""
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
