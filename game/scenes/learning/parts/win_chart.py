"""The review's line chart of each player's chance to win through a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.coach import Grade
from game.i18n import _
from game.scenes.learning.parts.move_thumbnails import draw_grade
from game.system.input_intents import Spot
from game.table.player_views import Cast
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chart import Chart, Series
from game.ui.geometry import centred
from game.ui.widgets import Control, ControlState


@dataclass
class WinChart(Control):
    """A chart of each player's chance to win, move by move. A click jumps to that move, and the arrow keys step."""

    cast: Cast
    grades: Sequence[Grade]
    moves: int
    index: int
    seat: int
    go_to: Callable[[int], object]
    step: Callable[[int], object]

    @property
    def _chart(self) -> Chart:
        rect = self.rect
        return Chart(FRect(rect.x + 6, rect.y + 24, rect.width - 28, rect.height - 32), self.moves - 1, 0, 100)

    def drag(self, at: Spot) -> None:
        if self.moves:
            self.go_to(round(self._chart.x_of(at)))

    def nudge(self, step: int) -> bool:
        self.step(step)
        return True

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        chart = self._chart
        canvas.box(self.rect, theme.CARD)
        title = FRect(self.rect.x + 10, self.rect.y + 4, self.rect.width - 20, 20)
        canvas.text(_("Chance to win, move by move"), title, theme.SMALL, "centre")
        canvas.fill(FRect(chart.at(self.index, 0)[0] - 2, chart.plot.y, 4, chart.plot.height), theme.GOLD)
        seats = sorted(range(len(self.cast)), key=lambda seat: seat == self.seat)
        lines = [
            Series(
                tuple((grade.index, 100 * grade.wins[seat]) for grade in self.grades),
                self.cast[seat].colours.dark,
                3.2 if seat == self.seat else 1.6,
            )
            for seat in seats
        ]
        chart.draw(canvas, lines, "%")
        for seat, line in zip(seats, lines, strict=True):
            if line.points:  # The shield goes on the line's peak, since the losers' lines all end at the same point.
                canvas.sprite(
                    self.cast[seat].colours.shield, centred(chart.at(*max(line.points, key=lambda p: p[::-1])), 17)
                )
        for grade in self.grades:
            if grade.seat == self.seat and grade.verdict.is_fault:
                draw_grade(canvas, centred(chart.at(grade.index, 100 * grade.wins[self.seat]), 14), grade.verdict)
