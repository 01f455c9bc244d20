"""`kingdomino records`: prints what each player has played and earned."""

import argparse
import json

from game.commands.common.cli_errors import Failure, printable
from game.commands.common.data_folder import player_data
from game.services.player_records import player_records

_HEADINGS = ("Games", "Wins", "Stars", "Trophies", "Endings", "Daily deals")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the records as JSON")


def run(options: argparse.Namespace) -> int:
    with player_data() as data:
        records = player_records(data)
        if not data.game_store.folder.is_readable:
            raise Failure("the records would be incomplete, so none are shown")
    if options.json:
        print(json.dumps({"players": [record._asdict() for record in records]}))
    elif not records:
        print("Nobody has played here yet.")
    else:
        width = max(len(printable(name)) for name in ("Player", *(record.name for record in records)))
        print(f"{'Player':<{width}}", *_HEADINGS, sep="  ")
        for each in records:
            figures = each.games, each.wins, each.stars, len(each.trophies), each.endings_solved, len(each.daily)
            cells = (f"{figure:>{len(heading)}}" for figure, heading in zip(figures, _HEADINGS, strict=True))
            print(f"{printable(each.name):<{width}}", *cells, sep="  ")
    return 0
