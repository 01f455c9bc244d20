"""Tracks which squares a domino's placement preview covers, as the mouse and the keys move it."""

import math
from collections.abc import Sequence

from game.rules import CASTLE, Bounds, Place, Square
from game.system.input_intents import Spot
from game.table.drawing.tile_images import turn_of


def centre(place: Place) -> Spot:
    return (place.a.x + place.b.x) / 2, (place.a.y + place.b.y) / 2


class Aim:
    """The placement, legal or not, that the player is pointing a domino at, with methods to move and rotate it."""

    def __init__(self, legal: Sequence[Place], room: Bounds, start: Place, *, turns_itself: bool) -> None:
        self.legal = sorted(legal, key=lambda place: (centre(place)[::-1], turn_of(place)))
        self.place = start
        self._room = room
        self._turns_itself = turns_itself
        self._turn = turn_of(start)  # The rotation that the player chose. Automatic rotation does not change it.
        self._spot = centre(start)

    def point(self, spot: Spot) -> None:
        """Moves the domino so that one half is on the square under the mouse.

        `spot` is the mouse's position, measured in squares from the castle.
        """
        room = self._room
        self._spot = min(room.right, max(room.left, spot[0])), min(room.bottom, max(room.top, spot[1]))
        square = Square(math.floor(self._spot[0] + 0.5), math.floor(self._spot[1] + 0.5))
        pairs = [(square, other) for other in square.neighbours() if room.holds(other)]
        places = [Place(*halves) for pair in pairs for halves in (pair, pair[::-1])]
        held = [place for place in places if turn_of(place) == self._turn]
        fitting = [place for place in (places if self._turns_itself else held) if place in self.legal]
        self.place = min(fitting or held or places, key=lambda place: self._effort(place, spot))

    def _effort(self, place: Place, spot: Spot) -> float:
        quarters = (turn_of(place) - self._turn) % 4
        return math.dist(centre(place), spot) + (0, 0.45, 0.02, 0.46)[quarters]

    def turn(self, quarters: int, *, about_pointer: bool) -> None:
        """Rotates the domino by `quarters` quarter turns, and stops it from rotating by itself to fit from then on.

        It pivots on the square under the mouse if `about_pointer`, and otherwise on its first half.
        """
        self._turns_itself = False
        self._turn = (turn_of(self.place) + quarters) % 4
        if about_pointer:
            self.point(self._spot)
        else:
            self._put(self.place.a)

    def move(self, dx: int, dy: int) -> None:
        place = self.place
        if turn_of(place) != self._turn and turn_of(place) % 2 == self._turn % 2:
            place = Place(place.b, place.a)
        self._turn = turn_of(place)
        self._put(Square(place.a.x + dx, place.a.y + dy))
        flipped = Place(self.place.b, self.place.a)
        if self._turns_itself and self.place not in self.legal and flipped in self.legal:
            self.place = flipped

    def step(self, steps: int) -> None:
        """Moves the domino `steps` places along the list of legal placements, ordered top to bottom and left to right.

        If its current placement is illegal, it moves to the nearest legal one instead.
        """
        if self.place in self.legal:
            self.go_to(self.legal[(self.legal.index(self.place) + steps) % len(self.legal)])
        else:
            self.go_to(min(self.legal, key=lambda place: math.dist(centre(place), centre(self.place))))

    def go_to(self, place: Place) -> None:
        self.place, self._turn, self._spot = place, turn_of(place), centre(place)

    def _put(self, a: Square) -> None:
        room, (dx, dy) = self._room, CASTLE.neighbours()[self._turn]
        x = min(room.right - max(0, dx), max(room.left - min(0, dx), a.x))
        y = min(room.bottom - max(0, dy), max(room.top - min(0, dy), a.y))
        self.go_to(Place(Square(x, y), Square(x + dx, y + dy)))
