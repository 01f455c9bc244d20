"""Checks the gems of kingdoms that were entered by hand against the box and the rules."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.i18n import _
from game.rules import ALL_GEMS, Gem, Kingdom
from game.rules.gems import KINDS_TO_WIN, kinds_missing
from game.rules.treasures.blocks import unopened_blocks


def gems_in(kingdoms: Iterable[Kingdom]) -> list[Gem]:
    return [each.gem for kingdom in kingdoms for each in kingdom.gems]


def gems_left(kingdoms: Iterable[Kingdom]) -> tuple[Gem, ...]:
    """Returns the gems of the box that are in none of these kingdoms."""
    return tuple((Counter(ALL_GEMS) - Counter(gems_in(kingdoms))).elements())


def has_won(kingdom: Kingdom) -> bool:
    return not kinds_missing(kingdom.gem_kinds)


def gem_supply_fault(kingdoms: Sequence[Kingdom], offer: Sequence[Gem] = ()) -> str:
    """Returns why no game can have these gems in its kingdoms and on offer, or ""."""
    if Counter((*gems_in(kingdoms), *offer)) - Counter(ALL_GEMS):
        return _("The box has only three gems of each colour, and one joker.")
    if sum(map(has_won, kingdoms)) > 1:
        return _("Only one player can have five different gems, because that ends the game.")
    if any(len(kingdom.gem_kinds) > KINDS_TO_WIN for kingdom in kingdoms):
        return _("Nobody can have six different gems, because the fifth ends the game.")
    return ""


def missing_gem_fault(kingdom: Kingdom, kingdoms: Iterable[Kingdom]) -> str:
    """Returns a warning if a kingdom has a block of four terrains that must have been given a gem, or ""."""
    if unopened_blocks(kingdom, kingdom.faces) and gems_left(kingdoms) and not has_won(kingdom):
        return _("A block of four different terrains has no gem yet. Click its chest, and then the gem.")
    return ""
