"""Finds facts that explain why one placement of a domino is better than another, the most relevant first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import (
    Goal,
    Offer,
    Subject,
    best_offer,
    can_keep,
    crowns_of,
    dead_ends,
    halves_of,
    joining_gain,
    pockets,
    points_in,
    regions_of,
    room_beside,
    squares_of,
    touched,
)
from game.coach.explaining.move_pair import Comparison, is_significant
from game.coach.explaining.region_growth_room import RoomToGrow, tucked_in
from game.rules import CASTLE, Domino, Kingdom, Move, Place, Region, Square, Terrain
from game.rules.bonuses import HARMONY

_TIGHT, _ROOMY = 0.25, 0.1  # Shares of a region's growth lost: enough to mention first, and to mention later.
_MORE_DISCARDS = 0.15  # Extra discards per game that are worth mentioning.
_AWKWARD = 0.6  # A dead end is awkward below this share of the dominoes that fit the better move's tightest one.


def _about(subject: Subject, fact: MoveFact) -> MoveFact:
    return replace(fact, terrain=subject) if isinstance(subject, Terrain) else replace(fact, goals=(subject.key,))


def terrain_facts(pair: Comparison, terrain: Terrain, part: float) -> Iterator[MoveFact]:
    """Yields reasons why the better of two placements scores more in a terrain, the most relevant first.

    `part` is the difference in points that needs explaining.
    """
    growth = RoomToGrow(pair, terrain)
    now, following = list(_scores_now(pair, terrain)), list(places_for(pair, terrain))
    yield from (fact for fact in [*now, *following] if is_significant(fact.better - fact.worse, part))
    yield from growth.hemmed_in(_TIGHT)
    yield from _link(pair, terrain)
    yield from (fact for fact in now if fact.why is not FactKind.SCORES and fact.better - fact.worse > 1)
    yield from growth.split_up()
    yield from growth.hemmed_in(_ROOMY)
    yield from growth.stretched()
    yield from growth.cramped(2)
    yield from now
    yield from _one_piece(pair, terrain)
    yield from following
    yield from growth.no_fresh_start()
    yield from growth.cramped(1)
    yield from chances(pair, terrain)
    yield from (fact for fact in places_in_case(pair, terrain) if fact.better - fact.worse > 1)


def minor_facts(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields small, long-term reasons why one placement beats another in a terrain, for when none is clearer."""
    growth = RoomToGrow(pair, terrain)
    yield from tucked_in(pair, terrain)
    yield from growth.cramped(1, share=0)
    yield from growth.crowded_castle()
    yield from places_in_case(pair, terrain)


def _joined(pair: Comparison, move: Move, terrain: Terrain) -> list[Region]:
    domino = pair.position.in_hand
    halves = halves_of(domino, move, terrain) if domino and isinstance(move, Place) else []
    return touched(regions_of(pair.kingdom, terrain), halves)


