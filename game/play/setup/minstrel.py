"""The Minstrel, a computer opponent whose strength is matched to the rating of the people playing."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.level_ratings import LEVEL_RATINGS, clamp_rating, nearest_level
from game.play.characters import MINSTREL
from game.rules import Player

KINDS = (*LEVEL_RATINGS, MINSTREL)  # The opponents that a person chooses from.
_PLACEHOLDER_RATING = 1000  # Replaced by the people's rating when a game begins.


def as_kind(player: Player, kind: str) -> Player:
    """Returns the player changed to `kind`: a difficulty level, or "minstrel" for an opponent of adaptive strength."""
    if kind != MINSTREL:
        return replace(player, level=kind, rating=None)
    return player if player.is_matched else _at_rating(player, _PLACEHOLDER_RATING)


def with_minstrels_at(players: Sequence[Player], rating: int) -> tuple[Player, ...]:
    """Returns the players with every Minstrel (a computer opponent of adaptive strength) set to this skill rating."""
    return tuple(_at_rating(player, rating) if player.is_matched else player for player in players)


def _at_rating(player: Player, rating: int) -> Player:
    return replace(player, level=nearest_level(rating), rating=clamp_rating(rating))
