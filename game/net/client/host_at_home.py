"""Runs a server on the player's own computer, to host one table."""

import shutil
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

from game.net.client.saved_seat_file import hosted_folder
from game.net.local_addresses import from_inside, home_listen, listen
from game.net.protocol.errors import Problem, Refused
from game.net.protocol.invitation import ServerAddress
from game.net.server.listener import serving
from game.rules import Unreadable


@dataclass(frozen=True, slots=True)
class Hosting:
    """The addresses of the server that runs on this computer: one for its own client, and one for guests."""

    own_url: str  # Includes the server's key, which allows creating the table.
    place: ServerAddress  # For guests.


@asynccontextmanager
async def hosting(name: str, earlier: ServerAddress | None) -> AsyncIterator[Hosting]:
    """Runs a server for one network game on this computer during the `with` block, saving it in the folder `name`.

    `earlier` is the server's previous address, if any. Its port is reused if free, since guests are trying to reconnect
    there. Raises Refused.
    """
    folder = hosted_folder(name)
    async with AsyncExitStack() as stack:
        listener = _listener(earlier)
        inside = ServerAddress((from_inside(*listener.getsockname()[:2]),))
        try:
            server = await stack.enter_async_context(serving(listener, folder, is_home=True))
        except (OSError, Unreadable):
            raise Refused(Problem.NOT_SAVED) from None
        try:
            yield Hosting(inside.line(server.url.key), server.url.place)
        finally:
            await stack.aclose()
            if not any(folder.glob("*.table")):
                shutil.rmtree(folder, ignore_errors=True)


def _listener(earlier: ServerAddress | None) -> socket.socket:
    with suppress(ValueError):
        host, usual = home_listen()
        before = [int(earlier.addresses[0].rpartition(":")[2])] if earlier else []
        for port in (*before, usual, 0):
            with suppress(OSError, OverflowError):
                return listen(host, port)
    raise Refused(Problem.CANNOT_LISTEN)
