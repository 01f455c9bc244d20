"""Records and matches for the session's tests."""

import random
from dataclasses import replace

from game.rules import DealCode, Player, Rules
from game.session.setup import Setup, new_record

DUEL = Rules(2)
PEOPLE = tuple(Player(name) for name in ("Ana", "Bran", "Ilinca", "Radu"))


def fresh(rules=DUEL, seed=1, players=None, dynasty=False):
    return new_record(Setup(players or PEOPLE[: rules.players], rules, dynasty), DealCode(rules, seed))


def played(record, moves=None, seed=0):
    """After this many more random moves, or at its end."""
    chance, game = random.Random(seed), record.game
    while not game.is_over and len(game.moves) - len(record.game.moves) != moves:
        game = game.play(chance.choice(game.position.legal_moves))
    return replace(record, game=game)


def play_on(match, moves=None):
    for move in played(match.record, moves).game.moves[len(match.game.moves) :]:
        match.play(move)
    return match


def keep(library, record):
    library.save(record)
    assert library.flush()
    return record
