"""Finds facts about the shape that each of two placements gives the kingdom, whatever the terrains."""

from collections.abc import Iterator

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import room_beside, usable_beside
from game.coach.explaining.move_pair import Comparison
from game.rules import CASTLE

_SNUG = 2  # The most free squares beside a domino in a nook.
_EARLY = 3  # The fewest dominoes still to place, for the shape to matter much.


def nook_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the better move fills a tight spot, while the worse uses up open ground."""
    snug, open_ = pair.both(
        lambda after: usable_beside(after, after.faces.keys() - pair.kingdom.faces.keys(), pair.castle_goal)
    )
    if pair.turns_left > 1 and len(snug) <= _SNUG and len(open_) > len(snug) + 1:
        yield MoveFact(FactKind.NOOK, squares=pair.lit(open_))


def compact_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the better move lies along the kingdom, while the worse sticks out of it."""
    old = {CASTLE, *pair.kingdom.faces}
    good, bad = pair.both(lambda after: sum(e in old for new in after.faces.keys() - old for e in new.neighbours()))
    small, large = pair.both(lambda after: after.bounds.width * after.bounds.height)
    if pair.turns_left > 1 and len(old) > 1 and good > bad and small < large:
        yield MoveFact(FactKind.COMPACT)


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
