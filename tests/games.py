"""Records and hosts to test with."""

import random
import time
from dataclasses import replace

from game.play.setup.new_game import Setup, new_record
from game.rules import DealCode, Player, Rules
from game.services.import_games import import_game
from game.services.start_game import autosaving_host, claim_game
from game.storage.games.import_export import read_game
from game.storage.games.sqlite_index import ignore_progress

DUEL = Rules(2)
PEOPLE = tuple(Player(name) for name in ("Ana", "Bran", "Ilinca", "Radu", "Oana"))


def fresh(rules=DUEL, seed=1, players=None, dynasty=False):
    return new_record(Setup(players or PEOPLE[: rules.players], rules, dynasty), DealCode(rules, seed))


def played(record, moves=None, seed=0):
    """After this many more random moves, or at its end."""
    chance, game = random.Random(seed), record.game
    while not game.is_over and len(game.moves) - len(record.game.moves) != moves:
        game = game.play(chance.choice(game.position.legal_moves))
    return replace(record, game=game)


def play_on(host, moves=None):
    """Random moves for every seat, whoever controls it."""
    for move in played(host.record, moves).game.moves[len(host.record.game.moves) :]:
        host._advance(host._match.after_computer_move(move))
    return host


def answer(host):
    """Waits for the opponent whose turn it is, and gives its move."""
    count = len(host.record.game.moves)
    while len(host.record.game.moves) == count:
        host.tick()
        time.sleep(0.001)
    return host.record.game.moves[count]


def keep(game_store, record):
    game_store.save(record)
    assert game_store.flush()
    return record


def hosted(data, record):
    return autosaving_host(data, claim_game(data, record))


def listed(game_queries, progress=ignore_progress):
    return game_queries.listing(0, 1000, progress=progress).games


def dropped(data, path):
    return import_game(data, read_game(path))
