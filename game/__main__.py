"""The command-line entry point. A command's module is imported only when it runs, so most start without pygame."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from game import __version__
from game.commands.common.cli_errors import Failure, show_error
from game.storage.log import logging_stray_errors

COMMANDS = {
    "play": "go straight to the table, with a new game or a saved one",
    "without-sight": "play against the computer in your browser, with a screen reader",
    "engine": "answer JSON requests, one a line, on standard input",
    "arena": "play a match between two levels or programs",
    "review": "grade every decision of a saved game",
    "records": "show what each player has played and earned",
    "backup": "write the players' games and progress to a zip file",
    "restore": "merge a backup into the data folder, removing nothing",
    "serve": "run tables for people on other computers, with no window",
    "bench": "measure how fast this copy runs",
    "selftest": "play a whole game with no help, to show that this copy works",
}


class Parser(argparse.ArgumentParser):
    """An argument parser that reports a usage error in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        show_error(f"{message} (see '{self.prog} --help')")
        sys.exit(2)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if arguments and _is_file(arguments[0]):  # The system's Open With passes the file as the first argument.
        return argparse.Namespace(command=None, file=Path(arguments[0]))
    return command_line(arguments[:1]).parse_args(arguments)


def command_line(detailed: Collection[str]) -> argparse.ArgumentParser:
    """Returns the parser. It knows the options only of the `detailed` commands, whose modules it imports."""
    parser = Parser(
        prog="kingdomino",
        description="An unofficial, fan-made Kingdomino. It opens the menu, or a game's file if one is given.",
    )
    parser.add_argument("--version", action="version", version=f"kingdomino {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in detailed:
            _module(name).configure(command)
    parser.set_defaults(file=None)
    return parser


def _module(command: str) -> ModuleType:
    return importlib.import_module(f"game.commands.{command.replace('-', '_')}")


def _is_file(argument: str) -> bool:
    if argument in COMMANDS or argument.startswith("-"):
        return False
    return any(mark in argument for mark in "./\\") or os.path.isfile(argument)  # noqa: PTH113 (Path's can raise)


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may not fit the terminal's encoding.
    try:
        try:
            with logging_stray_errors():
                options = parse(sys.argv[1:] if arguments is None else arguments)
                status: int = _module(options.command or "menu").run(options)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # Flush now, so that a failure is reported by the handlers below.
    except Failure as failure:
        show_error(str(failure))
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if sys.stdout and error.filename is None:  # Without this, Python complains again on the way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # A closed pipe, as with `| head`, needs no message.
            show_error(f"{error.filename or 'cannot write the output'}: {error.strerror}")
        return 1
    return status


if __name__ == "__main__":
    sys.exit(main())
