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
from game.net.local_addresses import SERVER_PORT, listen, parse_listen
from game.net.protocol import limits
from game.net.protocol.errors import Refused
from game.net.protocol.invitation import ServerAddress, ServerUrl, address_of, new_code
from game.net.server.listener import serving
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
        "--public", type=_public, metavar="URL", help="how others reach it, such as wss://example.org/kingdomino"
    )
    parser.add_argument("--no-announce", action="store_true", help="do not list its tables on the local network")
    parser.add_argument("--json", action="store_true", help='print {"url": …, "page": …} as the first line')
    parser.epilog = "Whoever has the URL that it prints can make tables. They are kept in the player's data folder."


def run(options: argparse.Namespace) -> int:
    _allow_enough_files()
    asyncio.run(_serve(options))
    return 0


async def _serve(options: argparse.Namespace) -> None:
    folder, stopping = home() / "server", asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no asyncio signal handlers.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
    try:
        listener = listen(*options.listen)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise Failure(f"cannot listen on {address_of(*options.listen)}: {cause}") from None
    try:
        async with serving(listener, folder, announces=not options.no_announce, public=options.public) as server:
            gc.freeze()  # Start-up objects live for ever, so the garbage collector need not scan them.
            gc.set_threshold(700, 10, 100)  # A full collection pauses every table, so make it a tenth as frequent.
            _print_url(replace(server.url, place=options.public) if options.public else server.url, options.json)
            for path, cause in server.unreadable:
                show_error(f"cannot open {path}, which is left as it is: {cause}")
            await stopping.wait()
    except Refused:
        raise Failure(f"another server is using {folder}") from None
    except Unreadable as error:
        cause = f"its {error.field} is not valid" if error.field else error.problem
        raise Failure(f"cannot open {key_path(folder)}: {cause}. Delete it to get a new URL") from None


def _print_url(url: ServerUrl, as_json: bool) -> None:
    first, *others = url.place.urls(url.key)
    page = url.place.page_url(url.key)
    if as_json:
        print(json.dumps({"url": first, "page": page} | ({"other_urls": others} if others else {})), flush=True)
    else:
        print(first, *others, sep="\n")
        print(f"In a browser: {page}")
        print("Whoever has such a URL can make tables here. Ctrl+C stops the server, and loses nothing.", flush=True)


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


def _public(text: str) -> ServerAddress:
    start = text.strip().rstrip("/")
    with suppress(Refused):
        if start.startswith("http"):
            start = start.replace("http", "ws", 1)
        url = ServerUrl.find(f"{start}/{(key := new_code())}")
        if url.key == key:
            return url.place
    raise argparse.ArgumentTypeError(f"{text!r} is not like wss://example.org/kingdomino")
