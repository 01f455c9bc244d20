"""One moment of a game, played again and graded."""

from collections.abc import Iterator
from functools import partial

from game.coach import Grade
from game.coach.puzzles import Puzzle
from game.i18n import _
from game.play.host import Host
from game.rules import Move, Record
from game.scenes.context import Context
from game.scenes.live_scene import LiveScene
from game.shell.intents import Action
from game.table import modes
from game.table.captions import Message
from game.table.cast import COACH
from game.table.painter import Cues
from game.table.table import tool
from game.ui import theme
from game.ui.geometry import across
from game.ui.widgets import Button, Widget
from game.words import verdict_line


class PuzzleScene(LiveScene):
    def __init__(self, context: Context, record: Record, index: int) -> None:
        self._puzzle = Puzzle(record, index)
        self._answer: Move | None = None
        self.grade: Grade | None = None
        super().__init__(context, modes.PUZZLE, Host(self._puzzle.start()))

    @property
    def is_held(self) -> bool:
        return self._answer is not None

    def objection(self, move: Move) -> None:
        if not self.live.view.position.refusal(move):
            self._answer, self.table.mode = move, modes.ANSWERED_PUZZLE
            self._start_grading()

    def shown(self) -> None:
        super().shown()
        self._start_grading()

    def back(self) -> None:
        self.go.back()

    def _start_grading(self) -> None:
        if self._answer and not self.grade:
            self.work.start(partial(self._puzzle.grade, self._answer), self._show_grade)

    def _show_grade(self, grade: Grade) -> None:
        self.grade = grade
        self.devices.play_sound("refuse" if grade.verdict.is_fault else "bonus")
        self.form.focus = "again" if grade.verdict.is_fault else "play-on"

    def _again(self) -> None:
        self.work.cancel()
        self._answer, self.grade, self.table.mode = None, None, modes.PUZZLE
        self.sit_at(Host(self._puzzle.start()))

    def cues(self) -> Cues:
        note, seat = _("Find the best move"), self._puzzle.seat
        if self.grade:
            better = _("There is a better move. Try again, and ask for a hint if you are stuck.")
            words = better if self.grade.verdict.is_fault else _("Well found! You can play the game on from here.")
            return Cues(verdict_line(self.grade), seat, Message(words, COACH, urgent=True), note=note)
        if self.is_held:
            return Cues(_("Let me think"), seat, Message(_("Let me think"), COACH), note=note)
        return super().cues()._replace(note=note)

    def tools(self) -> Iterator[Widget]:
        layout = self.table.layout
        hint, back = across(layout.tools, 0, 108)
        yield tool(hint, "hint", self.ask_hint, Action.HINT, label=_("Hint"), enabled=self.live.turn is not None)
        yield Button(back, "back", _("Back"), self.back, theme.QUIET, focusable=self.is_held)
        if self.is_held:
            solved = self.grade is not None and not self.grade.verdict.is_fault
            looks = (theme.PLAIN, theme.PRIMARY) if solved else (theme.PRIMARY, theme.PLAIN)
            onward = layout.action.move(layout.deck.x - layout.action.x, 0)
            play_on = partial(self.go.branch, self._puzzle.source, self.host.record)
            yield Button(layout.action, "again", _("Try again"), self._again, looks[0], "undo", default=True)
            yield Button(onward, "play-on", _("Play on"), play_on, looks[1])
        else:
            yield from self.table.close_up_controls()
