"""Short messages that show over any screen, one after another."""

from collections import deque

from pygame import FRect

from game.storage.notices import Notices
from game.ui.canvas import Canvas
from game.ui.decor import draw_tip

_READING_SPEED = 14  # Letters a second.


class Toasts:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._waiting: deque[str] = deque()
        self._age = 0.0

    @property
    def showing(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def tell(self, words: str) -> None:
        if words not in self._waiting:
            self._waiting.append(words)

    def update(self, seconds: float) -> bool:
        """Whether the picture must be drawn again."""
        showing = self.showing
        self._age += seconds if showing else 0
        if showing and self._age > 1.2 + len(showing) / _READING_SPEED:
            self._waiting.popleft()
            self._age = 0.0
        while notice := self._notices.pop():
            self.tell(notice)
        return showing != self.showing

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            draw_tip(canvas, self.showing, FRect(canvas.viewport.area.centerx, 74, 0, 0))
