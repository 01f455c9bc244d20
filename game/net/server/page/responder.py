"""Answers a browser's requests for the page, and refuses the WebSockets of any other web site."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from urllib.parse import parse_qs

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game import i18n
from game.net.protocol import limits
from game.net.protocol.address_kinds import is_private
from game.net.protocol.invitation import JOIN, ServerAddress
from game.net.rate_limits import TokenBucket
from game.net.server.client_socket import LOCAL, address_of_client, is_encrypted
from game.net.server.page.files import FOLDER, PageFile, PageFiles, page_files
from game.net.server.page.origins import own_origins

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_SAFETY = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",  # The page's own address holds a code or a key.
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}
_FOR_EVER = "max-age=31536000, immutable"
_INVITATION = re.compile(rf"/{JOIN}/[0-9A-Za-z]{{1,64}}")


class PageResponder:
    """The HTTP side of the server: it serves the page's fixed list of files, within a rate limit for each address."""

    def __init__(
        self,
        proxy: ServerAddress | None,
        is_key: Callable[[str], bool],
        delay_wrong_try: Callable[[str], Awaitable[None]],
        home_table: Callable[[], str | None],
    ) -> None:
        """`home_table` returns the id of the one table that a player's own computer hosts, if this is such a server."""
        self._home_table = home_table
        self._proxy, self._is_key, self._delay_wrong_try = proxy, is_key, delay_wrong_try
        self._allowances: dict[str, TokenBucket] = {}
        self._reading = asyncio.Lock()
        self._files: PageFiles | None = None

    async def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Returns the response to a request, or None if it asks for a WebSocket that may go on to the tables."""
        is_socket, origins = "Upgrade" in request.headers, request.headers.get_all("Origin")
        if is_socket and not origins:
            return None
        hosts = request.headers.get_all("Host")
        own = own_origins(hosts[0], connection.local_address[0], self._proxy) if len(hosts) == 1 else set()
        if is_encrypted(connection):  # A browser cannot check that port's certificate, so it has no page.
            own = set()
        if not own or not own.issuperset(origins):
            return _refusal(request, HTTPStatus.FORBIDDEN, "This is not an address of this server. See --public.")
        address = address_of_client(connection)
        if not (_is_at_home(address) or self._came_encrypted(request)):
            return _refusal(request, HTTPStatus.FORBIDDEN, "Outside the home network, the page needs https.")
        if is_socket:
            return None
        if not self._allowance(address).take():
            return _refusal(request, HTTPStatus.TOO_MANY_REQUESTS, "There are too many requests.")
        if request.method not in ("GET", "HEAD"):
            return _refusal(request, HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are answered.")
        connection.close_timeout = limits.HANDSHAKE_SECONDS  # A large file on weak Wi-Fi must not be cut short.
        return await self._file(request, address)

    async def _file(self, request: Request, address: str) -> Response:
        path, _, query = request.path.partition("?")
        if path.startswith(f"/{FOLDER}/"):
            if file := (await self._read_files()).by_path.get(path):
                return _response(request, HTTPStatus.OK, file, _FOR_EVER)
        elif path == "/" and (id := self._home_table()):  # The short address has no secret, so its page asks the host.
            response = _refusal(request, HTTPStatus.FOUND, "Ask the host for a seat.")
            response.headers["Location"] = f"/{JOIN}/{id}?ask"
            return response
        elif (joins := bool(_INVITATION.fullmatch(path))) or self._is_key(path[1:]):
            # Any code gets the page, so that only the socket, with its delay, tells a right one from a wrong one.
            document = (await self._read_files()).documents[_language(request, query), joins]
            return _response(request, HTTPStatus.OK, document, "no-store")
        else:
            await self._delay_wrong_try(address)
        return _refusal(request, HTTPStatus.NOT_FOUND, "There is nothing here. Check the whole address.")

    async def _read_files(self) -> PageFiles:
        async with self._reading:
            self._files = self._files or await asyncio.to_thread(page_files)
            return self._files

    def _came_encrypted(self, request: Request) -> bool:
        """Whether a proxy with a certificate passed the request on. Only a proxy on this machine is believed."""
        schemes = set(request.headers.get_all("X-Forwarded-Proto"))
        return bool(self._proxy and self._proxy.is_secure) and schemes <= {"https"}

    def _allowance(self, address: str) -> TokenBucket:
        """Returns an address's rate limiter. Those of the addresses that have been quiet the longest are forgotten."""
        bucket = self._allowances.pop(address, None) or TokenBucket(limits.FILES_AT_ONCE, limits.FILES_A_SECOND)
        self._allowances[address] = bucket
        if len(self._allowances) > limits.CONNECTIONS:
            del self._allowances[next(iter(self._allowances))]
        return bucket


def _is_at_home(address: str) -> bool:
    return address == LOCAL or is_private(address.partition("/")[0])


def _language(request: Request, query: str) -> str:
    accepted = ",".join(request.headers.get_all("Accept-Language")).split(",")  # Browsers list the best first.
    return i18n.best_language([*parse_qs(query).get("lang", ()), *(each.split(";")[0].strip() for each in accepted)])


def _refusal(request: Request, status: HTTPStatus, text: str) -> Response:
    body = f"{text}\n".encode()
    return _response(request, status, PageFile("text/plain; charset=utf-8", body, body), "no-store")


def _response(request: Request, status: HTTPStatus, file: PageFile, caching: str) -> Response:
    takes_gzip = "gzip" in ",".join(request.headers.get_all("Accept-Encoding"))
    body = file.gzipped if takes_gzip and len(file.gzipped) < len(file.body) else file.body
    headers = _SAFETY | ({} if body is file.body else {"Content-Encoding": "gzip"})
    headers |= {"Content-Type": file.content_type, "Content-Length": str(len(body)), "Cache-Control": caching}
    headers |= {"Vary": "Accept-Encoding", "Connection": "close"}
    return Response(status.value, status.phrase, Headers(headers), b"" if request.method == "HEAD" else body)
