"""Shuffles the deck unpredictably for network games.

An ordinary game's shuffle comes from a short seed, which a player could work out from the first two rows.
"""

import secrets
from dataclasses import replace

from game.rules import Deal, Record


def with_secret_deal(new: Record) -> Record:
    """Returns a new game with its deck reshuffled unpredictably, and so without a shareable code for the shuffle.

    The order of the first picks is kept.
    """
    game = new.game
    deck = list(game.rules.dominoes)
    secrets.SystemRandom().shuffle(deck)
    shuffled = game.on_deal(Deal(tuple(deck), game.deal.opening))
    return replace(new, game=shuffled, deal=None, ai_seed=secrets.randbits(48))
