"""`kingdomino play`: straight to the table."""

import argparse
from dataclasses import replace
from pathlib import Path

from game.commands.launch import add_window_options, launched
from game.commands.terminal import Failure, read_record
from game.rules import DealCode, Player, Record, Rules, Unreadable
from game.rules.fields import one_of
from game.rules.record import HUMAN, LEVELS
from game.session.names import NAMELESS
from game.session.setup import OPPONENT_NAMES, Setup, adopted, new_record


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD", help="a saved game, to go on with as a copy")
    parser.add_argument("--players", metavar="LEVELS", help=f"2 to 4 of {', '.join(LEVELS)}, with commas between")
    parser.add_argument("--deal", metavar="CODE", help="a deal code, which also sets the rules")
    add_window_options(parser)


def run(options: argparse.Namespace) -> int:
    try:
        levels = None if options.players is None else _levels(options.players)
        code = None if options.deal is None else DealCode.parse(options.deal)
    except Unreadable as error:
        raise Failure(f"{error.field or '--deal'}: {error.problem}") from None
    record = options.record and _resumed(options.record, levels, code)
    if code and levels and len(levels) != code.rules.players:
        raise Failure(f"--players names {len(levels)} seats, but deal {code} is for {code.rules.players} players")
    with launched(options.window, options.lang) as app:
        director = app.director
        if record is None:
            record = new_record(_setup(levels) if levels else director.settings.last_setup, code)
            record = director.library.marked_if_played(record) if code else record
        elif record.game.is_over:
            record = director.library.import_file(options.record)
        director.play(record)
        app.run()
    return 0


def _levels(text: str) -> list[str]:
    levels = [one_of(level, LEVELS, "--players") for level in text.split(",")]
    if not 2 <= len(levels) <= 4:
        raise Unreadable("--players", "name 2, 3 or 4 seats, such as human,knight")
    return levels


def _setup(levels: list[str]) -> Setup:
    names = iter(OPPONENT_NAMES)
    players = tuple(Player(NAMELESS if level == HUMAN else next(names), level) for level in levels)
    return Setup(players, Rules(len(levels), row=Rules.usual_row(len(levels))))


def _resumed(path: Path, levels: list[str] | None, code: DealCode | None) -> Record:
    if code:
        raise Failure("a record brings its own deal, so leave out --deal")
    record = adopted(read_record(path))
    if levels is None:
        return record
    if len(levels) != len(record.players):
        raise Failure(f"--players names {len(levels)} seats, but {path} has {len(record.players)}")
    players = tuple(replace(player, level=level) for player, level in zip(record.players, levels, strict=True))
    return replace(record, players=players, assisted=record.assisted or players != record.players)
