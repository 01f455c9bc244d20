"""A review's pictures: the chart of everyone's chances, and one move in small."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.coach import Grade
from game.i18n import _
from game.rules import DOMINOES, Move, Pick, Place, Position
from game.shell.intents import Spot
from game.table import ghost, mats
from game.table.cast import Cast, PlayerColours
from game.table.grid import Grid
from game.table.pieces import draw_domino
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chart import Chart, Series
from game.ui.geometry import centred, inset
from game.ui.widgets import Control, ControlState


@dataclass
class WinChart(Control):
    """Each player's chance to win, move by move. A click goes to that move, and the arrows step."""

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
            if line.points:  # On its own peak, since the losers' lines all end together.
                canvas.sprite(
                    self.cast[seat].colours.shield, centred(chart.at(*max(line.points, key=lambda p: p[::-1])), 17)
                )
        for grade in self.grades:
            if grade.seat == self.seat and grade.verdict.is_fault:
                dot = centred(chart.at(grade.index, 100 * grade.wins[self.seat]), 10)
                canvas.disc(dot, theme.INK)
                canvas.disc(inset(dot, 2), theme.GOLD_LIGHT)


def draw_move(position: Position, move: Move, colours: PlayerColours, colour: str, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.Skin(theme.FELT))
    kingdom, domino = position.kingdoms[position.mover], position.in_hand
    if isinstance(move, Pick):
        draw_domino(canvas, DOMINOES[move.number], rect.center, min(rect.width / 2 - 8, 70))
    elif isinstance(move, Place) and domino:
        after = kingdom.with_domino(domino, move)
        grid = Grid.showing(after.bounds, inset(rect, 5), canvas.scale, kingdom.size)
        mats.draw_kingdom(canvas, grid, after, colours)
        ghost.draw_pointer(canvas, grid.under(move), colour, 3)
    else:
        canvas.icon("trash", centred(rect.center, 44), theme.PARCHMENT)
