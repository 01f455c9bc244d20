"""Draws the likely next screens off screen in idle time, so that their images are cached before they open."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import Surface

from game.scenes.framework.scene import Scene
from game.ui import image_cache
from game.ui.canvas import Canvas, Patch

SLICE_SECONDS = 0.012  # Input is delayed by at most this, plus the time to make one image.


class _OffscreenCanvas(Canvas):
    """An off-screen canvas of one pixel. Drawing on it caches the same images as drawing on the window would."""

    def __init__(self, like: Canvas) -> None:
        super().__init__(Surface((1, 1)), large_text=like.large_text)
        self.viewport, self.scale = like.viewport, like.scale
        self.deferred: list[Callable[[], None]] = []

    def patchwork(self, name: str, patches: Sequence[Patch], *, gradual: bool = False) -> None:
        self.deferred += (patch.paint for patch in patches)


class Prerenderer:
    """Draws screens out of sight before they open, a few milliseconds at a time, so that their images are cached.

    A drawing that runs out of time starts again, so each separately repainted part of a screen is queued on its own.
    """

    def __init__(self, builders: Iterable[Callable[[], Scene]]) -> None:
        self._builders: Iterator[Callable[[], Scene]] = iter(builders)
        self._drawings: deque[Callable[[], None]] = deque()
        self._offscreen: _OffscreenCanvas | None = None
        self.is_over = False

    def advance(self, canvas: Canvas) -> None:
        """Spends a moment drawing an upcoming screen out of sight, to cache its images at the scale of `canvas`.

        Sets `is_over` when nothing is left to draw.
        """
        offscreen = self._offscreen = self._offscreen or _OffscreenCanvas(canvas)
        if self._drawings:
            offscreen.deferred.clear()
            with image_cache.time_limit(SLICE_SECONDS):
                self._drawings[0]()
                self._drawings.popleft()
                self._drawings += offscreen.deferred
        elif build := next(self._builders, None):
            scene = build()
            scene.refresh()
            self._drawings.append(partial(scene.draw, offscreen))
        else:
            self.is_over = True
