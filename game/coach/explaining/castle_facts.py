"""Finds facts about the free sides of the castle, which are the only place for land that matches nothing."""

from collections.abc import Iterator

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import regions_of, room_beside, squares_of, usable_beside
from game.coach.explaining.move_pair import Comparison
from game.rules import CASTLE, Kingdom, Place, Square, Terrain

_EARLY = 2  # The fewest dominoes still to place, for the castle's sides to matter much.
_FEW_SIDES = 2


def start_facts(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields a fact if a terrain can connect only to the castle, and the worse move takes some of the room there."""
    is_open = any(pair.both(lambda after: any(room_beside(after, e.squares) for e in regions_of(after, terrain))))
    if is_open or not (sides := _used_sides(pair) or _hemmed_sides(pair)):
        return
    if len(room_beside(pair.bad, [CASTLE])) > _FEW_SIDES:
        return
    for domino in (each for each in pair.coming if squares_of([each], terrain)):
        good, bad = (_spots(after.placements(domino)) for after in (pair.good, pair.bad))
        if len(good) > len(bad) > 0 and all(not spot.isdisjoint(CASTLE.neighbours()) for spot in good | bad):
            yield MoveFact(FactKind.NEEDS_THE_CASTLE, dominoes=(domino.number,), squares=pair.lit(sides))
    yield from (fact for fact in side_facts(pair) if fact.why is FactKind.ALONGSIDE)
    yield MoveFact(FactKind.CASTLE_START if _used_sides(pair) else FactKind.HEMS_IN, terrain, squares=pair.lit(sides))


def side_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the worse move takes more of the room at the castle, whatever terrain may need it."""
    if pair.turns_left < _EARLY:
        return
    if sides := _used_sides(pair):
        yield MoveFact(FactKind.CASTLE_START, squares=pair.lit(sides))
    elif sides := _hemmed_sides(pair):
        good, bad = pair.both(lambda after: sorted(abs(e.x) + abs(e.y) for e in _new(pair, after)))
        is_straight = all(e.x * e.y == 0 for e in _new(pair, pair.good)) and good == bad == [1, 2]
        yield MoveFact(FactKind.ALONGSIDE if is_straight else FactKind.HEMS_IN, squares=pair.lit(sides))


def _spots(places: tuple[Place, ...]) -> set[frozenset[Square]]:
    return {frozenset((each.a, each.b)) for each in places}


def _new(pair: Comparison, after: Kingdom) -> set[Square]:
    return after.faces.keys() - pair.kingdom.faces.keys()


def _used_sides(pair: Comparison) -> frozenset[Square]:
    """Returns the side of the castle that the worse move covers, if the better move covers none."""
    good, bad = pair.both(lambda after: room_beside(after, [CASTLE]))
    is_spared = len(bad) < len(good) and _new(pair, pair.good).isdisjoint(CASTLE.neighbours())
    return good & _new(pair, pair.bad) if is_spared else frozenset()


def _hemmed_sides(pair: Comparison) -> frozenset[Square]:
    """Returns the free sides of the castle that the worse move lies next to, if it leaves fewer ways out from them."""
    good, bad = pair.both(
        lambda after: {e: len(usable_beside(after, [e], pair.castle_goal)) for e in room_beside(after, [CASTLE])}
    )
    if len(bad) > len(good) or sum(bad.values()) >= sum(good.values()):
        return frozenset()
    sides = room_beside(pair.good, [CASTLE]) | bad.keys()
    taken = _new(pair, pair.bad)
    return frozenset(e for e in sides - taken if taken.intersection(e.neighbours()) and bad.get(e, 0) < good.get(e, 4))
