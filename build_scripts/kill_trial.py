"""Kills the real game at random moments of play: every file must open, and at most the move in hand be lost.

python -m build_scripts.kill_trial --kills 200
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from game.player_data import PlayerData
from game.storage import writer_thread
from game.storage.games.sqlite_index import ignore_progress
from game.storage.settings import Settings
from game.storage.user_notices import Notices

# The game itself, which also prints a line as each move is accepted.
WATCHED_GAME = """
import os, sys
from game.__main__ import main
from game.storage.games.game_store import Library
save = Library.save
def watched(library, record):
    save(library, record)
    if record.game.moves:
        os.write(1, f"{record.id} {len(record.game.moves)}\\n".encode())
Library.save = watched
sys.exit(main(sys.argv[1:]))
"""


def kill_once(chance: random.Random) -> tuple[str, int]:
    """The game's id, and the number of moves that it had accepted when it died."""
    players = ",".join(["random"] * chance.randint(2, 4))
    command = [sys.executable, "-c", WATCHED_GAME, "play", "--players", players, "--window", "1024x640"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]) as game:
        assert game.stdout
        lines = [game.stdout.readline() for _ in range(chance.randint(1, 16))]
        time.sleep(chance.expovariate(1 / 0.01))  # Often within the few milliseconds that a save takes.
        if not lines[-1] or game.poll() is not None:
            sys.exit("The game ended by itself.")
        game.kill()
        name, moves = [*lines, *game.stdout][-1].split()
    return name, int(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, notices, lost = random.Random(options.seed), Notices(), Counter[int]()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KINGDOMINO_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        Settings(motion="none").save()
        writer_thread.wait()
        for kill in range(1, options.kills + 1):
            name, moves = kill_once(chance)
            data = PlayerData(notices)
            Settings.load(notices)
            if (found := (data.game_queries.listing(0, 1, progress=ignore_progress).total, notices.pop())) != (
                kill,
                None,
            ):
                sys.exit(f"After kill {kill}, {found[0]} games open. The player is told: {found[1]}")
            lost[max(0, moves - len(data.game_store.open(name).game.moves))] += 1
        halves = len(list(Path(home).rglob("*.part")))
    print(f"{options.kills} kills, {halves} of them in the middle of a write: every file opens.")
    print(f"Nothing lost: {lost[0]}. Only the move in hand lost: {lost[1]}.")
    if max(lost) > 1:
        sys.exit(f"Up to {max(lost)} moves were lost.")


if __name__ == "__main__":
    main()
