"""The command line. A command's module is imported only when it runs, so most start without pygame."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.commands.common.terminal import Failure, complain

COMMANDS = {
    "play": "go straight to the table, with a new game or a saved one",
    "engine": "answer JSON requests, one a line, on standard input",
    "arena": "play a match between two levels or programs",
    "review": "grade every decision of a saved game",
    "bench": "measure how fast this copy runs",
    "selftest": "play a whole game with no help, to show that this copy works",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see '{self.prog} --help')")
        sys.exit(2)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = Parser(
        prog="kingdomino",
        description="An unofficial, fan-made Kingdomino. With no command, it opens the menu.",
    )
    parser.add_argument("--version", action="version", version=f"kingdomino {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if arguments and arguments[0] == name:
            importlib.import_module(f"game.commands.{name}").configure(command)
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may not fit the terminal's encoding.
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        status: int = importlib.import_module(f"game.commands.{options.command or 'menu'}").run(options)
    except Failure as failure:
        complain(str(failure))
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left. Without this, Python complains again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


if __name__ == "__main__":
    sys.exit(main())
