"""Opens a WebSocket to a server, and turns a failure into a `Problem` that can be explained to the player."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Sequence
from http import HTTPStatus

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidMessage, InvalidStatus, WebSocketException

from game.net.protocol import limits
from game.net.protocol.errors import Problem, Refused
from game.net.silent_logger import UNLOGGED
from game.storage.log import log_exception

_HEAD_START = 0.2  # Seconds before the next address is tried in parallel.
_MOST_TELLING_FIRST = (
    Problem.BAD_CERTIFICATE,
    Problem.SERVER_FULL,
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


async def dial(urls: Sequence[str]) -> ClientConnection:
    """Tries all the URLs in parallel, and returns the first connection that opens. Raises Refused if all fail."""
    attempts = [asyncio.create_task(_open(url, place * _HEAD_START)) for place, url in enumerate(urls)]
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


async def _open(url: str, delay: float) -> ClientConnection | Problem:
    await asyncio.sleep(delay)
    try:
        return await _Direct(
            url,
            ssl=_tls_context() if url.startswith("wss:") else None,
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
    except (OSError, ValueError, OverflowError, WebSocketException) as error:
        if not isinstance(error, OSError | WebSocketException):  # A bad address, or a library that is broken.
            log_exception(error)
        return cause_of(error)


def _tls_context() -> ssl.SSLContext:
    """Returns a TLS context that trusts the system's certificate authorities, which a bundled Python would not find."""
    import truststore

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
