"""Finds the spot that only the better of two placements keeps for a domino that is already on the table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import regions_of, touched
from game.coach.explaining.move_pair import Comparison
from game.coach.explaining.points_facts import matched
from game.coach.explaining.sensible_play import best_outcome
from game.rules import Domino, Kingdom, Place, Terrain
from game.rules.scoring import points_gained

_NEARLY = 1  # A spot is worth naming only if it scores within so many points of the domino's best one.


def kept_spots(pair: Comparison) -> Iterator[MoveFact]:
    """Yields the spots for the dominoes that the mover has or should pick, where the worse move leaves none as good."""
    for domino in pair.coming:
        yield from _only_spot(pair, domino)
    for first, second in permutations(pair.coming, 2):
        yield from _contested_spot(pair, first, second)


def spots_on_offer(pair: Comparison) -> Iterator[MoveFact]:
    """Yields the same for the other dominoes that the mover could pick."""
    free = [slot.domino for slot in pair.position.next_row if slot.seat is None and pair.picks_left]
    for domino in (each for each in free if each not in pair.coming):
        yield from _only_spot(pair, domino)


def extra_spots(pair: Comparison, *, only_the_best: bool) -> Iterator[MoveFact]:
    """Yields a spot where a coming domino matches on both halves, if the worse move leaves it fewer such spots."""
    for domino in pair.coming:
        good, bad = (
            [each for each in _matching(after, domino) if _keeps_the_bonuses(pair, after, domino, each)]
            for after in (pair.good, pair.bad)
        )
        lost = [each for each in good if each not in _matching(pair.bad, domino) and len(good) > len(bad)]
        for place in _worthwhile(pair, domino, lost) if only_the_best else lost:
            covered = {place.a, place.b} & pair.bad.faces.keys()
            yield replace(_fact(pair, FactKind.EXTRA_SPOT, domino, place), worse=len(covered))


def _only_spot(pair: Comparison, domino: Domino) -> Iterator[MoveFact]:
    if not _matching(pair.bad, domino):
        for place in _worthwhile(pair, domino, _matching(pair.good, domino)):
            yield _fact(pair, FactKind.MATCHES_NEXT, domino, place)
    for terrain in dict.fromkeys((domino.a.terrain, domino.b.terrain)):
        good, bad = (regions_of(each, terrain) for each in (pair.good, pair.bad))
        # With fewer regions after the worse move, that move has made the join already.
        if len(bad) >= len(good) and not _joining(pair.bad, domino, terrain):
            for place in _worthwhile(pair, domino, _joining(pair.good, domino, terrain)):
                after = regions_of(pair.good.with_domino(domino, place), terrain)
                if any(each.crowns and each.squares & {place.a, place.b} for each in after):
                    yield replace(_fact(pair, FactKind.JOINS_NEXT, domino, place), terrain=terrain)


def _joining(kingdom: Kingdom, domino: Domino, terrain: Terrain) -> list[Place]:
    """Returns the places where a domino joins two regions of a terrain."""
    own = regions_of(kingdom, terrain)

    def joins(place: Place) -> bool:
        halves = ((place.a, domino.a), (place.b, domino.b))
        return len(touched(own, [square for square, face in halves if face.terrain is terrain])) > 1

    return list(filter(joins, kingdom.placements(domino)))


def _contested_spot(pair: Comparison, domino: Domino, other: Domino) -> Iterator[MoveFact]:
    """Yields a fact if two dominoes need the same squares after the worse move, and not after the better."""
    own, theirs = _matching(pair.bad, domino), _matching(pair.bad, other)
    if own and theirs and all(_overlap(one, another) for one in own for another in theirs):
        kept = _matching(pair.good, other)
        apart = [
            one for one in _matching(pair.good, domino) if one not in own and not all(_overlap(one, e) for e in kept)
        ]
        for place in (each for each in apart if _keeps_the_bonuses(pair, pair.good, domino, each)):
            yield replace(_fact(pair, FactKind.SECOND_SPOT, domino, place), others=(other.number,))


def _overlap(one: Place, other: Place) -> bool:
    return not {one.a, one.b}.isdisjoint((other.a, other.b))


def _matching(kingdom: Kingdom, domino: Domino) -> list[Place]:
    """Returns the places where a domino of two terrains matches on both halves."""
    places = kingdom.placements(domino) if domino.a.terrain is not domino.b.terrain else ()
    return [each for each in places if len(matched(kingdom, domino, each)) == 2]


def _worthwhile(pair: Comparison, domino: Domino, places: list[Place]) -> list[Place]:
    """Returns those of a domino's places after the better move that a player would use, the highest scoring first."""
    if not places:
        return []
    least = max(pair.both(lambda after: best_outcome(after, [domino], pair.stakes).points)) - _NEARLY
    gains = {each: points_gained(pair.good, pair.good.with_domino(domino, each), pair.stakes.quests) for each in places}
    usable = (each for each in places if gains[each] >= least and _keeps_the_bonuses(pair, pair.good, domino, each))
    return sorted(usable, key=lambda each: -gains[each])


def _keeps_the_bonuses(pair: Comparison, kingdom: Kingdom, domino: Domino, place: Place) -> bool:
    """Whether a place loses no bonus, and builds no region that lies under a skull."""
    after = kingdom.with_domino(domino, place)
    alive = (each for each in pair.stakes.bonuses if each.is_possible(kingdom, pair.discards))
    has_skull = any(each.has_skull for half in matched(kingdom, domino, place) for each in half)
    return not has_skull and all(each.is_possible(after, pair.discards) for each in alive)


def _fact(pair: Comparison, why: FactKind, domino: Domino, place: Place) -> MoveFact:
    return MoveFact(
        why,
        terrains=(domino.a.terrain, domino.b.terrain),
        is_certain=domino in pair.held,
        dominoes=(domino.number,),
        squares=pair.lit((place.a, place.b)),
    )
