"""Chooses the position and scale of a kingdom within its mat, so that the view changes as seldom as it can."""

from functools import lru_cache

from pygame import FRect

from game.rules import Bounds, Kingdom
from game.table.layout.kingdom_grid import THICKNESS, Grid

Room = tuple[float, ...]  # A rectangle's x, y, width and height, since a rectangle cannot be a cache's key.


@lru_cache(maxsize=256)
def builders_view(kingdom: Kingdom, room: Room, scale: float) -> Grid:
    """Returns a view that shows every square that the kingdom's next domino could cover.

    It is the view from before the last domino, if that will do. Otherwise it slides, and zooms out only if it must.
    A kingdom that has reached its full width and height fills the room from then on. The view depends on the kingdom
    alone, so that an undo, a replay and a reopened game all show what the player saw.
    """
    rect, needed = FRect(room), kingdom.next_reach
    if not kingdom.land:
        return Grid.showing(needed, rect, scale)
    before = builders_view(Kingdom(kingdom.size, kingdom.land[:-2]), room, scale)
    shown = before.around(needed)
    shown.height += THICKNESS * before.cell
    is_in_sight = rect.inflate(1, 1).contains(shown)  # The slack is for rounding to whole pixels.
    if kingdom.reach == kingdom.bounds:
        return Grid.showing(needed, rect, scale)
    return before if is_in_sight else Grid.showing(needed, rect, scale, largest=before.cell)


def widest_cell(size: int, room: FRect, scale: float) -> float:
    """Returns the size of a square in the widest view that a builder of a kingdom `size` squares across can need."""
    side = size + 2  # `Kingdom.next_reach` is widest when the kingdom is two squares short of its full size.
    return Grid.showing(Bounds(1, 1, side, side), room, scale).cell
