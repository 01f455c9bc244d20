"""The sixth opponent, who plays at the rating of the people at the table."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.level_ratings import MARKS, nearest_level, playable
from game.play.characters import MINSTREL
from game.rules import Player

KINDS = (*MARKS, MINSTREL)  # The opponents that a person chooses from.
_UNTUNED = 1000  # Until a game begins.


def as_kind(player: Player, kind: str) -> Player:
    """The opposite of `kind_of`."""
    if kind != MINSTREL:
        return replace(player, level=kind, rating=None)
    return player if player.is_matched else _at_rating(player, _UNTUNED)


def tuned(players: Sequence[Player], rating: int) -> tuple[Player, ...]:
    return tuple(_at_rating(player, rating) if player.is_matched else player for player in players)


def _at_rating(player: Player, rating: int) -> Player:
    return replace(player, level=nearest_level(rating), rating=playable(rating))
