"""Lists and checks the legal ways to set a gem."""

from collections.abc import Sequence

from game.rules.errors import Refusal
from game.rules.gems import TURNS, Gem
from game.rules.kingdom import Kingdom
from game.rules.moves import SetGem, Square


def legal_gem_moves(offer: Sequence[Gem], blocks: Sequence[Square]) -> tuple[SetGem, ...]:
    """Returns every turn of every gem on offer, on each of the `blocks` that found a treasure."""
    return tuple(SetGem(gem, block, turns) for block in blocks for gem in dict.fromkeys(offer) for turns in TURNS)


def gem_refusal(kingdom: Kingdom, offer: Sequence[Gem], blocks: Sequence[Square], move: SetGem) -> Refusal | None:
    if move.gem not in offer:
        return Refusal.NOT_ON_OFFER
    if any(each.block == move.block for each in kingdom.gems):
        return Refusal.BLOCK_HAS_GEM
    if move.block not in blocks:
        return Refusal.NO_TREASURE_THERE
    return None if move.turns in TURNS else Refusal.NO_SUCH_TURN
