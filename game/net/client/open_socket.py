"""Opens a WebSocket to a server, and turns a failure into a `Problem` that can be explained to the player.

Every connection that the game makes is opened by `dial`, which is therefore the one place that checks certificates.
"""

import asyncio
import errno
import socket
import ssl
from http import HTTPStatus
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidMessage, InvalidStatus, WebSocketException

from game.net.protocol import limits
from game.net.protocol.errors import Problem, Refused
from game.net.protocol.invitation import JOIN, ServerAddress, pin_of
from game.net.silent_logger import UNLOGGED
from game.storage.log import log_exception

_HEAD_START = 0.2  # Seconds before the next address is tried in parallel.
_MOST_TELLING_FIRST = (
    Problem.BAD_CERTIFICATE,
    Problem.SERVER_FULL,
    Problem.NEEDS_ENCRYPTION,
    Problem.WRONG_HOST,
    Problem.WRONG_ADDRESS,
    Problem.NOT_LISTENING,
    Problem.CONNECTION_LOST,
    Problem.NO_ANSWER,
    Problem.UNKNOWN_NAME,
    Problem.NO_NETWORK,
)


class _Direct(connect):
    """A WebSocket connector that never follows redirects."""

    def process_redirect(self, exc: Exception) -> Exception:
        """Treats an HTTP redirect as an error, so that secrets go only to the address that the player was given."""
        return exc


async def dial(place: ServerAddress, ending: str = JOIN) -> ClientConnection:
    """Tries all of a server's addresses in parallel, and returns the first connection that opens.

    `ending` is the last part of the path, which is the server's key for creating a table. Raises Refused if all fail.
    """
    urls = place.urls(ending)
    attempts = [asyncio.create_task(_open(url, place, number * _HEAD_START)) for number, url in enumerate(urls)]
    problems, chosen = [], None
    try:
        for attempt in asyncio.as_completed(attempts):
            if isinstance(outcome := await attempt, ClientConnection):
                return (chosen := outcome)
            problems.append(outcome)
        raise Refused(min(problems, key=_MOST_TELLING_FIRST.index))
    finally:
        for task in attempts:
            if not task.cancel() and not task.cancelled():
                spare = task.result()
                if isinstance(spare, ClientConnection) and spare is not chosen:
                    spare.transport.abort()


async def _open(url: str, place: ServerAddress, delay: float) -> ClientConnection | Problem:
    await asyncio.sleep(delay)
    try:
        return await _Direct(
            url,
            ssl=_tls_context(place),
            create_connection=_connection_type(place.pin),
            happy_eyeballs_delay=_HEAD_START,
            proxy=None,
            compression=None,
            max_size=limits.REPLY_BYTES,
            open_timeout=limits.HANDSHAKE_SECONDS,
            ping_interval=limits.PING_SECONDS / 2,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=1,
            user_agent_header=None,
            logger=UNLOGGED,
        )
    except Refused as refused:
        return refused.problem
    except (OSError, ValueError, OverflowError, WebSocketException) as error:
        if (
            isinstance(error, InvalidStatus)
            and error.response.status_code == HTTPStatus.FORBIDDEN
            and not place.is_secure
        ):
            return Problem.NEEDS_ENCRYPTION
        if not isinstance(error, OSError | WebSocketException):  # A bad address, or a library that is broken.
            log_exception(error)
        return cause_of(error)


def _connection_type(pin: str) -> type[ClientConnection]:
    class Checked(ClientConnection):
        """A connection that checks the host's certificate before it sends the HTTP request, which may hold a key."""

        async def handshake(self, *arguments: Any, **options: Any) -> None:
            tls = self.transport.get_extra_info("ssl_object")
            if not tls or pin_of(tls.getpeercert(binary_form=True) or b"") != pin:
                raise Refused(Problem.WRONG_HOST)
            await super().handshake(*arguments, **options)

    return Checked if pin else ClientConnection


def _tls_context(place: ServerAddress) -> ssl.SSLContext | None:
    if place.pin:
        # The pin takes the place of names and authorities. TLS still makes the host prove that it has the key.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode, context.minimum_version = ssl.CERT_NONE, ssl.TLSVersion.TLSv1_3
        return context
    if not place.is_secure:
        return None
    import truststore  # It finds the system's certificate authorities, which a bundled Python would not.

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def cause_of(error: Exception) -> Problem:
    """Returns the `Problem` that best explains an exception raised while connecting."""
    match error:
        case ssl.SSLCertVerificationError():
            return Problem.BAD_CERTIFICATE
        case socket.gaierror():
            return Problem.UNKNOWN_NAME
        case ConnectionRefusedError():
            return Problem.NOT_LISTENING
        case OSError(errno=None) if f"[Errno {errno.ECONNREFUSED}]" in str(error):
            return Problem.NOT_LISTENING  # For a name with several addresses, asyncio keeps only the errors' texts.
        case ConnectionError():
            return Problem.CONNECTION_LOST
        case InvalidMessage() if isinstance(error.__cause__, EOFError | ConnectionError):
            return Problem.CONNECTION_LOST
        case InvalidStatus() if error.response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            return Problem.SERVER_FULL
        case InvalidStatus() if error.response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Problem.NOT_LISTENING  # A proxy, whose server is down.
        case OSError() if not isinstance(error, ssl.SSLError):
            return Problem.NO_NETWORK if error.errno in (errno.ENETUNREACH, errno.ENETDOWN) else Problem.NO_ANSWER
        case _:
            pass
    return Problem.WRONG_ADDRESS
