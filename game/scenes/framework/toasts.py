"""Toasts (short messages that appear briefly over any screen), and the warning that stays up while saving fails."""

from collections import deque

from pygame import FRect

from game.i18n import _
from game.storage.user_notices import Notices
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.wood_ribbon_tooltips import draw_tip

_READING_SPEED = 14  # Letters a second.


class Toasts:
    """A queue of short messages, shown one at a time over any screen, each for long enough to be read."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._waiting: deque[str] = deque()
        self._age = 0.0
        self._warns = False

    @property
    def showing(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def tell(self, words: str) -> None:
        if words not in self._waiting:
            self._waiting.append(words)

    def update(self, seconds: float) -> bool:
        """Removes the pop-up message if its time is up, and queues any new messages from the code that saves data.

        Returns whether the window must be redrawn.
        """
        showing = self.showing
        self._age += seconds if showing else 0
        if showing and self._age > 1.2 + len(showing) / _READING_SPEED:
            self._waiting.popleft()
            self._age = 0.0
        while notice := self._notices.pop():
            self.tell(notice)
        warned, self._warns = self._warns, self._notices.saving_fails
        return showing != self.showing or warned != self._warns

    def draw(self, canvas: Canvas) -> None:
        if self._warns:
            area = canvas.viewport.area
            draw_tip(canvas, _("Not saved"), FRect(area.left + 262, -2, 0, 0), theme.ALERT)
        if self.showing:
            draw_tip(canvas, self.showing, FRect(canvas.viewport.area.centerx, 74, 0, 0))
