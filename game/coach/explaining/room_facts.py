"""Finds facts about the room that each of two placements leaves a region to grow into."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import (
    can_all_be_covered,
    crowns_of,
    ground_beyond,
    keeps_goal,
    regions_of,
    room_beside,
    squares_of,
    touched,
    usable_beside,
)
from game.coach.explaining.move_pair import Comparison, numbers_of
from game.rules import Kingdom, Region, Square, Terrain

_LIKELY = 0.5  # The fewest squares or crowns to be expected, for a reason that relies on getting more.
_DEAD_END = 4  # The most empty squares in a dead end.
_SHORT = 3  # The most squares in a path between two regions that a player could hope to fill.
_TIME_TO_JOIN = 3  # The fewest dominoes still to place, for a path between two regions to matter.
_KEPT = 0.75  # The most of its free squares that a region may keep, to count as short of room.


def can_come(pair: Comparison, terrain: Terrain, *, crowned: bool = False) -> bool:
    """Whether the mover is likely to be offered another square of a terrain or, if `crowned`, another crown of it."""
    return (
        pair.turns_left > 0 and pair.supply(partial(crowns_of if crowned else squares_of, terrain=terrain)) >= _LIKELY
    )


def walled_in(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    for good, bad in _versions(pair, terrain):
        if usable_beside(pair.good, good.squares, pair.castle_goal) and not room_beside(pair.bad, bad.squares):
            fact = MoveFact(FactKind.WALLS_IN, terrain, crowns=bad.crowns, squares=pair.lit(bad.squares))
            yield with_its_crown(pair, fact, terrain)


def less_room(pair: Comparison, terrain: Terrain, kept: float = _KEPT) -> Iterator[MoveFact]:
    """Yields a fact for each region that the worse move leaves with no more than the share `kept` of its room."""
    for good, bad in _versions(pair, terrain):
        most = usable_beside(pair.good, good.squares, pair.castle_goal)
        least = usable_beside(pair.bad, bad.squares, pair.castle_goal)
        # A square that the region has grown into is not one that it has lost.
        is_fair = good.crowns >= bad.crowns and len(good.squares) >= len(bad.squares)
        if not (is_fair and 0 < len(least) < len(most) and can_all_be_covered(pair.good, most, pair.castle_goal)):
            continue
        fact = MoveFact(FactKind.OPEN_SIDES, terrain, 0, bad.crowns, len(most), len(least), squares=pair.lit(most))
        fact = _with_its_cause(pair, with_its_crown(pair, fact, terrain), good, bad)
        wide, narrow = room_beside(pair.good, good.squares), room_beside(pair.bad, bad.squares)
        if pair.castle_goal and (wide, narrow) != (most, least):
            fact = replace(fact, spared=(pair.castle_goal.key,))
        is_visible = len(narrow) < len(wide) or fact.why is FactKind.AT_THE_EDGE
        if is_visible and len(least) <= kept * len(most):
            yield fact


def dead_end(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields a fact if a crowned region opens only onto a few empty squares after the worse move."""
    for good, bad in _versions(pair, terrain):
        wide, narrow = ground_beyond(pair.good, good.squares, pair.castle_goal), ground_beyond(pair.bad, bad.squares)
        if good.crowns >= bad.crowns > 0 and 0 < len(narrow) <= min(_DEAD_END, len(wide) / 2):
            yield MoveFact(FactKind.DEAD_END, terrain, crowns=bad.crowns, worse=len(narrow), squares=pair.lit(narrow))


