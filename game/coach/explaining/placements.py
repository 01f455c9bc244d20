"""The facts that set two placements apart, the most telling first."""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.explaining.comparison import Comparison, tells
from game.coach.explaining.facts import Fact, Why
from game.coach.explaining.measures import (
    Goal,
    Offer,
    Subject,
    best_offer,
    can_keep,
    crowns_of,
    halves_of,
    joining_gain,
    pockets,
    points_in,
    regions_of,
    room_beside,
    squares_of,
    touched,
)
from game.rules import CASTLE, Kingdom, Move, Place, Region, Square, Terrain

_PROSPECTS = (
    0,
    0.5,
    0.75,
    0.88,
    0.95,
    1,
)  # The share of its growth that a region keeps, by the free squares beside it.
_TIGHT, _ROOMY = 0.25, 0.1  # Losses of prospects that come before other facts, and after them.
_MORE_DISCARDS = 0.15  # A game.


def _about(subject: Subject, fact: Fact) -> Fact:
    return replace(fact, terrain=subject) if isinstance(subject, Terrain) else replace(fact, goals=(subject.key,))


def terrain_facts(pair: Comparison, terrain: Terrain, part: float) -> Iterator[Fact]:
    now, following = list(_scores_now(pair, terrain)), list(places_for(pair, terrain))
    yield from (fact for fact in [*now, *following] if tells(fact.better - fact.worse, part))
    yield from _room(pair, terrain, _TIGHT)
    yield from _link(pair, terrain)
    yield from now
    yield from _one_piece(pair, terrain)
    yield from _room(pair, terrain, _ROOMY)
    yield from following
    yield from _chances(pair, terrain)


def _joined(pair: Comparison, move: Move, terrain: Terrain) -> list[Region]:
    domino = pair.position.in_hand
    halves = halves_of(domino, move, terrain) if domino and isinstance(move, Place) else []
    return touched(regions_of(pair.kingdom, terrain), halves)


def _scores_now(pair: Comparison, terrain: Terrain) -> Iterator[Fact]:
    better, worse = pair.both(lambda after: points_in(after, terrain) - points_in(pair.kingdom, terrain))
    if better > worse:
        joined = _joined(pair, pair.better, terrain)
        why = Why.JOINS if len(joined) > max(1, len(_joined(pair, pair.worse, terrain))) else Why.SCORES
        yield Fact(why, better, worse, len(joined), terrain=terrain, squares=pair.lit(*(e.squares for e in joined)))


def places_for(pair: Comparison, subject: Subject) -> Iterator[Fact]:
    """For a domino that the mover holds or means to pick, where that leaves the better move ahead in the subject."""
    lead = points_in(pair.good, subject) - points_in(pair.bad, subject)
    found = []
    for domino in (*pair.held, *pair.picked(0)):
        good, bad = best_offer(pair.good, domino, subject), best_offer(pair.bad, domino, subject)
        if good.points > bad.points >= 0 and lead + good.points > bad.points:
            why = Why.PLACE_FOR if bad.squares else Why.NO_FIT
            found.append(Fact(why, good.points, bad.points, dominoes=(domino.number,), squares=pair.lit(good.squares)))
    return (_about(subject, fact) for fact in sorted(found, key=lambda fact: fact.worse - fact.better))


def _room(pair: Comparison, terrain: Terrain, least: float) -> Iterator[Fact]:
    """Of the region that has most to hope for."""
    squares, crowns = squares_of(pair.to_come, terrain), crowns_of(pair.to_come, terrain)

    def hope(region: Region) -> int:
        return region.crowns * squares + len(region.squares) * crowns

    good = max((e for e in regions_of(pair.good, terrain) if room_beside(pair.good, e.squares)), key=hope, default=None)
    if good is None or not hope(good):
        return
    old = good.squares.intersection(pair.kingdom.faces)
    same = old or pair.bad.faces.keys() - pair.kingdom.faces.keys()
    bad = max((each for each in regions_of(pair.bad, terrain) if each.squares & same), key=hope, default=None)
    if bad is None:
        return
    open_, shut = room_beside(pair.good, good.squares), room_beside(pair.bad, bad.squares)
    kept, left = (_PROSPECTS[min(len(room), len(_PROSPECTS) - 1)] for room in (open_, shut))
    if kept - left >= least:
        supply = (squares, 0) if good.crowns else (0, crowns)
        yield Fact(Why.ROOM, len(open_), len(shut), *supply, terrain, squares=pair.lit(old, open_))


