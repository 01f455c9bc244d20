"""Plays each challenge by following every hint: `python -m build_scripts.measure_hints`."""

import argparse
import statistics
import sys
import time
from collections.abc import Sequence

from build_scripts.challenge_players import ChallengeTable
from game.progress import campaign
from game.progress.campaign.coaching.goal_hints import goal_hint
from game.rules import Move, Position


def follow_hints(challenge: campaign.Challenge) -> tuple[int, list[float]]:
    """The stars whose goals are met, and the processor's seconds for each search. There is no time limit."""
    seconds = []

    def choose(position: Position) -> Move:
        started = time.process_time()
        move = goal_hint(challenge, position, ms=None).move
        if position.offers_a_choice:
            seconds.append(time.process_time() - started)
        return move

    return challenge.stars_at(ChallengeTable(challenge).play(choose).position), seconds


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Count the goals that are met by following every hint.")
    parser.add_argument("keys", nargs="*", metavar="KEY", help="only these challenges")
    keys, whole = parser.parse_args(arguments).keys, campaign.load()
    if strangers := [key for key in keys if not whole.get(key)]:
        parser.error(f"there is no challenge {strangers[0]!r}.")
    for challenge in whole.challenges:
        if challenge.key in keys or not keys:
            stars, seconds = follow_hints(challenge)
            times = f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s"
            print(f"{challenge.key:<22} {stars} of {campaign.MOST_STARS}   {times}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
