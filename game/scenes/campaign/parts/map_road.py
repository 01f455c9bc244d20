"""The geometry of the campaign map: where the island lies in the window, and the road across it.

A "place" is a position along the road: 0 is the start, and each bend adds 1.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2

from game.system.input_intents import Spot
from game.ui.geometry import HEIGHT, WIDTH, Viewport

_MOST_STRETCH = 1.36  # The island stretches this much at most. Beyond that, the window shows more sea.
_HOME = (118, 206)
STRETCHES: dict[str, tuple[Spot, ...]] = {  # The bends of each province's road, in the units of `land.svg`.
    "meadows": ((228, 228), (328, 305), (222, 378), (108, 456), (196, 556), (326, 594)),
    "lakes": ((492, 598), (640, 552), (565, 440), (466, 326), (520, 204), (654, 172)),
    "woods": ((790, 180), (892, 266), (796, 346), (778, 470), (858, 580), (986, 596)),
    "peaks": ((1118, 606), (1252, 548), (1128, 474), (1256, 396), (1118, 326), (1206, 226)),
}
SIGNS = {"meadows": (232, 734), "lakes": (570, 734), "woods": (886, 734), "peaks": (1202, 734)}
_BENDS = (_HOME, *(bend for stretch in STRETCHES.values() for bend in stretch))
END = len(_BENDS) - 1


def places_in(province: str, count: int) -> list[float]:
    """Returns positions for `count` challenge markers, spread evenly along one province's part of the map's road.

    A position is measured in bends from the start of the road.
    """
    stretch = STRETCHES[province]
    first, last = _BENDS.index(stretch[0]), _BENDS.index(stretch[-1])
    return [first + (last - first) * index / max(1, count - 1) for index in range(count)]


@dataclass(frozen=True)
class Island:
    """Converts map coordinates and road positions to screen coordinates, for one window size."""

    viewport: Viewport

    @cached_property
    def rect(self) -> FRect:
        return self.viewport.centred(WIDTH * _MOST_STRETCH, HEIGHT * _MOST_STRETCH)

    def spot(self, x: float, y: float) -> Spot:
        """Returns the screen coordinates of a point given in the coordinates of the map's picture, `land.svg`."""
        return self.rect.x + x * self.rect.width / WIDTH, self.rect.y + y * self.rect.height / HEIGHT

    def on_road(self, place: float) -> Spot:
        """Returns the screen coordinates of the point that is `place` bends along the campaign map's road.

        The road is a smooth curve (a Catmull-Rom spline) through the bends.
        """
        index, t = divmod(min(END, max(0, place)), 1)
        a, b, c, d = (Vector2(_BENDS[min(END, max(0, int(index) + step))]) for step in (-1, 0, 1, 2))
        return self.spot(*b + ((c - a) + ((2 * a - 5 * b + 4 * c - d) + (3 * (b - c) + d - a) * t) * t) * t / 2)

    def along(self, start: float, end: float, steps_a_bend: int = 10) -> Iterator[Spot]:
        """Yields screen points along the map's road from `start` to `end`, which count bends from its beginning.

        There are `steps_a_bend` points from one bend to the next.
        """
        steps = max(1, round((end - start) * steps_a_bend))
        return (self.on_road(start + (end - start) * step / steps) for step in range(steps + 1))
