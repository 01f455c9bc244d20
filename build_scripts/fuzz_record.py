"""Feeds the record reader spoilt records: it must raise only its own error, and save again whatever it accepts.

python -m build_scripts.fuzz_record --seconds 600
"""

import argparse
import copy
import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.play.player_names import colours_of, names_of
from game.play.setup.dynasty import carried_totals
from game.play.setup.game_copies import as_local_copy
from game.play.setup.new_game import Setup, new_record
from game.rules import SETUPS, DealCode, Player, Record, Rules, Unreadable
from game.storage.games.game_summary import GameSummary

ODD_VALUES: list[Any] = [
    *(None, True, False, 0, 1, -1, 2, 3, 7, 48, 49, 1.0, 0.5, 1e308, 10**30, float("nan")),
    *(
        "",
        " ",
        "x",
        "{0}",
        "%s",
        "../..",
        "\x00",
        "\ud83d",
        "ș👑",
        "٣",
        "9" * 5000,
        "0001-01-01",
        "9999-12-31T23:59-23",
    ),
    *("discard", "pick 0", "pick ٣", "place 0,0 0,0", "place 999,999 -999,0", "human", "monarch", "0000-027J"),
    *([], [[]], [None], [[1, 2]], {}, {"": None}, {"id": "d", "game": 2, "earlier": [[1, 2]]}),
]
KEYS = ["daily", "dynasty", "assisted", "colour", "head_start", "earlier", "size", "row", "name", "\ud83d", "other"]
SPLINTERS = [b"[", b"]", b"{", b"}", b'"', b"\\", b"\\u", b",", b"-", b"e999", b"\x00", b"\xff\xfe", b"[" * 2000]
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"]


def random_record(chance: random.Random, moves: int | None = None) -> Record:
    """A game of random moves in a random set-up, to its end or until it has this many."""
    rules = Rules(*chance.choice(SETUPS), sudden_end=chance.random() < 0.2)
    levels = ["human", *chance.choices(["human", "squire", "knight", "duke"], k=rules.players - 1)]
    players = tuple(map(Player, chance.sample(["Ana", "Bran", "Ilinca", "Radu", "Ștefan"], rules.players), levels))
    record = new_record(Setup(players, rules), DealCode(rules, chance.getrandbits(29)))
    game = record.game
    while not game.is_over and len(game.moves) != moves:
        game = game.play(chance.choice(game.position.legal_moves))
    return Record(game, players, "fuzz", "2026-01-02T03:04:05+02:00", record.deal, record.ai_seed)


def spoilt_records(seed: int) -> Iterator[bytes]:
    chance = random.Random(seed)
    while True:
        clean = random_record(chance, chance.choice([0, 3, 6, 12, 30, None])).to_bytes()
        for _ in range(100):
            data = json.loads(clean)
            for _ in range(chance.randrange(3)):
                spoil_value(data, chance)
            raw = json.dumps(data, ensure_ascii=False).encode(chance.choice(ENCODINGS), "surrogatepass")
            for _ in range(chance.choice([0, 0, 0, 1, 3])):
                start = chance.randrange(len(raw) + 1)
                splinter = chance.choice([b"", chance.randbytes(1), chance.choice(SPLINTERS)])
                raw = raw[:start] + splinter + raw[start + chance.choice([0, 1, 1, 8, len(raw)]) :]
            yield raw


def spoil_value(node: Any, chance: random.Random) -> None:
    keys: list[Any] = list(node) if isinstance(node, dict) else list(range(len(node)))
    key, odd = chance.choice(keys), copy.deepcopy(chance.choice(ODD_VALUES))
    if isinstance(node[key], dict | list) and node[key] and chance.random() < 0.8:
        spoil_value(node[key], chance)
    elif (roll := chance.random()) < 0.2:
        del node[key]
    elif roll < 0.4:
        node[key] = copy.deepcopy(node[chance.choice(keys)])
    else:
        node[chance.choice(KEYS) if roll < 0.6 and isinstance(node, dict) else key] = odd


def is_accepted(raw: bytes) -> bool:
    """Raises whatever the reader, or the code that trusts what it has read, should not have raised."""
    try:
        record = Record.from_bytes(raw)
    except Unreadable as error:
        str(error).encode("utf-8")
        return False
    if Record.from_bytes(record.to_bytes()) != record:
        raise AssertionError("saving changed the record")
    GameSummary.of(as_local_copy(record)).started.astimezone()
    names_of(record.players)
    colours_of(record.players)
    carried_totals(record)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    end, counts = time.monotonic() + options.seconds, Counter[bool]()
    for raw in spoilt_records(options.seed):
        try:
            counts[is_accepted(raw)] += 1
        except Exception as error:
            error.add_note(f"The input was {raw!r}")
            raise
        if time.monotonic() > end:
            break
    print(f"{counts.total():,} inputs: {counts[True]:,} opened, {counts[False]:,} refused, and no other error")


if __name__ == "__main__":
    main()
