"""Finds facts that explain why one placement scores more in a terrain than another, the most relevant first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.coach.explaining.best_fits import Fit, best_fit_after, fit_of
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import (
    crowns_of,
    nearness,
    regions_of,
    room_beside,
    room_of,
    squares_of,
    touched,
    usable_beside,
)
from game.coach.explaining.move_pair import Comparison, is_significant, numbers_of
from game.coach.explaining.shape_facts import castle_facts
from game.rules import CASTLE, Domino, Kingdom, Place, Region, Square, Terrain
from game.rules.scoring import points_gained

_LIKELY = 0.5  # The fewest squares or crowns to be expected, for a reason that relies on getting more.
_HEMMED = 0.9  # The same as below, for land that does not touch the region.
_CRAMPED = 0.95  # The most of its room that a region may keep, to count as cramped.


def points_at_once(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields the points that each placement scores at once, if their difference is the loss that the grade shows."""
    quests = pair.position.rules.quests_in_play
    better, worse = pair.both(lambda after: points_gained(pair.kingdom, after, quests))
    if worse >= 0 and abs(better - worse - lost) <= 0.5:
        yield MoveFact(FactKind.SCORES, better=better, worse=worse)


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
        self._can_grow = pair.turns_left > 0 and pair.supply(partial(squares_of, terrain=terrain)) >= _LIKELY
        self._can_be_crowned = pair.turns_left > 0 and pair.supply(partial(crowns_of, terrain=terrain)) >= _LIKELY

    def __iter__(self) -> Iterator[MoveFact]:
        now = list(self._connects())
        if is_significant(self._lead, self._part):
            yield from now
        yield from self._places_for(self._pair.hand_with(self._pair.picked(0)))
        yield from self._walls_in()
        if self._can_grow:
            yield from now
            yield from self._link()
            yield from self._cramped()
            yield from self._shuts_out()
            yield from self._places_on_offer()
            if not any(room_beside(self._pair.bad, each.squares) for each in self._promising(self._pair.bad)):
                yield from castle_facts(self._pair, self._terrain)

    def _about(self, why: FactKind, fit: Fit, hand: Sequence[Domino] = ()) -> MoveFact:
        return MoveFact(
            why, self._terrain, fit.size, fit.crowns, dominoes=numbers_of(hand), squares=self._pair.lit(fit.region)
        )

    def _connects(self) -> Iterator[MoveFact]:
        good, bad = self._good, self._bad
        if good.joined and good.merit > bad.merit and (good.crowns or self._can_be_crowned):
            if len(good.joined) > max(1, len(bad.joined)):
                yield self._about(FactKind.JOINS, good)
            elif not bad.joined:
                yield self._about(FactKind.ATTACHES, good)
            elif self._lead > 0 and good.size * good.crowns > bad.size * bad.crowns:
                yield self._about(FactKind.RICHER_REGION, good)

    def _places_for(self, coming: Sequence[Domino]) -> Iterator[MoveFact]:
        """Yields a fact if the next dominoes, alone or in twos, make a much richer region after the better move."""
        useful = [each for each in coming if squares_of([each], self._terrain)]
        twos = ([first, last] for last in useful for first in coming[: coming.index(last)])
        for hand in (*([each] for each in useful), *twos):
            good, bad = self._pair.both(partial(best_fit_after, hand=hand, terrain=self._terrain))
            is_richer = good.size * good.crowns > bad.size * bad.crowns and good.points > bad.points and good.joined
            if is_richer and is_significant(self._lead + good.points - bad.points, self._part):
                is_taken = len(hand) == 1 and good.covered & self._bad.covered
                yield self._about(FactKind.TAKES_THE_PLACE if is_taken else FactKind.PLACE_FOR, good, hand)

    def _places_on_offer(self) -> Iterator[MoveFact]:
        free = (slot.domino for slot in self._pair.position.next_row if slot.seat is None)
        for domino in free if self._pair.picks_left else ():
            yield from self._places_for([domino])

    def _promising(self, kingdom: Kingdom) -> list[Region]:
        """Returns the terrain's regions that are worth growing, the most valuable first."""
        own = (each for each in regions_of(kingdom, self._terrain) if each.crowns or self._can_be_crowned)
        return sorted(own, key=lambda each: (each.crowns, len(each.squares)), reverse=True)

    def _counterpart(self, region: Region) -> Region | None:
        """Returns what one of the better move's regions is after the worse move."""
        same = region.squares.intersection(self._pair.kingdom.faces) or self._bad.region
        return next((each for each in self._promising(self._pair.bad) if each.squares & same), None)

    def _walls_in(self) -> Iterator[MoveFact]:
        pair = self._pair
        for good in self._promising(pair.good) if self._can_grow else ():
            bad, room = self._counterpart(good), room_beside(pair.good, good.squares)
            if bad and room and not room_beside(pair.bad, bad.squares) and (bad.crowns or len(bad.squares) > 1):
                yield MoveFact(FactKind.WALLS_IN, self._terrain, crowns=bad.crowns, squares=pair.lit(bad.squares))

    def _links(self, kingdom: Kingdom, squares: int) -> Iterator[Fit]:
        """Yields the ways in which one square of the terrain, or two side by side, could join its regions."""
        own = regions_of(kingdom, self._terrain)
        for square in sorted(room_beside(kingdom, (each for region in own for each in region.squares))):
            for other in sorted(room_beside(kingdom, [square])) if squares > 1 else [square]:
                if len(joined := touched(own, gap := frozenset((square, other)))) > 1:
                    region, crowns = gap.union(*(e.squares for e in joined)), sum(e.crowns for e in joined)
                    yield Fit(len(region) * crowns - sum(each.points for each in joined), region, crowns)

    def _link(self) -> Iterator[MoveFact]:
        for squares in (1, 2):
            best = max(self._links(self._pair.good, squares), key=lambda each: each.merit, default=Fit())
            worth = self._lead + best.points / squares  # Dominoes with two squares of a terrain are rarer.
            if best.points and is_significant(worth, self._part) and not any(self._links(self._pair.bad, squares)):
                yield MoveFact(FactKind.LINK, self._terrain, better=squares, squares=self._pair.lit(best.region))

    def _cramped(self) -> Iterator[MoveFact]:
        """Yields a fact if the worse move leaves one of the best regions clearly less room, and says what takes it."""
        pair, goal = self._pair, self._pair.castle_goal
        for good in self._promising(pair.good)[:2]:
            if bad := self._counterpart(good):
                wide, narrow = room_of(pair.good, good.squares, goal), room_of(pair.bad, bad.squares, goal)
                if narrow < _CRAMPED * wide and (fact := self._what_cramps(good, bad, narrow / wide)):
                    # A region without a crown matters only once it gets one, so name any that is on its way.
                    crowning = [each for each in pair.hand_with(pair.picked(0)) if crowns_of([each], self._terrain)]
                    crowns = min(good.crowns, bad.crowns)
                    yield replace(fact, crowns=crowns, dominoes=() if crowns else numbers_of(crowning[:1]))

    def _what_cramps(self, good: Region, bad: Region, share_kept: float) -> MoveFact | None:
        pair, goal, common = self._pair, self._pair.castle_goal, good.squares & bad.squares
        spared, spent = self._good.covered - self._good.region, self._bad.covered - self._bad.region
        beside, lit = usable_beside(pair.kingdom, common, goal), pair.lit(common)
        if len(spent & beside) > len(spared & beside):
            blocker = pair.bad.faces[min(spent & beside)].terrain
            return MoveFact(FactKind.BLOCKS, self._terrain, terrains=(blocker,), squares=lit)
        if good.squares != bad.squares:
            is_same_region = good.squares - self._good.covered == bad.squares - self._bad.covered
            if is_same_region and good.squares == self._good.region and bad.squares == self._bad.region:
                lit = pair.lit(good.squares, usable_beside(pair.good, good.squares, goal))
                return MoveFact(FactKind.OPEN_GROUND, self._terrain, squares=lit)
        near = nearness(pair.kingdom, common, goal)
        is_nearer = sum(near.get(each, 0) for each in spent) > 0 and spent != spared
        if is_nearer and (share_kept < _HEMMED or not spent.isdisjoint(beside)):
            return MoveFact(FactKind.TAKES_THE_ROOM, self._terrain, squares=lit)
        return None

    def _shuts_out(self) -> Iterator[MoveFact]:
        def doors(after: Kingdom) -> frozenset[Square]:
            return room_beside(after, [CASTLE, *(s for e in regions_of(after, self._terrain) for s in e.squares)])

        good, bad = self._pair.both(doors)
        if good and not bad:
            yield MoveFact(FactKind.SHUTS_OUT, self._terrain, squares=self._pair.lit(good))
