"""Finds the most that one or two dominoes can do for a terrain or a quest in a kingdom."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.remaining_moves import kingdoms_after
from game.coach.explaining.kingdom_measures import regions_of
from game.coach.explaining.sensible_play import BonusesInPlay, best_outcomes
from game.rules import Domino, Kingdom, Quest, Region, Square, Terrain


class PlacementGain(NamedTuple):
    """What new squares do for one terrain: the points that they gain, and the region that they become part of.

    A region under a skull is left out, because nothing is gained by building it.
    """

    points: int = 0
    region: frozenset[Square] = frozenset()
    crowns: int = 0  # Of the whole region.
    joined: tuple[Region, ...] = ()  # The regions that it touches.
    covered: frozenset[Square] = frozenset()

    @property
    def size(self) -> int:
        return len(self.region)

    @property
    def merit(self) -> tuple[int, int]:
        """The key by which fits are ranked. Size counts too, because a crown may come later."""
        return self.points, self.size


def points_in(kingdom: Kingdom, terrain: Terrain) -> int:
    return sum(region.points for region in regions_of(kingdom, terrain))


def fit_between(before: Kingdom, after: Kingdom, terrain: Terrain) -> PlacementGain:
    """Returns what the squares added to a kingdom do for a terrain. Its region is the best with a new square."""
    new, points = (
        frozenset(after.faces.keys() - before.faces.keys()),
        points_in(after, terrain) - points_in(before, terrain),
    )
    grown = (each for each in regions_of(after, terrain) if each.squares & new and not each.has_skull)
    if not (region := max(grown, key=lambda each: (each.points, len(each.squares)), default=None)):
        return PlacementGain(points, covered=new)
    joined = tuple(each for each in regions_of(before, terrain) if each.squares <= region.squares)
    return PlacementGain(points, region.squares, region.crowns, joined, new)


def best_fit(kingdom: Kingdom, hand: Sequence[Domino], terrain: Terrain, stakes: BonusesInPlay) -> PlacementGain:
    """Returns the most that a hand does for a terrain, among the ways in which a sensible player would place it."""
    fits = (fit_between(kingdom, each.end, terrain) for each in best_outcomes(kingdom, tuple(hand), stakes))
    return max(fits, key=lambda each: each.merit)


def best_for_quest(kingdom: Kingdom, hand: Sequence[Domino], quest: Quest) -> tuple[int, frozenset[Square]]:
    """Returns the most points that placing a hand can gain for a quest, and the squares that would score them."""
    ends = [kingdom]
    for domino in hand:
        ends = [after for end in ends for after in kingdoms_after(end, domino)]
    best = max(ends, key=quest.points_in)
    feats = set(quest.feats(best)) - set(quest.feats(kingdom))
    return quest.points_in(best) - quest.points_in(kingdom), frozenset().union(*feats)