def _scores_now(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    better, worse = pair.both(lambda after: points_in(after, terrain) - points_in(pair.kingdom, terrain))
    if better > worse:
        joined, instead = _joined(pair, pair.better, terrain), _joined(pair, pair.worse, terrain)
        why = (
            FactKind.JOINS if len(joined) > max(1, len(instead)) else FactKind.SCORES if instead else FactKind.ATTACHES
        )
        yield MoveFact(why, better, worse, len(joined), terrain=terrain, squares=pair.lit(*(e.squares for e in joined)))


def places_for(pair: Comparison, subject: Subject) -> Iterator[MoveFact]:
    """Yields a reason for each of the player's next dominoes that could score more after the better of two placements.

    Those are the dominoes already picked or likely to be. Only points in `subject`, a terrain or quest, are counted.
    """
    return _places(pair, subject, (*pair.held, *pair.picked(0)), FactKind.PLACE_FOR)


def places_in_case(pair: Comparison, subject: Subject) -> Iterator[MoveFact]:
    """Yields a reason for each domino that the player might get, if it scores more after the better of two placements.

    Only points in `subject`, a terrain or quest, are counted.
    """
    kinds = {(each.a, each.b): each for each in _able_to_score(pair, subject)}
    return _places(pair, subject, kinds.values(), FactKind.PLACE_IN_CASE)


def _able_to_score(pair: Comparison, subject: Subject) -> list[Domino]:
    terrain = subject if isinstance(subject, Terrain) else subject.terrain
    return [domino for domino in pair.to_come if terrain and squares_of([domino], terrain)]


def _places(pair: Comparison, subject: Subject, dominoes: Iterable[Domino], why: FactKind) -> Iterator[MoveFact]:
    """Yields a reason of kind `why` for each of `dominoes` that could score more after the better of two placements.

    Only points in `subject`, a terrain or quest, are counted, and the largest difference comes first. A domino is left
    out unless placing it would leave the better placement ahead in `subject`.
    """
    lead, found = points_in(pair.good, subject) - points_in(pair.bad, subject), []
    for domino in dominoes:
        good, bad = best_offer(pair.good, domino, subject), best_offer(pair.bad, domino, subject)
        if good.points > bad.points >= 0 and lead + good.points > bad.points:
            fact = MoveFact(why, good.points, bad.points, dominoes=(domino.number,), squares=pair.lit(good.squares))
            found.append(replace(fact, why=FactKind.NO_FIT) if why is FactKind.PLACE_FOR and not bad.squares else fact)
    return (_about(subject, fact) for fact in sorted(found, key=lambda fact: fact.worse - fact.better))


def _best_square(kingdom: Kingdom, terrain: Terrain) -> Offer:
    own = regions_of(kingdom, terrain)
    room = sorted(room_beside(kingdom, (square for region in own for square in region.squares)))
    offers = (Offer(joining_gain(touched(own, [square]), 1, 0), frozenset([square])) for square in room)
    return max(offers, key=lambda offer: offer.points, default=Offer(0, frozenset()))


def _link(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    good, bad = pair.both(lambda after: _best_square(after, terrain))
    joined = touched(regions_of(pair.good, terrain), good.squares)
    lead = points_in(pair.good, terrain) + good.points - points_in(pair.bad, terrain) - bad.points
    if len(joined) > 1 and min(lead, good.points - bad.points) > 0 and squares_of(pair.to_come, terrain):
        lit = pair.lit(good.squares, *(region.squares.intersection(pair.kingdom.faces) for region in joined))
        yield MoveFact(FactKind.LINK, good.points, bad.points, terrain=terrain, squares=lit)


def _one_piece(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    def largest(after: Kingdom) -> frozenset[Square]:
        growing = (each.squares for each in regions_of(after, terrain) if room_beside(after, each.squares))
        return max(growing, key=len, default=frozenset())

    good, bad = pair.both(largest)
    if len(good) > len(bad) > 0 and (crowns := crowns_of(pair.to_come, terrain)):
        lit = pair.lit(good.intersection(pair.kingdom.faces))
        yield MoveFact(FactKind.ONE_PIECE, len(good), len(bad), crowns=crowns, terrain=terrain, squares=lit)


def chances(pair: Comparison, subject: Subject) -> Iterator[MoveFact]:
    """Yields a reason to prefer the better of two placements if it lets more of the remaining dominoes score.

    Only points in `subject`, a terrain or quest, are counted.
    """
    own = _able_to_score(pair, subject)
    good, bad = pair.both(
        lambda after: [each for domino in own if (each := best_offer(after, domino, subject)).points > 0]
    )
    if len(good) > len(bad):
        lit = pair.lit(*(offer.squares for offer in good))
        yield _about(subject, MoveFact(FactKind.CHANCES, len(good), len(bad), len(own), squares=lit))


def shape_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields reasons why the worse of two placements leads to more discards, if it does in simulated games."""
    if -pair.gained(lambda game: game.discards) < _MORE_DISCARDS:
        return
    if len(pair.bad.holes) > len(pair.good.holes) and pair.turns_left:
        lit = pair.lit(pair.bad.holes - pair.good.holes)
        yield MoveFact(FactKind.HOLES, len(pair.good.holes), len(pair.bad.holes), squares=lit)
    for domino in (*pair.held, *pair.picked(0)):
        if (places := pair.good.placements(domino)) and not pair.bad.placements(domino):
            yield MoveFact(FactKind.NO_FIT, dominoes=(domino.number,), squares=pair.lit((places[0].a, places[0].b)))
    yield from room_to_place(pair, None)


def room_to_place(pair: Comparison, goal: Goal | None) -> Iterator[MoveFact]:
    """Yields facts about why the remaining dominoes are easier to place after the better move.

    If `goal` is given, they must be placed without losing that bonus or quest.
    """
    if not pair.turns_left:
        return
    goals = (goal.key,) if goal else ()

    def fitting(after: Kingdom) -> int:
        if goal is None:
            return sum(bool(after.placements(domino)) for domino in pair.to_come)
        return sum(can_keep(goal, after, pair.discards, [each], is_last=pair.turns_left == 1) for each in pair.to_come)

    better, worse = pair.both(fitting)
    fits = [MoveFact(FactKind.FITS, better, worse, len(pair.to_come), goals=goals)] if better > worse else []
    if better - worse > len(pair.to_come) // 8:
        yield from fits
    good, bad = pair.both(lambda after: room_beside(after, [CASTLE]))
    if len(good) > len(bad):
        yield MoveFact(FactKind.CASTLE_SIDES, len(good), len(bad), goals=goals, squares=pair.lit(good - bad))
    if goal in (None, HARMONY):
        yield from _tight_gap(pair, goals)
    whole, cut = pair.both(pockets)
    if len(cut) > len(whole) > 0 and pair.good.frame == pair.bad.frame:
        yield MoveFact(FactKind.POCKETS, len(whole), len(cut), goals=goals, squares=pair.lit(*cut))
    yield from fits


def _tight_gap(pair: Comparison, goals: tuple[str, ...]) -> Iterator[MoveFact]:
    def tightest(after: Kingdom) -> tuple[int, tuple[Square, ...]]:
        def fits(domino: Domino, a: Square, b: Square) -> bool:
            return not (after.refusal(domino, Place(a, b)) and after.refusal(domino, Place(b, a)))

        gaps = ((sum(fits(domino, *gap) for domino in pair.to_come), gap) for gap in dead_ends(after))
        return min(gaps, default=(len(pair.to_come), ()))

    (better, _), (worse, gap) = pair.both(tightest)
    if worse < _AWKWARD * better:
        yield MoveFact(FactKind.TIGHT_GAP, better, worse, len(pair.to_come), goals=goals, squares=pair.lit(gap))
