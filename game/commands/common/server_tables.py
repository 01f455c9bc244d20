"""`kingdomino serve --list` and `--remove`, which work whether or not the server is running."""

import json
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.commands.common.cli_errors import Failure
from game.net.protocol.errors import Refused
from game.net.server.table_store import TableStore, delete_files, last_changed, read_saved_table
from game.play.player_names import names_of
from game.rules import Unreadable

_PATIENCE_SECONDS = 10


class ListedTable(NamedTuple):
    """What the server's owner is shown of one table. It holds no code, token or domino."""

    id: str
    changed: str
    state: str  # "lobby", "playing", "finished" or "unreadable".
    players: list[str]


def list_tables(folder: Path, *, as_json: bool) -> None:
    """Prints a line for each table in a server's folder, the one that changed longest ago first."""
    tables = sorted(filter(None, map(_listed, folder.glob("*.table"))), key=lambda table: table.changed)
    if as_json:
        print(json.dumps({"tables": [table._asdict() for table in tables]}))
    elif not tables:
        print(f"There are no tables in {folder}.")
    else:
        for table in tables:
            print(f"{table.id}  {table.changed}  {table.state:<10}  {', '.join(table.players)}".rstrip())


def remove_table(folder: Path, id: str) -> None:
    """Deletes a table. A running server is asked to do that, so that it tells the players. Raises Failure."""
    if not (path := next((path for path in folder.glob("*.table") if path.stem == id), None)):
        raise Failure(f"there is no table {id!r} in {folder} (see 'kingdomino serve --list')")
    try:
        with closing(TableStore(folder)):
            delete_files(path)
    except Unreadable:  # It is the server's key that cannot be read, so no server can be running.
        delete_files(path)
    except Refused:
        _remove_from_running_server(path)
    print(f"The table {id} has been removed.")


def _remove_from_running_server(path: Path) -> None:
    if (table := _listed(path)) and table.state == "unreadable":  # The server has not loaded it.
        delete_files(path)
        return
    (request := path.with_suffix(".remove")).touch()
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while path.exists():
        if time.monotonic() > deadline:
            request.unlink(missing_ok=True)
            raise Failure("the running server has not removed the table. Stop the server, and try again")
        time.sleep(0.05)


def _listed(path: Path) -> ListedTable | None:
    changed = ""
    try:
        changed = f"{datetime.fromtimestamp(last_changed(path)):%Y-%m-%d %H:%M}"
        table = read_saved_table(path)
    except FileNotFoundError:  # The running server has just deleted it.
        return None
    except (OSError, Unreadable):
        return ListedTable(path.stem, changed, "unreadable", [])
    state = "finished" if table.is_over else "playing" if table.record else "lobby"
    names = [name for seat, name in enumerate(names_of(table.setup.players)) if seat not in table.free_seats]
    return ListedTable(path.stem, changed, state, names)
