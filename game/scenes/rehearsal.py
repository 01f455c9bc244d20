"""While nothing happens, the screens that may come next are drawn unseen, so that their art is ready."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pygame import Surface

from game.scenes.scene import Scene
from game.ui import cache
from game.ui.canvas import Canvas, Patch

SLICE_SECONDS = 0.012  # Input waits no longer than this, and one image.


class _Unseen(Canvas):
    """Asks for every image that the window's canvas would, and has one pixel to put them on."""

    def __init__(self, like: Canvas) -> None:
        super().__init__(Surface((1, 1)), large_text=like.large_text)
        self.viewport, self.scale = like.viewport, like.scale

    def patchwork(self, name: str, patches: Sequence[Patch]) -> None:
        for patch in patches:
            patch.paint()


class Rehearsal:
    def __init__(self, builders: Iterable[Callable[[], Scene]]) -> None:
        self._builders: Iterator[Callable[[], Scene]] = iter(builders)
        self._scene: Scene | None = None
        self.is_over = False

    def advance(self, canvas: Canvas) -> None:
        if self._scene:
            with cache.for_at_most(SLICE_SECONDS):
                self._scene.draw(_Unseen(canvas))
                self._scene = None
        elif build := next(self._builders, None):
            self._scene = build()
            self._scene.refresh()
        else:
            self.is_over = True
