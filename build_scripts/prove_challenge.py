"""Finds a line of play that earns three stars, and writes it into a challenge's file.

`python -m build_scripts.prove_challenge assets/campaign/02-first-harvest.toml`. It searches as a person would:
it plays, keeps its best game, and tries again from some moment of it.
"""

import argparse
import random
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from build_scripts.challenge_players import ChallengeTable
from game.progress.campaign import MOST_STARS, SEAT, Challenge, challenge_files
from game.progress.campaign.coaching.goal_player import GoalPlayer
from game.rules import Game, Pick, Position, Unreadable
from game.rules.notation import kingdom_rows
from game.storage.user_notices import cause_of

_PROOF = re.compile(r'^proof\s*=\s*(""".*?"""|".*?")[ \t]*\n?', re.MULTILINE | re.DOTALL)
_TRIES_AT_ONE_GAME = 40  # Then it starts afresh, in case that game leads nowhere.


def shortfall(challenge: Challenge, game: Game) -> float:
    """Nothing for three stars, and otherwise more the further the goals are."""
    missed = [progress for goal in challenge.goals if not (progress := goal.progress(game.position)).met]
    return sum(3 + abs(progress.need - progress.have) for progress in missed)


def find_proof(challenge: Challenge, games: int, seed: int = 0) -> tuple[Game, int]:
    """The best game that was found, and how many were played."""
    table, rng = ChallengeTable(challenge), random.Random(seed)
    best = current = table.play(GoalPlayer(challenge.goals, seed))
    for played in range(1, games):
        if not shortfall(challenge, best):
            return best, played
        is_fresh = played % _TRIES_AT_ONE_GAME == 0
        moment = len(challenge.game.moves) if is_fresh else rng.choice(list(_turns(challenge, current)))
        before = current.until(moment)
        if before.position.seat == SEAT:  # A bolder move here, and careful ones after it.
            before = before.play(GoalPlayer(challenge.goals, rng.getrandbits(32), noise=15)(before.position))
        game = table.play(GoalPlayer(challenge.goals, rng.getrandbits(32)), before)
        if is_fresh or shortfall(challenge, game) <= shortfall(challenge, current):
            current = game
        best = min(best, game, key=lambda each: shortfall(challenge, each))
    return best, games


def _turns(challenge: Challenge, game: Game) -> Iterator[int]:
    return (index for index in range(len(challenge.game.moves), len(game.moves)) if game.positions[index].seat == SEAT)


def written(moves: Sequence[object]) -> str:
    """A TOML text with a turn on each line."""
    lines = "".join(f"{move}\n" if isinstance(move, Pick) else f"{move}; " for move in moves)
    return f'"""\n{lines.rstrip().removesuffix(";")}\n"""'


def picture(position: Position) -> str:
    """The kingdoms side by side, the player's first, each over its points."""
    kingdoms = [kingdom_rows(kingdom) for kingdom in position.kingdoms]
    points = [f"{position.points_so_far(seat)} points" for seat in range(len(kingdoms))]
    rows = [*zip_longest(*kingdoms, fillvalue=""), points]
    return "\n".join("".join(f"{cell:<{3 * position.rules.size + 5}}" for cell in row).rstrip() for row in rows)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Find a three-star line for a challenge, and write it into its file.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=400, help="the most to try")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    try:
        challenge = challenge_files.read(options.file)
    except (OSError, Unreadable) as error:
        print(f"{options.file}: {cause_of(error)}", file=sys.stderr)
        return 2
    game, played = find_proof(challenge, options.games, options.seed)
    print(picture(challenge.game.position), picture(game.position), sep="\n\n")
    for goal in challenge.goals:
        progress = goal.progress(game.position)
        print(f"{'met   ' if progress.met else 'missed'} {goal.words} {progress.text}")
    if challenge.stars_at(game.position) < MOST_STARS:
        print(f"No proof in {played} games. Ease a goal, or try more --games.")
        return 1
    proof = f"proof = {written([game.moves[index] for index in _turns(challenge, game)])}\n"
    text, replaced = _PROOF.subn(proof, options.file.read_text(encoding="utf-8-sig"))
    if not replaced:  # A key that follows a [table] would belong to it.
        head, *tables = re.split(r"(?m)^(?=\[\w+\])", text)
        text = "".join((head.rstrip() + "\n\n" + proof, *tables))
    options.file.write_text(text, encoding="utf-8")
    print(f"Proved in game {played}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
