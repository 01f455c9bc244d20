"""Converts between a kingdom's squares and positions on screen."""

import math
from typing import NamedTuple

from pygame import FRect

from game.rules import Bounds, Place, Square
from game.system.input_intents import Spot
from game.ui.tween import mix, mix_spots

THICKNESS = 0.06  # A domino's visible edge, as a fraction of a square.
SMALL_SQUARE = 52  # In layout units. Crowns are drawn larger on any square that is smaller than this.


class Grid(NamedTuple):
    """The position and scale of a kingdom on screen. It converts between squares and screen coordinates."""

    castle: Spot  # The top left corner of the castle's square.
    cell: float

    @classmethod
    def showing(cls, bounds: Bounds, room: FRect, scale: float, least: int = 1, largest: float = math.inf) -> "Grid":
        """Returns the position and largest scale that centre the block of squares `bounds` in the rectangle `room`.

        There is space for at least `least` squares each way, and no square is larger than `largest`. `scale` is the
        pixels per layout unit, and is used to align the squares to whole pixels, so that nothing blurs.
        """
        cell = min(room.width / max(bounds.width, least), room.height / (max(bounds.height, least) + THICKNESS))
        cell = min(largest, max(2, math.floor(cell * scale)) / scale)
        x = room.centerx - (bounds.left + bounds.width / 2) * cell
        y = room.centery - (bounds.top + (bounds.height + THICKNESS) / 2) * cell
        return cls((round(x * scale) / scale, round(y * scale) / scale), cell)

    @property
    def is_small(self) -> bool:
        return self.cell < SMALL_SQUARE

    def rect(self, square: Square) -> FRect:
        return FRect(self.castle[0] + square.x * self.cell, self.castle[1] + square.y * self.cell, self.cell, self.cell)

    def around(self, bounds: Bounds) -> FRect:
        return self.rect(Square(bounds.left, bounds.top)).union(self.rect(Square(bounds.right, bounds.bottom)))

    def under(self, place: Place) -> FRect:
        return self.rect(place.a).union(self.rect(place.b))

    def spot(self, at: Spot) -> Spot:
        """Converts a point on screen to kingdom coordinates, in which whole numbers are the centres of squares."""
        return (at[0] - self.castle[0]) / self.cell - 0.5, (at[1] - self.castle[1]) / self.cell - 0.5

    def point(self, spot: Spot) -> Spot:
        return self.castle[0] + (spot[0] + 0.5) * self.cell, self.castle[1] + (spot[1] + 0.5) * self.cell

    def square(self, at: Spot) -> Square:
        x, y = self.spot(at)
        return Square(math.floor(x + 0.5), math.floor(y + 0.5))

    def towards(self, other: "Grid", t: float) -> "Grid":
        return Grid(mix_spots(self.castle, other.castle, t), mix(self.cell, other.cell, t))
