"""Finds facts that explain why one placement scores more in a terrain than another, the most relevant first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.coach.explaining.best_fits import PlacementGain, fit_between
from game.coach.explaining.castle_facts import start_facts
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import (
    crowns_of,
    regions_of,
    room_beside,
    touched,
    usable_beside,
)
from game.coach.explaining.move_pair import Comparison, is_significant
from game.coach.explaining.points_facts import keeps_a_spot, points_next, points_now
from game.coach.explaining.room_facts import (
    can_come,
    cut_path,
    dead_end,
    filled_link,
    less_room,
    walled_in,
    with_its_crown,
)
from game.rules import CASTLE, Kingdom, Square, Terrain
from game.rules.regions import regions

_WORTH_A_CROWN = 3  # The fewest squares of a crownless region that is worth building for a coming crown.


class TerrainFacts:
    """Compares what a better and a worse placement do for one terrain, in which they differ by `part` points."""

    def __init__(self, pair: Comparison, terrain: Terrain, part: float) -> None:
        self._pair, self._terrain, self._part = pair, terrain, part
        self._good, self._bad = pair.both(partial(fit_between, pair.kingdom, terrain=terrain))
        self._lead = self._good.points - self._bad.points

    def counted(self) -> Iterator[MoveFact]:
        """Yields the facts whose points can be counted on the table, and are a good part of the difference."""
        better, worse = points_now(self._pair)
        if is_significant(self._lead, self._part) and better > worse:
            yield from self._connects()
        yield from points_next(self._pair, self._part, self._terrain)
        yield from walled_in(self._pair, self._terrain)

    def prospects(self) -> Iterator[MoveFact]:
        """Yields the facts that matter only if more of the terrain comes."""
        pair, terrain = self._pair, self._terrain
        if can_come(pair, terrain):
            yield from (each for each in self._connects() if each.crowns)
            yield from self._link()
            yield from filled_link(pair, terrain)
            yield from cut_path(pair, terrain)
            yield from less_room(pair, terrain)
            yield from dead_end(pair, terrain)
            yield from self._places_on_offer()
            yield from self._connects()
            yield from self._shuts_out()
            yield from start_facts(pair, terrain)

    def _connects(self) -> Iterator[MoveFact]:
        pair, good, bad = self._pair, self._good, self._bad
        fact = MoveFact(FactKind.JOINS, self._terrain, good.size, good.crowns, squares=pair.lit(good.region))
        fact, (better, worse) = with_its_crown(pair, fact, self._terrain), points_now(pair)
        is_promising = good.crowns or (fact.dominoes and good.size >= _WORTH_A_CROWN)
        if not (good.joined and bad.region and good.merit > bad.merit and is_promising) or worse - better > good.points:
            return
        if len(good.joined) > max(1, len(bad.joined)):
            yield fact
        elif better == worse and self._other_half_matches():
            # Each move matches one half, and only the domino's crowns can say which half matters more.
            if not bad.joined and self._is_the_only_crowned_half():
                yield replace(fact, why=FactKind.CROWNED_HALF)
        elif not bad.joined:
            yield replace(fact, why=FactKind.ATTACHES)
        elif self._lead > 0 and good.size * good.crowns > bad.size * bad.crowns:
            yield replace(fact, why=FactKind.RICHER_REGION, better=good.size * good.crowns, worse=bad.size * bad.crowns)

    def _is_the_only_crowned_half(self) -> bool:
        domino = self._pair.position.in_hand
        return domino is not None and crowns_of([domino], self._terrain) == domino.crowns > 0

    def _other_half_matches(self) -> bool:
        """Whether the worse move adds the domino's other terrain to a crowned region, and the better does not."""
        old = self._pair.kingdom.faces.keys()
        good, bad = self._pair.both(
            lambda after: any(
                each.terrain is not self._terrain and each.crowns and each.squares - old and each.squares & old
                for each in regions(after)
            )
        )
        return bad and not good

    def _places_on_offer(self) -> Iterator[MoveFact]:
        free = (slot.domino for slot in self._pair.position.next_row if slot.seat is None)
        for domino in free if self._pair.picks_left else ():
            yield from keeps_a_spot(self._pair, [domino], self._part, self._terrain)

    def _links(self, kingdom: Kingdom, squares: int, *, is_careful: bool = False) -> Iterator[PlacementGain]:
        """Yields the ways in which one square of the terrain, or two side by side, could join its regions.

        If `is_careful`, it leaves out the ways that lose the goal for the castle.
        """
        own, goal = regions_of(kingdom, self._terrain), self._pair.castle_goal if is_careful else None
        for square in sorted(usable_beside(kingdom, (each for region in own for each in region.squares), goal)):
            for other in sorted(usable_beside(kingdom, [square], goal)) if squares > 1 else [square]:
                if len(joined := touched(own, gap := frozenset((square, other)))) > 1:
                    region, crowns = gap.union(*(e.squares for e in joined)), sum(e.crowns for e in joined)
                    crowns *= not any(each.has_skull for each in joined)
                    yield PlacementGain(len(region) * crowns - sum(each.points for each in joined), region, crowns)

    def _link(self) -> Iterator[MoveFact]:
        good, bad = self._pair.both(partial(regions_of, terrain=self._terrain))
        for squares in (1, 2) if len(bad) >= len(good) else ():  # Otherwise the worse move has made the join already.
            best = max(
                self._links(self._pair.good, squares, is_careful=True),
                key=lambda each: each.merit,
                default=PlacementGain(),
            )
            worth = self._lead + best.points / squares  # Dominoes with two squares of a terrain are rarer.
            if best.points > 0 and is_significant(worth, self._part) and not any(self._links(self._pair.bad, squares)):
                yield MoveFact(FactKind.LINK, self._terrain, better=squares, squares=self._pair.lit(best.region))

    def _shuts_out(self) -> Iterator[MoveFact]:
        def doors(after: Kingdom) -> frozenset[Square]:
            return room_beside(after, [CASTLE, *(s for e in regions_of(after, self._terrain) for s in e.squares)])

        good, bad = self._pair.both(doors)
        if good and not bad:
            yield MoveFact(FactKind.SHUTS_OUT, self._terrain, squares=self._pair.lit(good))