def _best_square(kingdom: Kingdom, terrain: Terrain) -> Offer:
    own = regions_of(kingdom, terrain)
    room = sorted(room_beside(kingdom, (square for region in own for square in region.squares)))
    offers = (Offer(joining_gain(touched(own, [square]), 1, 0), frozenset([square])) for square in room)
    return max(offers, key=lambda offer: offer.points, default=Offer(0, frozenset()))


def _link(pair: Comparison, terrain: Terrain) -> Iterator[Fact]:
    good, bad = pair.both(lambda after: _best_square(after, terrain))
    joined = touched(regions_of(pair.good, terrain), good.squares)
    lead = points_in(pair.good, terrain) + good.points - points_in(pair.bad, terrain) - bad.points
    if len(joined) > 1 and min(lead, good.points - bad.points) > 0 and squares_of(pair.to_come, terrain):
        lit = pair.lit(good.squares, *(region.squares.intersection(pair.kingdom.faces) for region in joined))
        yield Fact(Why.LINK, good.points, bad.points, terrain=terrain, squares=lit)


def _one_piece(pair: Comparison, terrain: Terrain) -> Iterator[Fact]:
    def largest(after: Kingdom) -> frozenset[Square]:
        growing = (each.squares for each in regions_of(after, terrain) if room_beside(after, each.squares))
        return max(growing, key=len, default=frozenset())

    good, bad = pair.both(largest)
    if len(good) > len(bad) > 0 and (crowns := crowns_of(pair.to_come, terrain)):
        lit = pair.lit(good.intersection(pair.kingdom.faces))
        yield Fact(Why.ONE_PIECE, len(good), len(bad), crowns=crowns, terrain=terrain, squares=lit)


def _chances(pair: Comparison, terrain: Terrain) -> Iterator[Fact]:
    own = [domino for domino in pair.to_come if squares_of([domino], terrain)]
    better, worse = pair.both(lambda after: sum(best_offer(after, domino, terrain).points > 0 for domino in own))
    if better > worse:
        lit = pair.lit(*(region.squares for region in regions_of(pair.kingdom, terrain)))
        yield Fact(Why.CHANCES, better, worse, len(own), terrain=terrain, squares=lit)


def shape_facts(pair: Comparison) -> Iterator[Fact]:
    """Why more is discarded after the worse move, if it is. That costs points in any terrain."""
    if -pair.gained(lambda game: game.discards) < _MORE_DISCARDS:
        return
    if len(pair.bad.holes) > len(pair.good.holes) and pair.turns_left:
        lit = pair.lit(pair.bad.holes - pair.good.holes)
        yield Fact(Why.HOLES, len(pair.good.holes), len(pair.bad.holes), squares=lit)
    for domino in (*pair.held, *pair.picked(0)):
        if (places := pair.good.placements(domino)) and not pair.bad.placements(domino):
            yield Fact(Why.NO_FIT, dominoes=(domino.number,), squares=pair.lit((places[0].a, places[0].b)))
    yield from room_to_lay(pair, None)


def room_to_lay(pair: Comparison, goal: Goal | None) -> Iterator[Fact]:
    """What makes the dominoes to come easier to lay, without losing a goal if there is one."""
    if not pair.turns_left:
        return
    goals = (goal.key,) if goal else ()

    def fitting(after: Kingdom) -> int:
        if goal is None:
            return sum(bool(after.placements(domino)) for domino in pair.to_come)
        return sum(can_keep(goal, after, pair.discards, [each], is_last=pair.turns_left == 1) for each in pair.to_come)

    better, worse = pair.both(fitting)
    fits = [Fact(Why.FITS, better, worse, len(pair.to_come), goals=goals)] if better > worse else []
    if better - worse > len(pair.to_come) // 8:
        yield from fits
    good, bad = pair.both(lambda after: room_beside(after, [CASTLE]))
    if len(good) > len(bad):
        yield Fact(Why.CASTLE_SIDES, len(good), len(bad), goals=goals, squares=pair.lit(good))
    whole, cut = pair.both(pockets)
    if len(cut) > len(whole) > 0 and pair.good.frame == pair.bad.frame:
        yield Fact(
            Why.POCKETS, len(whole), len(cut), goals=goals, squares=pair.lit(min(cut, key=lambda e: (len(e), min(e))))
        )
    yield from fits
