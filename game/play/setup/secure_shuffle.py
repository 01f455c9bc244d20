"""Shuffles the deck and the gems unpredictably for network games.

An ordinary game's shuffle comes from a short seed, which a player could work out from the first two rows.
"""

import secrets
from dataclasses import replace
from typing import TypeVar

from game.rules import Deal, Record

T = TypeVar("T")


class SecureShuffler:
    """Shuffles with the system's randomness, which nobody can predict from earlier results."""

    def shuffled(self, items: list[T]) -> tuple[T, ...]:
        return tuple(secrets.SystemRandom().sample(items, len(items)))


def with_secret_deal(new: Record) -> Record:
    """Returns a new game with its piles reshuffled unpredictably, and so without a shareable code for the shuffle.

    The order of the first picks is kept.
    """
    game = new.game
    shuffled = game.on_deal(Deal((), game.deal.opening).completed(game.rules, SecureShuffler()))
    return replace(new, game=shuffled, deal=None, ai_seed=secrets.randbits(48))
