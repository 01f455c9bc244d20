"""`kingdomino serve`: runs a server with no window, which hosts games for people on other computers."""

import argparse
import asyncio
import gc
import json
import signal
import sys
from contextlib import suppress
from dataclasses import replace

from game.commands.common.cli_errors import Failure, show_error
from game.commands.common.server_tables import list_tables, remove_table
from game.net.event_loop import new_runner
from game.net.local_addresses import SERVER_PORT, TLS_PORT_OFFSET, Listeners, TlsPortError, listen, parse_listen
from game.net.protocol import limits
from game.net.protocol.address_kinds import is_loopback
from game.net.protocol.errors import Refused
from game.net.protocol.invitation import AddressScope, ServerAddress, ServerUrl, address_of, new_code
from game.net.server.certificate import FILE_NAME, DamagedCertificate
from game.net.server.listener import RunningServer, serving
from game.net.server.table_store import key_path
from game.rules import Unreadable
from game.storage.data_folder import home


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--listen",
        type=_listen,
        default=("", SERVER_PORT),
        metavar="HOST:PORT",
        help=f"where to listen (default: every address, port {SERVER_PORT}); port 0 is any that is free",
    )
    parser.add_argument(
        "--tls-port",
        type=_port,
        metavar="PORT",
        help=f"the encrypted port (default: the other port plus {TLS_PORT_OFFSET})",
    )
    parser.add_argument(
        "--public",
        type=_public,
        metavar="URL",
        help="how others reach it: HOST:PORT of the encrypted port, or a proxy such as wss://example.org/kingdomino",
    )
    parser.add_argument("--no-announce", action="store_true", help="do not list its tables on the local network")
    parser.add_argument("--json", action="store_true", help='print {"url": …, "page": …} as the first line')
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--list", action="store_true", help="list its tables, and do not start a server")
    instead.add_argument("--remove", metavar="ID", help="delete one of its tables, and do not start a server")
    parser.epilog = "Whoever has the URL that it prints can make tables. They are kept in the player's data folder."


def run(options: argparse.Namespace) -> int:
    if options.list:
        list_tables(home() / "server", as_json=options.json)
    elif options.remove is not None:
        remove_table(home() / "server", options.remove)
    else:
        _allow_enough_files()
        with new_runner() as runner:
            runner.run(_serve(options))
    return 0


async def _serve(options: argparse.Namespace) -> None:
    folder, stopping = home() / "server", asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no asyncio signal handlers.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
    host, port = options.listen
    listeners = _listeners(host, port, options.tls_port)
    proxy = options.public if isinstance(options.public, ServerAddress) else None
    try:
        async with serving(listeners, folder, announces=not options.no_announce, proxy=proxy) as server:
            gc.freeze()  # Start-up objects live for ever, so the garbage collector need not scan them.
            gc.set_threshold(700, 10, 100)  # A full collection pauses every table, so make it a tenth as frequent.
            _print_urls(server, options.public, is_loopback(listeners.host), options.json)
            for path, cause in server.unreadable:
                show_error(f"cannot open {path}, which is left as it is: {cause}")
            for path in server.cut:
                show_error(f"{path} is missing or cut short. Players who saw later moves are asked whether to go on")
            while not stopping.is_set():
                await asyncio.sleep(0.2)  # On Windows, Ctrl+C is noticed only when the event loop wakes.
    except Refused:
        raise Failure(f"another server is using {folder}") from None
    except DamagedCertificate:
        raise Failure(
            f"cannot open {folder / FILE_NAME}: it is damaged. Restore it from a backup. "
            "If you delete it, the server gets a new URL, and nobody can return to their seat"
        ) from None
    except Unreadable as error:
        cause = f"its {error.field} is not valid" if error.field else error.problem
        raise Failure(f"cannot open {key_path(folder)}: {cause}. Delete it to get a new URL") from None


def _listeners(host: str, port: int, tls_port: int | None) -> Listeners:
    try:
        return listen(host, port, tls_port)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        if not isinstance(error, TlsPortError):
            raise Failure(f"cannot listen on {address_of(host, port)}: {cause}") from None
        if tls_port is not None:
            raise Failure(f"cannot listen on {address_of(host, tls_port)}: {cause}") from None
    show_error(
        f"cannot listen on {address_of(host, port + TLS_PORT_OFFSET)}: {cause}. "
        "The encrypted port will be another at each start, unless you set it with --tls-port"
    )
    return _listeners(host, port, 0)


def _print_urls(server: RunningServer, public: ServerAddress | str | None, is_local: bool, as_json: bool) -> None:
    """Prints the URL to share. `public` is a proxy's address, or the `host:port` that leads to the encrypted port."""
    encrypted, plain = server.url, server.plain_url.place.urls(server.url.key)[0]
    if isinstance(public, str):
        encrypted = replace(encrypted, place=replace(encrypted.place, addresses=(public,)))
    url = plain if is_local and not public else str(encrypted)
    if isinstance(public, ServerAddress):
        url = public.line(encrypted.key)
        if not public.is_secure and public.reach is AddressScope.ANYWHERE:
            show_error("ws:// is refused from the internet. Forward the encrypted port, and use --public HOST:PORT")
    page = (public if isinstance(public, ServerAddress) else server.plain_url.place).page_url(encrypted.key)
    if as_json:
        print(json.dumps({"url": url, "encrypted_url": str(encrypted), "plain_url": plain, "page": page}), flush=True)
    else:
        print(url)
        print(f"In a browser: {page}")
        print("Whoever has one of these can make tables. Ctrl+C stops the server, and loses nothing.", flush=True)


def _allow_enough_files() -> None:
    """Raises this process's limit on open files, since each connection is one and the default is often about 1,000."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS if most == resource.RLIM_INFINITY else min(most, 2 * limits.CONNECTIONS)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _listen(text: str) -> tuple[str, int]:
    try:
        return parse_listen(text, SERVER_PORT)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not like 127.0.0.1:{SERVER_PORT} or [::1]:0") from None


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _public(text: str) -> ServerAddress | str:
    start = text.strip().rstrip("/")
    with suppress(ValueError):
        host, port = parse_listen(start, 0)
        if host and port:
            return address_of(host.lower(), port)
    with suppress(Refused):
        if start.startswith("http"):
            start = start.replace("http", "ws", 1)
        url = ServerUrl.find(f"{start}/{(key := new_code())}")
        if url.key == key:
            return url.place
    raise argparse.ArgumentTypeError(
        f"{text!r} is not like example.org:{SERVER_PORT + TLS_PORT_OFFSET} or wss://example.org/kingdomino"
    )
