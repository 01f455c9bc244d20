"""Tries at the real challenges, played without a window."""

import random
from dataclasses import replace
from functools import cache

from game import ai
from game.play.computer_moves import opponent_seed
from game.progress import campaign
from game.rules import Player

NOBODY = Player("")


def challenges():
    return campaign.load().challenges


@cache
def _proof_played(challenge):
    record, moves = campaign.start(challenge, NOBODY), iter(challenge.proof)
    while (seat := record.game.position.seat) is not None:
        position, level = record.game.position, record.players[seat].level
        move = next(moves) if seat == campaign.SEAT else ai.choose(position, level, opponent_seed(record))
        record = replace(record, game=record.game.play(move))
    return record.game


def with_three_stars(challenge, player=NOBODY):
    return replace(campaign.start(challenge, player), game=_proof_played(challenge))


def short_of_the_end(record):
    """At the player's last move."""
    last = max(index for index, position in enumerate(record.game.positions) if position.seat == campaign.SEAT)
    return replace(record, game=record.game.until(last))


def at_random(challenge, player=NOBODY, moves=None, seed=1):
    record, chance = campaign.start(challenge, player), random.Random(seed)
    game = record.game
    while not game.is_over and len(game.moves) - len(record.game.moves) != moves:
        game = game.play(chance.choice(game.position.legal_moves))
    return replace(record, game=game)


def with_no_star(challenge):
    return next(record for seed in range(99) if not campaign.stars(record := at_random(challenge, seed=seed)))
