"""The review screen, which shows each move of a game on the table with the coach's grade."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.coach import Grade, Review, Verdict
from game.coach.analysis.variation_tree import DealtRow, VariationNode, VariationTree
from game.display_text import verdict_line
from game.i18n import _
from game.rules import Record
from game.rules.record import first_person
from game.scenes.framework.context import Context
from game.scenes.framework.table_scene import TableScene
from game.scenes.learning.parts import explanation, move_markers, review_summary
from game.scenes.learning.parts.move_list import MoveList, MoveListEntry
from game.scenes.learning.parts.win_chart import WinChart
from game.system.input_intents import Action, Intent, Wheel
from game.table import modes
from game.table.coaching.explanation_highlight import draw_explanation_highlight
from game.table.describe_move import describe_move
from game.table.layout.seat_arrangement import Arrangement
from game.table.table_painter import TableHints
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, columns, down, inset
from game.ui.widgets import Button, Label, Panel, Widget

_SEARCH_DELAY = 0.05  # Seconds to wait, so that the screen is drawn before the search slows drawing.


def review_of(record: Record) -> Review:
    """Returns the object that grades a game's moves, with any saved grades loaded.

    The moves of the people at this computer will be graded first.
    """
    people = [seat for seat, player in enumerate(record.players) if player.is_here]
    return Review(record.game, people or [0], record.prelude)


def _remark_on(grade: Grade | None) -> str:
    """Returns the coach's comment on a move that was not a mistake, or has not been graded yet."""
    if grade is None:
        return _("A move loses points if another would have left you further ahead.")
    if grade.verdict is Verdict.FORCED:
        return _("There is no choice.")
    if grade.verdict is Verdict.BEST:
        return _("This was the best move: no other gains more on the rivals.")
    return _("This was nearly as good as the best move.")


