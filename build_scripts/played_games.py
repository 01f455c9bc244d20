"""Real games between opponents, each played once and then remembered, for measurements that need many."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game import ai
from game.rules import Deal, Game, Rules
from game.rules.deal import SplitMix64


class PlayedGame(NamedTuple):
    totals: tuple[int, ...]
    ranks: tuple[int, ...]


class PlayedGames:
    def __init__(self, rules: Rules, seed: int, kept_in: Path | None = None) -> None:
        self.rules, self._seed, self._kept_in = rules, seed, kept_in
        lines = kept_in.read_text("utf-8").splitlines() if kept_in and kept_in.exists() else []
        self._known = {key: PlayedGame(tuple(totals), tuple(ranks)) for key, totals, ranks in map(json.loads, lines)}

    def outcome(self, seats: Sequence[str | int], number: int) -> PlayedGame:
        """`seats` holds levels or ratings. Each number is another deal, with its own first player."""
        rules = self.rules
        key = " ".join(
            map(
                str, (self._seed, rules.size, "+".join(each.key for each in rules.expansions) or "base", *seats, number)
            )
        )
        if key not in self._known:
            self._known[key] = outcome = self._play(seats, SplitMix64(zlib.crc32(key.encode())))
            if self._kept_in:
                with self._kept_in.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, *outcome]), file=file)
        return self._known[key]

    def _play(self, seats: Sequence[str | int], rng: SplitMix64) -> PlayedGame:
        game = Game.start(self.rules, Deal.for_rules(self.rules, rng.below(2**64)))
        while not game.is_over:
            game = game.play(ai.choose(game.position, seats[game.position.mover], rng.below(2**31), threads=1))
        return PlayedGame(game.position.credited_totals, game.position.ranks)