def cut_path(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields a fact if the worse move puts other land on the only short path between two crowned regions."""
    if pair.turns_left < _TIME_TO_JOIN or not can_come(pair, terrain):
        return
    for ends in combinations((each for each in regions_of(pair.kingdom, terrain) if not each.has_skull), 2):
        good, bad = pair.both(partial(_short_path, ends=ends))
        taken = {pair.bad.faces[square].terrain for square in good if square in pair.bad.faces}
        is_joined = any(all(end.squares <= each.squares for end in ends) for each in regions_of(pair.bad, terrain))
        is_usable = all(keeps_goal(pair.good, square, pair.castle_goal) for square in good)
        if taken and is_usable and terrain not in taken and not (bad or is_joined) and all(end.crowns for end in ends):
            yield MoveFact(FactKind.CUTS_THE_PATH, terrain, better=len(good), squares=pair.lit(good))


def filled_link(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields a fact if the worse move puts other land on a square that could join two regions, with a crown."""
    good, bad = pair.both(partial(regions_of, terrain=terrain))
    if not can_come(pair, terrain) or len(bad) < len(good):
        return
    for square in sorted(usable_beside(pair.good, pair.good.faces, pair.castle_goal) & pair.bad.faces.keys()):
        ends, blocker = touched(good, [square]), pair.bad.faces[square].terrain
        has_crown = any(each.crowns for each in ends) or crowns_of(pair.coming, terrain)
        if len(ends) > 1 and has_crown and blocker is not terrain and not any(each.has_skull for each in ends):
            yield MoveFact(FactKind.FILLS_A_LINK, terrain, terrains=(blocker,), squares=pair.lit([square]))


def _short_path(kingdom: Kingdom, ends: tuple[Region, Region]) -> tuple[Square, ...]:
    """Returns the fewest free squares that would join two regions as they now are, or none if it would take many."""
    start, goal = (
        room_beside(kingdom, next(e.squares for e in regions_of(kingdom, end.terrain) if e.squares >= end.squares))
        for end in ends
    )
    paths: list[tuple[Square, ...]] = [(square,) for square in sorted(start)]
    for path in paths:
        if path[-1] in goal:
            return path
        if len(path) < _SHORT:
            paths += [(*path, square) for square in sorted(room_beside(kingdom, path[-1:]))]
    return ()


def with_its_crown(pair: Comparison, fact: MoveFact, terrain: Terrain) -> MoveFact:
    """Returns a fact about a crownless region with the mover's next domino that has a crown for it, if there is one."""
    coming = [each for each in pair.coming if crowns_of([each], terrain) and not fact.crowns]
    return replace(fact, dominoes=numbers_of(coming[:1]))


def _with_its_cause(pair: Comparison, fact: MoveFact, good: Region, bad: Region) -> MoveFact:
    """Returns a fact about a region's room that also names what took it, if that is other land or the size limit."""
    taken = usable_beside(pair.good, good.squares & bad.squares, pair.castle_goal) & pair.bad.faces.keys()
    if taken and bad.squares.issubset(pair.kingdom.faces):
        blocker = pair.bad.faces[min(taken)].terrain
        return replace(fact, why=FactKind.BLOCKS, terrains=(blocker,), squares=pair.lit(bad.squares))
    more = _sides_at_the_limit(pair, pair.bad, bad) - _sides_at_the_limit(pair, pair.good, good)
    if more >= fact.better - fact.worse:
        return replace(fact, why=FactKind.AT_THE_EDGE)
    return fact


def _sides_at_the_limit(pair: Comparison, kingdom: Kingdom, region: Region) -> int:
    beside = (other for square in region.squares for other in square.neighbours())
    return sum(not (kingdom.reach.holds(e) and keeps_goal(kingdom, e, pair.castle_goal)) for e in beside)


def _versions(pair: Comparison, terrain: Terrain) -> Iterator[tuple[Region, Region]]:
    """Yields each region that has a crown, or gets one from a coming domino, as it is after each move."""
    if not can_come(pair, terrain):
        return
    is_crown_coming, old = crowns_of(pair.coming, terrain) > 0, pair.kingdom.faces.keys()

    def promising(after: Kingdom) -> list[Region]:
        own = [each for each in regions_of(after, terrain) if not each.has_skull]
        kept = (each for each in own if each.crowns or (is_crown_coming and (len(each.squares) > 1 or len(own) == 1)))
        return sorted(kept, key=lambda each: (each.crowns, len(each.squares)), reverse=True)

    for good in promising(pair.good):
        same = good.squares.intersection(old)
        alike = (
            each for each in promising(pair.bad) if (each.squares & same if same else each.squares.isdisjoint(old))
        )
        if bad := next(alike, None):
            yield good, bad
