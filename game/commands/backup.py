"""`kingdomino backup`: writes the players' data to a zip file."""

import argparse
from pathlib import Path

from game.commands.common.cli_errors import Failure, printable
from game.commands.common.data_folder import player_data
from game.services.backups import backup_bytes
from game.storage.files import write_atomically


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.zip", help="the file to write")


def run(options: argparse.Namespace) -> int:
    with player_data() as data:
        try:
            write_atomically(options.file.absolute(), backup_bytes(data))
        except OSError as error:
            raise Failure(f"cannot write {options.file}: {error.strerror}") from None
    print(f"The backup is in {printable(str(options.file))}.")
    return 0
