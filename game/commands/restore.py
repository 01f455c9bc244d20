"""`kingdomino restore`: merges a backup into the data folder."""

import argparse
from pathlib import Path

from game.commands.common.cli_errors import Failure, printable
from game.commands.common.data_folder import player_data
from game.rules import Unreadable
from game.services.backups import deleted_players_in, read_backup, restore
from game.storage.user_notices import cause_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.zip", help="a file that `kingdomino backup` wrote")
    parser.add_argument("--keep-deleted", action="store_true", help="do not bring back players who have been deleted")


def run(options: argparse.Namespace) -> int:
    try:
        backup = read_backup(options.file)
    except (OSError, Unreadable) as error:
        raise Failure(f"cannot restore {options.file}: {cause_of(error)}. Nothing has been changed") from None
    with player_data() as data:
        deleted = deleted_players_in(data, backup)
        try:
            added = restore(data, backup, bring_back=not options.keep_deleted)
        except OSError as error:
            raise Failure(f"cannot finish restoring {options.file}: {cause_of(error)}") from None
    if added.games or added.players or added.has_progress:
        print(f"The backup has been merged in. New players: {added.players}. New games: {added.games}.")
    else:
        print("Everything in the backup is already here.")
    for name in deleted.values():
        print(f"{printable(name)} had been deleted, and {'stays deleted' if options.keep_deleted else 'is back'}.")
    return 0
