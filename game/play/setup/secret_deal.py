"""Deals for network games. Two revealed rows would give away a deal code's seed, so these deals have no code."""

import secrets
from dataclasses import replace

from game.rules import Deal, Record


def with_secret_deal(new: Record) -> Record:
    """Returns a new game with its deck reshuffled unpredictably and no deal code. The opening order is kept."""
    game = new.game
    deck = list(game.rules.dominoes)
    secrets.SystemRandom().shuffle(deck)
    shuffled = game.on_deal(Deal(tuple(deck), game.deal.opening))
    return replace(new, game=shuffled, deal=None, ai_seed=secrets.randbits(48))
