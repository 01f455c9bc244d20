"""While nothing happens, the screens that may come next are drawn unseen, so that their art is ready."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import Surface

from game.scenes.framework.scene import Scene
from game.ui import image_cache
from game.ui.canvas import Canvas, Patch

SLICE_SECONDS = 0.012  # Input waits no longer than this, and one image.


class _Unseen(Canvas):
    """Asks for every image that the window's canvas would, and has one pixel to put them on."""

    def __init__(self, like: Canvas) -> None:
        super().__init__(Surface((1, 1)), large_text=like.large_text)
        self.viewport, self.scale = like.viewport, like.scale
        self.put_off: list[Callable[[], None]] = []

    def patchwork(self, name: str, patches: Sequence[Patch]) -> None:
        self.put_off += (patch.paint for patch in patches)


class Prerenderer:
    """A drawing that runs out of time starts again, so each patch is a drawing of its own."""

    def __init__(self, builders: Iterable[Callable[[], Scene]]) -> None:
        self._builders: Iterator[Callable[[], Scene]] = iter(builders)
        self._drawings: deque[Callable[[], None]] = deque()
        self._unseen: _Unseen | None = None
        self.is_over = False

    def advance(self, canvas: Canvas) -> None:
        unseen = self._unseen = self._unseen or _Unseen(canvas)
        if self._drawings:
            unseen.put_off.clear()
            with image_cache.for_at_most(SLICE_SECONDS):
                self._drawings[0]()
                self._drawings.popleft()
                self._drawings += unseen.put_off
        elif build := next(self._builders, None):
            scene = build()
            scene.refresh()
            self._drawings.append(partial(scene.draw, unseen))
        else:
            self.is_over = True
