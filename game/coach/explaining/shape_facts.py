"""Finds facts about the shape that each of two placements gives the kingdom, whatever the terrains."""

from collections.abc import Iterator
from functools import partial

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import ground_beyond, regions_of, room_beside, touched, usable_beside
from game.coach.explaining.move_pair import Comparison
from game.coach.explaining.room_facts import can_come
from game.rules import CASTLE, Kingdom, Square, Terrain

_SNUG = 2  # The most free squares beside a domino in a nook.
_POCKET = 4  # The most squares in a pocket.
_EARLY = 3  # The fewest dominoes still to place, for the shape to matter much.


def nook_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the better move fills a tight spot, while the worse uses up open ground."""
    snug, open_ = pair.both(
        lambda after: usable_beside(after, after.faces.keys() - pair.kingdom.faces.keys(), pair.castle_goal)
    )
    if pair.turns_left > 1 and len(snug) <= _SNUG and len(open_) > len(snug) + 1:
        yield MoveFact(FactKind.NOOK, squares=pair.lit(open_))


def pocket_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the worse move seals off a few empty squares, and the better seals off none so few."""

    def sealed(after: Kingdom) -> set[frozenset[Square]]:
        border = usable_beside(after, [CASTLE, *after.faces], pair.castle_goal)
        return {ground_beyond(after, [square], pair.castle_goal) | {square} for square in border}

    good, bad = pair.both(sealed)
    for pocket in sorted(bad - good, key=lambda each: (len(each), min(each))) if pair.turns_left > 1 else ():
        fewer, more = (sum(len(each) <= len(pocket) for each in side) for side in (good, bad))
        if 1 < len(pocket) <= _POCKET and more > fewer and any(pocket < each for each in good):
            spared = (pair.castle_goal.key,) if pair.castle_goal and room_beside(pair.bad, pocket) - pocket else ()
            yield MoveFact(FactKind.POCKET, worse=len(pocket), squares=pair.lit(pocket), spared=spared)


def notch_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the worse move leaves only one way to cover a square that would join two crowned regions."""
    for square in sorted(frozenset.intersection(*pair.both(lambda after: room_beside(after, pair.kingdom.faces)))):
        good, bad = pair.both(partial(usable_beside, squares=[square], goal=pair.castle_goal))
        for terrain in Terrain if len(good) > len(bad) == len(room_beside(pair.bad, [square])) == 1 else ():
            ends = touched(regions_of(pair.kingdom, terrain), [square])
            is_rich = any(each.crowns for each in ends) and not any(each.has_skull for each in ends)
            if len(touched(regions_of(pair.bad, terrain), [square])) > 1 and is_rich and can_come(pair, terrain):
                yield MoveFact(FactKind.NOTCH, terrain, squares=pair.lit([square]))


def stretch_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if only the worse move uses up the kingdom's width or height, while it is still free to shift."""
    if pair.turns_left < _EARLY or pair.castle_goal:
        return
    (good, bad), size = pair.both(lambda after: after.bounds), pair.kingdom.size
    lost = room_beside(pair.good, pair.kingdom.faces) - set(pair.bad.reach.squares())
    if lost and good.width < bad.width == size:
        yield MoveFact(FactKind.FULL_WIDTH, squares=pair.lit(lost))
    elif lost and good.height < bad.height == size:
        yield MoveFact(FactKind.FULL_HEIGHT, squares=pair.lit(lost))