class ReviewScene(TableScene):
    """Steps through a game move by move, with grades, better moves and a chart of the chances to win."""

    def __init__(self, context: Context, record: Record, review: Review) -> None:
        self.seat = first_person(record.players)
        super().__init__(context, modes.REVIEW, record, record.game.positions[0])
        self.record, self._game = record, record.game
        self.review = review
        self.index = 0
        self.shows_better = False
        self._tree = VariationTree(record.game)
        self._list = MoveList(self.form, self._choose)
        self._graded = -1
        self._until_work: float | None = None
        self.go_to(next(iter(self._decisions), 0))
        self._untouched = True

    @property
    def _decisions(self) -> list[int]:
        return [index for index in self.review.indices if self._game.positions[index].seat == self.seat]

    @property
    def _grade(self) -> Grade | None:
        return self.review.grade_at(self.index) if self._game.moves else None

    @property
    def _fault(self) -> Grade | None:
        return grade if (grade := self._grade) and grade.verdict.is_fault else None

    @property
    def is_busy(self) -> bool:
        return self._graded < len(self.review.indices)

    def shown(self) -> None:
        self._until_work = _SEARCH_DELAY

    def _work_out_again(self) -> None:
        self.work.cancel()
        self.review, self._graded = self.review.afresh(), -1
        self.shown()

    def _give_up(self, error: Exception) -> None:
        self.go.back()
        self.go.show_error(_("The game cannot be reviewed"), error)

    def go_to(self, index: int) -> None:
        """Shows the position before the move with this index.

        For a player at this computer, the better move is hidden until they ask, so that they can look for it first.
        """
        self.index, self._untouched = index, False
        game = self._game.until(index)
        self.shows_better = not self.record.players[game.position.mover].is_here
        arrangement = Arrangement.beside_panel(game.position.mover, game.rules.players)
        self.table.show(game.positions, game.moves, arrangement)

    def _choose(self, node: VariationNode) -> None:
        self.go_to(node.moves if isinstance(node.step, DealtRow) and node.children else max(0, node.moves - 1))

    def _step(self, step: int) -> None:
        ahead = [index for index in self._decisions[::step] if (index - self.index) * step > 0]
        if ahead:
            self.go_to(ahead[0])

    def _change_seat(self) -> None:
        self.seat = (self.seat + 1) % len(self.table.cast)
        self.go_to(min(self._decisions, key=lambda index: abs(index - self.index), default=self.index))

    def _show_better(self, shown: bool) -> None:
        self.shows_better, self._untouched = shown, False

    def handle(self, intent: Intent) -> None:
        if self._list.handle(intent):
            return
        if isinstance(intent, Wheel) and intent.fresh:
            self._step(1 if intent.steps > 0 else -1)
        elif intent in (Action.FIRST, Action.LAST):
            self.go_to(0 if intent is Action.FIRST else max(0, len(self._game.moves) - 1))
        else:
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        if self._until_work is not None:
            self._until_work -= seconds
            if self._until_work < 0:
                self._until_work = None
                self.work.start(self.review.work_out, failed=self._give_up)
        before, self._graded = self._graded, len(self.review.grades) - self.review.unexplained
        if self._untouched and review_summary.is_graded(self.review, self.seat):
            costliest = self.review.summary(self.seat).costliest
            self.go_to(costliest[0].index if costliest else self.index)
        return before != self._graded

    def cues(self) -> TableHints:
        grade = self._grade
        return TableHints(verdict_line(grade) if grade else _("Review"), self._game.positions[self.index].seat)

    def draw_marks(self, canvas: Canvas) -> None:
        position, fault = self._game.positions[self.index], self._fault
        if fault and self.shows_better:
            if fault.explanation:
                draw_explanation_highlight(canvas, self.table, fault.explanation)
            move_markers.draw_trace(canvas, self.table, position, fault.played, move_markers.PLAYED)
            move_markers.draw_move(canvas, self.table, position, fault.best, move_markers.BETTER)
        elif self._game.moves:
            colour = move_markers.PLAYED if fault else theme.PARCHMENT_LIGHT
            move_markers.draw_move(canvas, self.table, position, self._game.moves[self.index], colour)

    def widgets(self) -> Iterator[Widget]:
        layout, cast, review = self.table.layout, self.table.cast, self.review
        heights = 32, review_summary.height_of_figures(review), 34, explanation.HEIGHT + 38, 42, 0
        who, figures, costliest, decision, steps, moves = down(inset(layout.panel, 10), *heights, gap=6)
        yield Panel(layout.panel)
        name, change = across(who, 0, 32, gap=2)
        yield Label(name, cast[self.seat].name, theme.HEADING.coloured(cast[self.seat].colours.ink))
        yield Button(change, "seat", "", self._change_seat, theme.SLIM, "right", tip=_("Another player"), repeats=True)
        yield from review_summary.figures(figures, review, self.seat)
        if review.is_outdated and review.is_complete:
            tip = _("An earlier coach made this review. Today's sees more.")
            yield Button(costliest, "again", _("Work it out again"), self._work_out_again, theme.SLIM, tip=tip)
        else:
            yield from review_summary.costliest(costliest, review, self.seat, self.index, self.go_to)
        yield from self._decision(decision)
        yield from self._steps(steps)
        current = next(iter(self._tree.moments[self.index].children), None)
        yield from self._list.widgets(moves, cast, self._entries(), current, entered=self._toggle_better)
        chart, count = layout.message.union(layout.deck), len(self._game.moves)
        yield WinChart(
            chart, "chart", cast, review.grades, count, self.index, self.seat, self.go_to, self._step, sound=""
        )
        analyse, back = across(layout.tools, 0, 108)
        there = partial(self.go.learn.analysis, self.record, self.index, review)
        yield Button(analyse, "analyse", _("Analyse"), there, theme.QUIET, "branch", enabled=self._game.is_over)
        yield Button(back, "back", _("Back"), self.back, theme.QUIET)
        yield from self.table.close_up_controls()

    def _toggle_better(self) -> None:
        self._show_better(not self.shows_better)

    def _entries(self) -> Iterator[MoveListEntry]:
        for node, depth in self._tree.listed():
            yield MoveListEntry(
                node, depth, None if isinstance(node.step, DealtRow) else self.review.grade_at(node.moves - 1)
            )

    def _steps(self, room: FRect) -> Iterator[Widget]:
        previous, again, following = across(room, 48, 0, 48)
        grade, retry = self._grade, partial(self.go.learn.puzzle, self.record, self.index)
        for rect, key, step, shortcut, tip in (
            (previous, "previous", -1, Action.PAGE_UP, _("Earlier decision")),
            (following, "next", 1, Action.PAGE_DOWN, _("Later decision")),
        ):
            yield Button(
                rect, key, "", partial(self._step, step), theme.SLIM, key, tip=tip, shortcut=shortcut, repeats=True
            )
        is_free = grade is not None and grade.verdict is not Verdict.FORCED
        look = theme.CHOSEN if self._fault and not self.shows_better else theme.SLIM
        yield Button(again, "try", _("Try again"), retry, look, "puzzle", enabled=is_free)

    def _decision(self, room: FRect) -> Iterator[Widget]:
        if not self._game.moves:
            return
        yield Panel(room, theme.WELL)
        room, fault, cast = inset(room, 7, 5), self._fault, self.table.cast
        played = describe_move(cast, self._game.positions[self.index], self._game.moves[self.index])
        if not fault:
            is_given = self.index not in self.review.indices
            words = played + "\n\n" + (_("This move came with the challenge.") if is_given else _remark_on(self._grade))
            yield Label(room, words, theme.BODY.sized(16), "centre", wrap=True)
            return
        body, tabs = down(room, 0, 30, gap=2)
        for rect, key, label, colour, is_better in (
            (columns(tabs, 2, 6)[0], "played", _("Played"), move_markers.PLAYED, False),
            (columns(tabs, 2, 6)[1], "better", _("Better"), move_markers.BETTER, True),
        ):
            is_on = is_better == self.shows_better
            skin = theme.Skin(colour, radius=9, border=theme.INK, border_width=2.5 if is_on else 1)
            look = theme.SLIM._replace(rest=skin, lit=skin._replace(top=theme.PARCHMENT_LIGHT, bottom=colour))
            show, shortcut = partial(self._show_better, is_better), None if is_on else Action.HINT
            yield Button(rect, key, label, show, look, "check" if is_on else "eye", shortcut=shortcut)
        if not self.shows_better:
            words = played + "\n\n" + _("There was a better move.\nCan you find it?")
            yield Label(body, words, theme.STRONG.sized(16), "centre", wrap=True)
        elif fault.explanation:
            yield from explanation.explanation_widgets(body, fault.explanation, cast)
        else:
            outdated = _("An earlier coach made this review. Today's sees more.")
            yield Label(body, outdated if self.review.is_outdated else _("Let me think"), align="centre", wrap=True)
