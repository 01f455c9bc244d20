"""One store for every drawn image, so that memory stays level however long the game runs."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_WINDOWFULS = 7
_LEAST_PIXELS = 8_000_000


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
    """Keeps what a painter returns. Callers share the image, so they must not draw on it."""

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
def for_at_most(seconds: float) -> Iterator[None]:
    """Abandons the block after the first new image that ends too late. What it has drawn by then is kept."""
    _store.deadline = time.perf_counter() + seconds
    try:
        with suppress(_OutOfTime):
            yield
    finally:
        _store.deadline = math.inf


def start_afresh(window: tuple[int, int]) -> None:
    """Every image is drawn for one window size, and is of no use at another."""
    _store.images.clear()
    _store.pixels = 0
    _store.budget = max(_LEAST_PIXELS, _WINDOWFULS * window[0] * window[1])
