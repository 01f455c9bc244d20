"""The card that shows one person's first try on the daily deal's screen."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.i18n import _
from game.progress.daily.daily_results import FirstAttempt
from game.rules.plural_phrases import points
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.short_names import draw_name
from game.table.player_views import Mood, SeatView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, down, inset
from game.ui.widgets import Control, ControlState


@dataclass
class DailyCard(Control):
    """A person's face, name and score in today's deal. A click makes it their turn."""

    player: SeatView
    attempt: FirstAttempt | None
    is_chosen: bool
    leads: bool
    choose: Callable[[], object]

    def activate(self) -> None:
        self.choose()

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        if self.is_chosen or state.lit:
            canvas.glow(self.rect)
        canvas.box(self.rect, theme.GOLD_CARD if self.is_chosen else theme.CARD._replace(border=theme.PARCHMENT_DARK))
        crown, face, name, result = down(inset(self.rect, 8), 36, 108, 36, 0, gap=2)
        draw_face(self.player, canvas, face, Mood.GLAD if self.leads or state.lit else Mood.CALM)
        if self.leads:
            canvas.sprite("crown-grand", centred(crown.center, 60, 44))
        draw_name(self.player.name, theme.HEADING.sized(25), "centre", canvas, name)
        self._draw_result(canvas, result)

    def _draw_result(self, canvas: Canvas, rect: FRect) -> None:
        attempt = self.attempt
        if attempt and attempt.status.total is not None:
            score, note = down(rect, 42, 0, gap=0)
            canvas.text(points(attempt.status.total), score, theme.FIGURE.sized(28), "centre")
            if attempt.status.assisted:
                canvas.text(_("Played with help"), note, theme.BODY.sized(15), "centre", top=True)
            return
        above, below = down(rect, 48, 0, gap=0)
        words = _("Not played yet") if not attempt else _("No score today") if attempt.has_ended else _("Not finished")
        canvas.text(words, above, theme.BODY.sized(18), "centre", wrap=True)
        if not (attempt and attempt.has_ended):
            canvas.icon("play", centred(below.center, 34), theme.GREEN)
