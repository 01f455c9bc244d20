"""Finds facts that explain why one placement scores more in a terrain than another, the most relevant first."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.coach.explaining.best_fits import PlacementGain, best_fit_after, fit_of
from game.coach.explaining.castle_facts import start_facts
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import (
    crowns_of,
    regions_of,
    room_beside,
    squares_of,
    touched,
)
from game.coach.explaining.move_pair import Comparison, is_significant, numbers_of
from game.coach.explaining.points_facts import points_now
from game.coach.explaining.room_facts import can_come, cut_path, dead_end, is_promising, less_room, walled_in
from game.rules import CASTLE, Domino, Kingdom, Place, Square, Terrain
from game.rules.regions import regions


class TerrainFacts:
    """Compares what a better and a worse placement do for one terrain, in which they differ by `part` points."""

    def __init__(self, pair: Comparison, terrain: Terrain, part: float) -> None:
        domino, better, worse = pair.position.in_hand, pair.better, pair.worse
        assert domino
        assert isinstance(better, Place)
        assert isinstance(worse, Place)
        self._pair, self._terrain, self._part = pair, terrain, part
        self._good, self._bad = (fit_of(pair.kingdom, domino, place, terrain) for place in (better, worse))
        self._lead = self._good.points - self._bad.points
        self._can_be_crowned = can_come(pair, terrain, crowned=True)

    def counted(self) -> Iterator[MoveFact]:
        """Yields the facts whose points can be counted on the table, and are a good part of the difference."""
        better, worse = points_now(self._pair)
        if is_significant(self._lead, self._part) and better > worse:
            yield from self._connects()
        yield from self._places_for(self._pair.hand_with(self._pair.picked(0)))
        yield from filter(is_promising, walled_in(self._pair, self._terrain))

    def prospects(self) -> Iterator[MoveFact]:
        """Yields the facts that matter only if more of the terrain comes."""
        pair, terrain = self._pair, self._terrain
        if can_come(pair, terrain):
            yield from (each for each in self._connects() if each.crowns)
            yield from self._link()
            yield from cut_path(pair, terrain) if pair.turns_left > 2 else ()
            yield from filter(is_promising, less_room(pair, terrain))
            yield from dead_end(pair, terrain)
            yield from self._places_on_offer()
            yield from self._connects()
            yield from self._shuts_out()
            yield from start_facts(pair, terrain)

    def _about(self, why: FactKind, fit: PlacementGain, hand: Sequence[Domino] = ()) -> MoveFact:
        return MoveFact(
            why, self._terrain, fit.size, fit.crowns, dominoes=numbers_of(hand), squares=self._pair.lit(fit.region)
        )

    def _connects(self) -> Iterator[MoveFact]:
        good, bad = self._good, self._bad
        better, worse = points_now(self._pair)
        if good.joined and good.merit > bad.merit and (good.crowns or self._can_be_crowned):
            if len(good.joined) > max(1, len(bad.joined)):
                yield self._about(FactKind.JOINS, good)
            elif better <= worse and self._other_half_matches():
                # Each move matches one half, and only the domino's crowns can say which half matters more.
                if not bad.joined and better == worse and self._is_the_only_crowned_half():
                    yield self._about(FactKind.CROWNED_HALF, good)
            elif not bad.joined:
                yield self._about(FactKind.ATTACHES, good)
            elif self._lead > 0 and good.size * good.crowns > bad.size * bad.crowns:
                yield self._about(FactKind.RICHER_REGION, good)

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

    def _places_for(self, coming: Sequence[Domino]) -> Iterator[MoveFact]:
        """Yields a fact if the next dominoes, alone or in twos, make a much richer region after the better move."""
        useful = [each for each in coming if squares_of([each], self._terrain)]
        twos = ([first, last] for last in useful for first in useful[: useful.index(last)])
        for hand in (*([each] for each in useful), *twos):
            good, bad = self._pair.both(partial(best_fit_after, hand=hand, terrain=self._terrain))
            is_richer = good.size * good.crowns > bad.size * bad.crowns and good.points > bad.points and good.joined
            uses_all = len(good.region - self._pair.good.faces.keys()) >= squares_of(hand, self._terrain)
            if is_richer and uses_all and is_significant(self._lead + good.points - bad.points, self._part):
                is_taken = len(hand) == 1 and good.covered & self._bad.covered
                yield self._about(FactKind.TAKES_THE_PLACE if is_taken else FactKind.PLACE_FOR, good, hand)

    def _places_on_offer(self) -> Iterator[MoveFact]:
        free = (slot.domino for slot in self._pair.position.next_row if slot.seat is None)
        for domino in free if self._pair.picks_left else ():
            yield from self._places_for([domino])

    def _links(self, kingdom: Kingdom, squares: int) -> Iterator[PlacementGain]:
        """Yields the ways in which one square of the terrain, or two side by side, could join its regions."""
        own = regions_of(kingdom, self._terrain)
        for square in sorted(room_beside(kingdom, (each for region in own for each in region.squares))):
            for other in sorted(room_beside(kingdom, [square])) if squares > 1 else [square]:
                if len(joined := touched(own, gap := frozenset((square, other)))) > 1:
                    region, crowns = gap.union(*(e.squares for e in joined)), sum(e.crowns for e in joined)
                    yield PlacementGain(len(region) * crowns - sum(each.points for each in joined), region, crowns)

    def _link(self) -> Iterator[MoveFact]:
        for squares in (1, 2):
            best = max(self._links(self._pair.good, squares), key=lambda each: each.merit, default=PlacementGain())
            worth = self._lead + best.points / squares  # Dominoes with two squares of a terrain are rarer.
            if best.points and is_significant(worth, self._part) and not any(self._links(self._pair.bad, squares)):
                yield MoveFact(FactKind.LINK, self._terrain, better=squares, squares=self._pair.lit(best.region))

    def _shuts_out(self) -> Iterator[MoveFact]:
        def doors(after: Kingdom) -> frozenset[Square]:
            return room_beside(after, [CASTLE, *(s for e in regions_of(after, self._terrain) for s in e.squares)])

        good, bad = self._pair.both(doors)
        if good and not bad:
            yield MoveFact(FactKind.SHUTS_OUT, self._terrain, squares=self._pair.lit(good))
