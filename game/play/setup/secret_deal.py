"""Deals for people who do not share a screen. Two rows give away a deal code's seed, so these have no code."""

import secrets
from dataclasses import replace

from game.rules import Deal, Record


def with_secret_deal(new: Record) -> Record:
    """A game that has not begun, shuffled afresh. Who picks first stays as it is."""
    game = new.game
    deck = list(game.rules.dominoes)
    secrets.SystemRandom().shuffle(deck)
    shuffled = game.on_deal(Deal(tuple(deck), game.deal.opening))
    return replace(new, game=shuffled, deal=None, ai_seed=secrets.randbits(48))
