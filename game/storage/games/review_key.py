"""Identifies a game by a hash of its contents, so that its stored move analysis can be found without replaying it."""

import hashlib
import json
from typing import NamedTuple

from game.rules import Game
from game.rules.notation import rules_json


class Fingerprint(NamedTuple):
    """The hash under which the computer's analysis of a game is stored, and which seat made each move."""

    digest: str
    movers: str  # A digit for each move: the seat that made it.

    @classmethod
    def of(cls, game: Game) -> "Fingerprint":
        return cls(digest_of(game), "".join(str(position.mover) for position in game.positions[:-1]))

    def moves_of(self, seat: int) -> set[int]:
        return {index for index, mover in enumerate(self.movers) if mover == str(seat)}


def digest_of(game: Game) -> str:
    """Returns a hash of a game's rules, starting conditions, revealed pieces and moves.

    Names and ids are left out, so a renamed or shared copy has the same hash.
    """
    shown = game.shown_deal
    facts = [rules_json(game.rules), game.position.head_starts, shown.opening, shown.deck, list(map(str, game.moves))]
    facts += [gem.value for gem in shown.gems]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:32]
