"""Finds the most that one or two dominoes can do for a terrain or a quest in a kingdom."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ai.remaining_moves import kingdoms_after
from game.coach.explaining.kingdom_measures import crowns_of, halves_of, regions_of, touched
from game.rules import Domino, Kingdom, Place, Quest, Region, Square, Terrain


class PlacementGain(NamedTuple):
    """What placing a domino does for one terrain: the points that it gains, and the region that it becomes part of."""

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


def fit_of(kingdom: Kingdom, domino: Domino, place: Place, terrain: Terrain) -> PlacementGain:
    halves = halves_of(domino, place, terrain)
    joined = touched(regions_of(kingdom, terrain), halves)
    region = frozenset(halves).union(*(each.squares for each in joined))
    crowns = crowns_of([domino], terrain) + sum(each.crowns for each in joined)
    points = len(region) * crowns - sum(each.points for each in joined)
    return PlacementGain(points, region, crowns, tuple(joined), frozenset((place.a, place.b)))


@lru_cache(maxsize=1024)
def best_fit(kingdom: Kingdom, domino: Domino, terrain: Terrain) -> PlacementGain:
    """Returns the placement that does most for a terrain, or an empty fit if the domino lacks it or fits nowhere."""
    places = kingdom.placements(domino) if terrain in (domino.a.terrain, domino.b.terrain) else ()
    return max(
        (fit_of(kingdom, domino, place, terrain) for place in places), key=lambda e: e.merit, default=PlacementGain()
    )


def best_fit_after(kingdom: Kingdom, hand: Sequence[Domino], terrain: Terrain) -> PlacementGain:
    """Returns the best fit of the last of one or two dominoes. Its `points` are what the whole hand gains."""
    *earlier, last = hand
    before = points_in(kingdom, terrain)

    def fit(end: Kingdom) -> PlacementGain:
        found = best_fit(end, last, terrain)
        return found._replace(points=found.points + points_in(end, terrain) - before)

    return max(map(fit, kingdoms_after(kingdom, earlier[0]) if earlier else [kingdom]), key=lambda each: each.merit)


def best_for_quest(kingdom: Kingdom, hand: Sequence[Domino], quest: Quest) -> tuple[int, frozenset[Square]]:
    """Returns the most points that placing a hand can gain for a quest, and the squares that would score them."""
    ends = [kingdom]
    for domino in hand:
        ends = [after for end in ends for after in kingdoms_after(end, domino)]
    best = max(ends, key=quest.points_in)
    feats = set(quest.feats(best)) - set(quest.feats(kingdom))
    return quest.points_in(best) - quest.points_in(kingdom), frozenset().union(*feats)
