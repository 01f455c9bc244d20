"""Replays each challenge's proof, and measures how hard it is: `python -m build_scripts.measure_campaign`."""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import Any

from build_scripts.challenge_players import STAND_INS, ChallengeTable, is_proved
from game.progress import campaign

FIRST_SEED = 1_000_000  # A challenge is tuned on the seeds from 0, so that these are new to it.


def measure(challenge: campaign.Challenge, stand_ins: Sequence[str], seeds: range) -> dict[str, Any]:
    table = ChallengeTable(challenge)
    shares = {name: [round(share, 3) for share in table.shares(name, seeds)] for name in stand_ins}
    one_star = {name: found[0] for name, found in shares.items()}
    return {"key": challenge.key, "three_stars_proved": is_proved(challenge), **one_star, "stars": shares}


def line_of(result: dict[str, Any]) -> str:
    shares = (f"{name} {' '.join(f'{share:4.0%}' for share in found)}" for name, found in result["stars"].items())
    return f"{result['key']:<22} {'proved' if result['three_stars_proved'] else 'NOT PROVED':<10} {'   '.join(shares)}"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Replay each proof, and count how often Knight earns each star.")
    parser.add_argument("keys", nargs="*", metavar="KEY", help="only these challenges")
    parser.add_argument("--games", type=int, default=60, help="for each challenge and stand-in")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    parser.add_argument("--also", nargs="+", choices=STAND_INS, default=[], help="other stand-ins for the player")
    parser.add_argument("--json", action="store_true")
    options, whole = parser.parse_args(arguments), campaign.load()
    if options.games < 1:
        parser.error("--games must be at least 1")
    if strangers := [key for key in options.keys if not whole.get(key)]:
        parser.error(" ".join((f"there is no challenge {strangers[0]!r}.", *whole.problems)))
    for problem in whole.problems:
        print(problem, file=sys.stderr)
    results, seeds = [], range(options.seed, options.seed + options.games)
    for challenge in whole.challenges:
        if challenge.key in options.keys or not options.keys:
            results.append(measure(challenge, list(dict.fromkeys(("knight", *options.also))), seeds))
            if not options.json:
                print(line_of(results[-1]), flush=True)
    if options.json:
        print(json.dumps({"challenges": results}))
    return 0 if all(result["three_stars_proved"] for result in results) and not whole.problems else 1


if __name__ == "__main__":
    sys.exit(main())
