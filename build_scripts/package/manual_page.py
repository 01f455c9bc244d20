"""The manual page, written from the command's own parser so that the two cannot differ."""

import argparse
from collections.abc import Iterator
from datetime import date

from game import __version__
from game.__main__ import COMMANDS, command_line
from game.storage.data_folder import VARIABLE
from game.storage.games.import_export import SUFFIXES

SECTION = 6  # Games.


def text(day: date) -> str:
    """Returns the page in the `man` format."""
    return "\n".join(_lines(day)) + "\n"


def _lines(day: date) -> Iterator[str]:
    parser = command_line(COMMANDS)
    [commands] = (each for each in parser._actions if isinstance(each, argparse._SubParsersAction))
    yield f'.TH KINGDOMINO {SECTION} {day} "kingdomino {__version__}" Games'
    yield from (".nh", ".ad l", ".SH NAME", r"kingdomino \- build a kingdom from dominoes", ".SH SYNOPSIS")
    yield from (r"\fBkingdomino\fR [\fIFILE\fR]", ".br", r"\fBkingdomino\fR \fICOMMAND\fR [\fIOPTIONS\fR]")
    yield from (".SH DESCRIPTION", _escaped(parser.description or ""))
    yield _escaped(f"The name of such a file ends in {' or '.join(SUFFIXES)}.")
    yield ".SH OPTIONS"
    yield from _arguments([each for each in parser._actions if each is not commands])
    yield ".SH COMMANDS"
    for name, command in commands.choices.items():
        usage = " ".join(command.format_usage().split()[1:])
        yield from (f".SS {name}", _escaped(usage), ".PP", _escaped(command.description or ""))
        yield from _arguments([each for each in command._actions if not isinstance(each, argparse._HelpAction)])
    yield from (".SH ENVIRONMENT", ".TP", f".B {VARIABLE}", "Another folder for the players' data.")
    yield from (".SH FILES", ".TP", r".I \(ti/.local/share/kingdomino")
    yield "The players' games, progress and settings, and the log. Removing the program leaves this folder alone."


def _arguments(actions: list[argparse.Action]) -> Iterator[str]:
    formatter = argparse.HelpFormatter("kingdomino")
    for action in actions:
        if action.help is not argparse.SUPPRESS:
            yield from (".TP", rf"\fB{_escaped(formatter._format_action_invocation(action))}\fR")
            yield _escaped(formatter._expand_help(action) if action.help else "")


def _escaped(words: str) -> str:
    """The leading mark keeps a line that begins with a full stop from being read as a request."""
    return r"\&" + words.replace("\\", r"\e").replace("-", r"\-")
