"""`kingdomino play`: opens the window directly on a new or saved game, skipping the menu."""

import argparse
from dataclasses import replace
from pathlib import Path

from game.commands.common.arguments import add_expansion_options, chosen_expansions, refuse_five_without_giants
from game.commands.common.cli_errors import Failure, read_record
from game.commands.common.launch_window import add_window_options, launched
from game.play import assistance
from game.play.characters import CHARACTERS, MINSTREL
from game.play.player_names import NAMELESS
from game.play.setup.editable_setup import with_person_here
from game.play.setup.game_copies import with_computer_stand_in
from game.play.setup.minstrel import as_kind
from game.play.setup.new_game import Setup, new_record
from game.rules import DealCode, Player, Record, Rules, Unreadable
from game.rules.json_fields import one_of
from game.rules.options import SEAT_COUNTS
from game.rules.record import LEVELS
from game.services.import_games import import_game
from game.services.start_game import with_minstrel_ratings

_KINDS = (*LEVELS, MINSTREL)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD", help="a saved game, to go on with as a copy")
    parser.add_argument("--players", metavar="LEVELS", help=f"2 to 5 of {', '.join(_KINDS)}, with commas between")
    parser.add_argument("--deal", metavar="CODE", help="a deal code, which also sets the rules")
    add_expansion_options(parser)
    add_window_options(parser)


def run(options: argparse.Namespace) -> int:
    try:
        levels = None if options.players is None else _levels(options.players)
        code = None if options.deal is None else DealCode.find(options.deal)
    except Unreadable as error:
        raise Failure(f"{error.field or '--deal'}: {error.problem}") from None
    expansions = chosen_expansions(options)
    if (expansions or options.quests) and (options.record or code):
        source, flag = "a record" if options.record else "a deal code", expansions[0].key if expansions else "quests"
        raise Failure(f"{source} brings its own rules, so leave out --{flag}")
    record = options.record and _resumed(options.record, levels, code)
    if code and levels and len(levels) != code.rules.players:
        raise Failure(f"--players names {len(levels)} seats, but deal {code} is for {code.rules.players} players")
    if levels and not (record or code):
        refuse_five_without_giants(len(levels), options.giants)
    with launched(options.window, options.lang) as app:
        if record is not None:
            taken = import_game(app.data, record)
            if levels and not taken.game.is_over:
                taken = replace(taken, players=with_minstrel_ratings(app.data, taken.players, taken.game.rules))
            app.go.play_imported(taken)
        else:
            setup = _setup(levels) if levels else with_person_here(app.settings.last_setup)
            setup = replace(setup, players=tuple(map(with_computer_stand_in, setup.players)))
            rules, draws_quests = setup.rules.with_expansions(expansions), setup.draws_quests or options.quests
            record = new_record(replace(setup, rules=rules, draws_quests=draws_quests), code)
            app.go.play_chosen_deal(record) if code else app.go.play(record)
        app.run()
    return 0


def _levels(text: str) -> list[str]:
    levels = [one_of(level, _KINDS, "--players") for level in text.split(",")]
    if len(levels) not in SEAT_COUNTS:
        raise Unreadable("--players", "name from 2 to 5 seats, such as human,knight")
    if levels.count(MINSTREL) > len(CHARACTERS[MINSTREL]):
        raise Unreadable("--players", "minstrels play at a person's rating, so leave a seat for one")
    return levels


def _setup(levels: list[str]) -> Setup:
    players = tuple(as_kind(Player(NAMELESS), level) for level in levels)  # A new game names its opponents.
    giants = len(levels) == max(SEAT_COUNTS)  # By now, a flag or a deal code has asked for them.
    return Setup(players, Rules(len(levels), row=Rules.usual_row(len(levels), giants), giants=giants))


def _resumed(path: Path, levels: list[str] | None, code: DealCode | None) -> Record:
    """Reads the saved game at `path`, so that it can be continued.

    If `levels` is given, it says who now plays each seat: a human or a computer difficulty level. Raises Failure if the
    file is unreadable, if `levels` has the wrong length, or if `code` asks for a particular shuffle, since a saved game
    has its own.
    """
    if code:
        raise Failure("a record brings its own deal, so leave out --deal")
    record = read_record(path)
    if levels is None:
        return record
    if len(levels) != len(record.players):
        raise Failure(f"--players names {len(levels)} seats, but {path} has {len(record.players)}")
    players = tuple(as_kind(player, level) for player, level in zip(record.players, levels, strict=True))
    return assistance.with_players(record, players)
