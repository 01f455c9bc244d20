"""A single cache of drawn images, with a size limit so that memory use stays level however long the game runs."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_WINDOWFULS = 3  # The limit is this many windowfuls of pixels, and `_LEAST_PIXELS` more.
_LEAST_PIXELS = 6_000_000


class _OutOfTime(Exception):
    pass


class _Store:
    def __init__(self) -> None:
        self.images: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.budget = _LEAST_PIXELS
        self.deadline = math.inf

    def add(self, key: Hashable, image: Surface) -> None:
        self.images[key] = image
        self.pixels += image.width * image.height
        while self.pixels > self.budget and len(self.images) > 1:
            _, oldest = self.images.popitem(last=False)
            self.pixels -= oldest.width * oldest.height


_store = _Store()


def cached(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Decorates a function that draws an image, to cache its results.

    Callers share the images, so they must not alter them.
    """

    @wraps(paint)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (paint, args, *kwargs.items())
        if (image := _store.images.get(key)) is None:
            _store.add(key, image := paint(*args, **kwargs))
            if time.perf_counter() > _store.deadline:
                raise _OutOfTime
        else:
            _store.images.move_to_end(key)
        return image

    return lookup


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Limits the time that a `with` block spends drawing images for the cache.

    Once `seconds` have passed, the block is silently ended after its next new image. Finished images stay cached.
    """
    _store.deadline = time.perf_counter() + seconds
    try:
        with suppress(_OutOfTime):
            yield
    finally:
        _store.deadline = math.inf


def reset(window: tuple[int, int]) -> None:
    """Empties the cache and sets its limit for a new window size, since images drawn for another size are useless."""
    _store.images.clear()
    _store.pixels = 0
    _store.budget = _LEAST_PIXELS + _WINDOWFULS * window[0] * window[1]
