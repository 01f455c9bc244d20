"""A review's pictures: the chart of everyone's chances, and one move in small."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.coach import Grade
from game.i18n import _
from game.rules import Discard, Keep, Move, Pick, Place, Position, Send
from game.scenes.face import draw_face
from game.shell.intents import Spot
from game.table import ghost, mats
from game.table.cast import Cast, SeatView
from game.table.grid import Grid
from game.table.pieces import draw_domino
from game.table.pointing import point_out
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chart import Chart, Series
from game.ui.geometry import centred, columns, down, inset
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


def draw_move(position: Position, move: Move, cast: Cast, colour: str, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.Skin(theme.FELT))
    kingdom, domino, colours = position.kingdoms[position.mover], position.in_hand, cast[position.mover].colours
    if isinstance(move, Pick):
        draw_domino(canvas, position.rules.dominoes[move.number], rect.center, min(rect.width / 2 - 8, 70))
    elif isinstance(move, Place) and domino:
        after = kingdom.with_domino(domino, move)
        grid = Grid.showing(after.bounds, inset(rect, 5), canvas.scale, kingdom.size)
        mats.draw_kingdom(canvas, grid, after, colours)
        ghost.draw_pointer(canvas, grid.under(move), colour, 3)
    elif isinstance(move, Discard):
        canvas.icon("trash", centred(rect.center, 44), theme.PARCHMENT)
    elif isinstance(move, Send | Keep):
        _draw_giants_fate(canvas, inset(rect, 6), cast[move.seat] if isinstance(move, Send) else None)
    else:
        grid = Grid.showing(kingdom.bounds, inset(rect, 5), canvas.scale, kingdom.size)
        mats.draw_kingdom(canvas, grid, kingdom, colours)
        point_out(canvas, grid, cast, position, move, colour)


def _draw_giants_fate(canvas: Canvas, rect: FRect, receiver: SeatView | None) -> None:
    """The kingdom beside it shows which giant is meant, so this has room to say where it goes."""
    picture, words = down(rect, 0, 38, gap=2)
    figure, *face = columns(picture, 2 if receiver else 1, 0)
    height = min(figure.height, figure.width / 0.75)
    if receiver:
        canvas.sprite("giant-1-stride-1", centred(figure.center, height * 0.75, height))
        draw_face(receiver, canvas, inset(face[0], 3))
    else:
        canvas.sprite("giant-1-seated", centred(figure.center, height))
    style = theme.STRONG.sized(15).coloured(theme.PARCHMENT_LIGHT)
    canvas.text(receiver.name if receiver else _("Send none"), words, style, "centre", wrap=True)
