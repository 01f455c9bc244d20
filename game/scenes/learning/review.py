"""A game's review: each decision graded, at the table where it was made."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.coach import Grade, Review, Verdict
from game.coach.hints import reason_for
from game.i18n import _
from game.rules import Move, Pick, Place, Record
from game.rules.record import first_person
from game.scenes.context import Context
from game.scenes.learning.parts.win_chart import WinChart, draw_move
from game.scenes.table_scene import TableScene
from game.shell.intents import Action, Intent, Wheel
from game.table import ghost, modes
from game.table.arrangement import Arrangement
from game.table.painter import Cues
from game.table.pointing import point_out
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, columns, down, inset, rows
from game.ui.widgets import Button, Label, Painting, Panel, Widget
from game.words import decimal, verdict_line

_FIRST_LOOK = 0.05  # The picture comes before the search, which would slow it.
_PLAYED, _BETTER = "#FF9C82", theme.SKY


def review_of(record: Record) -> Review:
    """Reads what was kept of it. People's decisions are graded first."""
    return Review(record.game, [seat for seat, player in enumerate(record.players) if player.is_human] or [0])


class ReviewScene(TableScene):
    def __init__(self, context: Context, record: Record, review: Review) -> None:
        self.seat = first_person(record.players)
        super().__init__(context, modes.REVIEW, record, record.game.positions[0])
        self.record, self._game = record, record.game
        self.review = review
        self.index = 0
        self._graded = -1
        self._until_work: float | None = None
        self.go_to(next(iter(self._decisions), 0))
        self._untouched = True

    @property
    def _decisions(self) -> list[int]:
        return [index for index in range(len(self._game.moves)) if self._game.positions[index].seat == self.seat]

    @property
    def _grade(self) -> Grade | None:
        return self.review.grade_at(self.index) if self._game.moves else None

    @property
    def is_busy(self) -> bool:
        return self._graded < len(self._game.moves)

    def shown(self) -> None:
        self._until_work = _FIRST_LOOK

    def _work_out_again(self) -> None:
        self.work.cancel()
        self.review, self._graded = self.review.afresh(), -1
        self.shown()

    def _give_up(self, error: Exception) -> None:
        self.go.back()
        self.go.complain(_("The game cannot be reviewed"), error)

    def go_to(self, index: int) -> None:
        self.index, self._untouched = index, False
        position = self._game.positions[index]
        self.table.animator.show(position, Arrangement.around(position.mover, position.rules.players))

    def _step(self, step: int) -> None:
        ahead = [index for index in self._decisions[::step] if (index - self.index) * step > 0]
        if ahead:
            self.go_to(ahead[0])

    def _change_seat(self, step: int) -> None:
        self.seat = (self.seat + step) % len(self.table.cast)
        self.go_to(min(self._decisions, key=lambda index: abs(index - self.index), default=self.index))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Wheel) and intent.fresh:
            self._step(1 if intent.steps > 0 else -1)
        else:
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        if self._until_work is not None:
            self._until_work -= seconds
            if self._until_work < 0:
                self._until_work = None
                self.work.start(self.review.work_out, failed=self._give_up)
        before, self._graded = self._graded, len(self.review.grades)
        if self._untouched and all(map(self.review.grade_at, self._decisions)):
            costliest = self.review.summary(self.seat).costliest
            self.go_to(costliest[0].index if costliest else self.index)
        return before != self._graded

    def cues(self) -> Cues:
        grade = self._grade
        return Cues(verdict_line(grade) if grade else _("Review"), self._game.positions[self.index].seat)

    def draw_marks(self, canvas: Canvas) -> None:
        if self._game.moves:
            self._mark(canvas, self._game.moves[self.index], _PLAYED)
        if (grade := self._grade) and grade.verdict.is_fault:
            self._mark(canvas, grade.best, _BETTER)

    def _mark(self, canvas: Canvas, move: Move, colour: str) -> None:
        position, layout = self._game.positions[self.index], self.table.layout
        if isinstance(move, Place) and position.in_hand:
            ghost.draw_suggestion(canvas, self.table.grid(position.mover), position.in_hand, move, colour)
        elif isinstance(move, Pick):
            numbers = [slot.domino.number for slot in position.next_row]
            ghost.draw_pointer(canvas, inset(layout.slots[1][numbers.index(move.number)], -2), colour)
        else:
            point_out(canvas, self.table.grid(position.mover), self.table.cast, position, move, colour)

    def widgets(self) -> Iterator[Widget]:
        layout = self.table.layout
        yield WinChart(
            layout.message.union(layout.deck),
            "chart",
            self.table.cast,
            self.review.grades,
            len(self._game.moves),
            self.index,
            self.seat,
            self.go_to,
            self._step,
            default=True,
            sound="",
        )
        panel = layout.sides[1]
        heights = (175, 150) if self._game.rules.giants else (150, 166)  # The giants have a line of their own.
        summary, costliest, decision, steps = down(inset(panel, 10, 12), *heights, 0, 48, gap=10)
        yield Panel(panel)
        yield from self._summary(summary)
        yield from self._costliest(costliest)
        yield from self._decision(decision)
        previous, again, following = across(steps, 48, 0, 48)
        grade, retry = self._grade, partial(self.go.learn.puzzle, self.record, self.index)
        free = grade is not None and grade.verdict is not Verdict.FORCED
        yield Button(
            previous,
            "previous",
            "",
            partial(self._step, -1),
            theme.SLIM,
            "previous",
            tip=_("Earlier decision"),
            repeats=True,
        )
        yield Button(again, "try", _("Try again"), retry, theme.CHOSEN, enabled=free)
        yield Button(
            following, "next", "", partial(self._step, 1), theme.SLIM, "next", tip=_("Later decision"), repeats=True
        )
        rivals, back = across(layout.tools, 0, 108)
        yield Button(rivals, "rivals", _("Kingdoms"), self.table.enlarge, theme.QUIET, "zoom", shortcut=Action.KINGDOMS)
        yield Button(back, "back", _("Back"), self.back, theme.QUIET)

    def _summary(self, room: FRect) -> Iterator[Widget]:
        summary = self.review.summary(self.seat)
        losses = [
            (_("Points lost in picks"), summary.lost_in_picks),
            (_("Points lost in placements"), summary.lost_in_placements),
        ]
        if self._game.rules.giants:
            losses.append((_("Points lost with giants"), summary.lost_with_giants))
        who, *lines, progress = down(room, 34, 34, *[22] * len(losses), 0, gap=3)
        name, change = across(who, 0, 30, gap=0)
        yield Label(
            name, self.table.cast[self.seat].name, theme.HEADING.coloured(self.table.cast[self.seat].colours.ink)
        )
        yield Button(
            change,
            "seat",
            "",
            partial(self._change_seat, 1),
            theme.SLIM,
            "right",
            tip=_("Another player"),
            repeats=True,
        )
        figures = (
            (_("Accuracy"), f"{summary.accuracy:.0%}", 28),
            *((words, decimal(lost), 17) for words, lost in losses),
        )
        for line, (words, figure, size) in zip(lines, figures, strict=True):
            label, value = across(line, 0, size * 2.8, gap=2)
            yield Label(label, words, theme.BODY.sized(16))
            yield Label(value, figure if summary.decisions else "–", theme.FIGURE.sized(size), "right")
        if self.review.is_outdated and self.review.is_complete:
            tip = _("An earlier coach made this review. Today's sees more.")
            yield Button(progress, "again", _("Work it out again"), self._work_out_again, theme.SLIM, tip=tip)
        elif not self.review.is_complete:
            yield Painting(inset(progress, 0, 4), self._draw_progress)

    def _draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.WELL)
        with canvas.clipped(FRect(rect.topleft, (rect.width * self.review.progress, rect.height))):
            canvas.box(rect, theme.Skin(theme.GOLD))
        canvas.text(
            _("Thinking… {percent}%").format(percent=int(100 * self.review.progress)), rect, theme.SMALL, "centre"
        )

    def _costliest(self, room: FRect) -> Iterator[Widget]:
        title, moments = down(room, 28, 0, gap=4)
        costliest = self.review.summary(self.seat).costliest
        yield Label(title, _("Costliest moments"), theme.HEADING.sized(20))
        if not costliest and self.review.is_complete:
            yield Label(moments, _("None worth a mention. Well played!"), wrap=True, top=True)
        for rank, (row, grade) in enumerate(zip(rows(moments, 3, 6), costliest, strict=False)):
            words = _("Round {round}, pick: −{lost}") if grade.is_pick else _("Round {round}, placement: −{lost}")
            if grade.is_giants:
                words = _("Round {round}, giant: −{lost}")
            if not (round_ := self._game.positions[grade.index].round):
                words = _("Opening pick: −{lost}")
            look = theme.CHOSEN if grade.index == self.index else theme.SLIM
            label = words.format(round=round_, lost=decimal(grade.lost))
            yield Button(row, f"costliest-{rank}", label, partial(self.go_to, grade.index), look)

    def _decision(self, room: FRect) -> Iterator[Widget]:
        if not self._game.moves:
            return
        position, grade = self._game.positions[self.index], self._grade
        moves = [(_("Played"), self._game.moves[self.index], _PLAYED)]
        if grade and grade.verdict.is_fault:
            moves.append((_("Better"), grade.best, _BETTER))
        pictures, note = down(room, 156, 0, gap=6)
        for cell, (words, move, colour) in zip(columns(pictures, 2), moves, strict=False):
            cell.centerx = pictures.centerx if len(moves) == 1 else cell.centerx
            label, picture = down(cell, 26, 0, gap=2)
            yield Panel(label, theme.Skin(colour, radius=8))
            yield Label(label, words, theme.STRONG, "centre")
            yield Painting(picture, partial(draw_move, position, move, self.table.cast, colour))
        if grade and grade.verdict.is_fault:
            reason = reason_for(position, grade.best).text([seat_view.name for seat_view in self.table.cast])
            yield Label(note, _("Why it is better:") + "\n" + reason, theme.STRONG.sized(15), "centre", wrap=True)
        else:
            words = _("A move loses points if another would have left you further ahead.")
            yield Label(note, words, theme.NOTE.sized(14), "centre", wrap=True)
