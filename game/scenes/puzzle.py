"""One moment of a game, played again and graded."""

from collections.abc import Iterator

from game import ai
from game.i18n import _
from game.rules import Move, Record
from game.scenes.director import Director
from game.scenes.play import PlayScene
from game.scenes.table import tool
from game.session import coach
from game.session.job import Job
from game.session.match import Match
from game.session.setup import taken_over
from game.shell.intents import Action
from game.table.cast import COACH
from game.table.painter import Trim
from game.table.plates import Message
from game.table.words import verdict_line
from game.ui import theme
from game.ui.geometry import across
from game.ui.widgets import Button, Widget


class PuzzleScene(PlayScene):
    def __init__(self, director: Director, record: Record, index: int) -> None:
        self._original, self._index = record, index
        self._start = taken_over(record, index, record.game.positions[index].seat)
        self._answer: Move | None = None
        self._grading: Job[coach.Grade] | None = None
        self.grade: coach.Grade | None = None
        super().__init__(director, Match(self._start, None))

    @property
    def is_held(self) -> bool:
        return self._answer is not None

    @property
    def is_busy(self) -> bool:
        return self._grading is not None

    def play(self, move: Move) -> None:
        if not self.match.position.refusal(move):
            self._answer = move
            self.shown()
        super().play(move)

    def shown(self) -> None:
        super().shown()
        if (answer := self._answer) and not self.grade:
            self._grading = Job(lambda stop: coach.grade_answer(self._original.game, self._index, answer, stop=stop))

    def hidden(self) -> None:
        super().hidden()
        self._stop_grading()

    def _stop_grading(self) -> None:
        if self._grading:
            self._grading.cancel()
        self._grading = None

    def back(self) -> None:
        self.director.pop()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if not (self._grading and self._grading.done):
            return changed
        job, self._grading = self._grading, None
        try:
            self.grade = job.result()
        except ai.WeightsError as error:
            self.director.tell(str(error))
        else:
            self.director.play_sound("refuse" if self.grade.verdict.is_fault else "bonus")
            self.form.focus = "again" if self.grade.verdict.is_fault else "play-on"
        return True

    def _again(self) -> None:
        self._stop_grading()
        self._answer = self.grade = None
        self.match = Match(self._start, None)
        self.show_present()

    def heading(self) -> tuple[str, int | None]:
        if not self.is_held:
            return super().heading()
        return verdict_line(self.grade) if self.grade else _("Let me think"), self._start.game.position.seat

    def message(self) -> Message | None:
        if self.grade:
            better = _("There is a better move. Try again, and ask for a hint if you are stuck.")
            words = better if self.grade.verdict.is_fault else _("Well found! You can play the game on from here.")
            return Message(words, COACH, urgent=True)
        return Message(_("Let me think"), COACH) if self.is_held else super().message()

    def trim(self) -> Trim:
        return Trim(_("Find the best move"), deck=not self.is_held)

    def tools(self) -> Iterator[Widget]:
        layout = self.layout
        hint, back = across(layout.tools, 0, 108)
        yield tool(hint, "hint", self.ask_hint, Action.HINT, label=_("Hint"), enabled=self.turn is not None)
        yield Button(back, "back", _("Back"), self.back, theme.QUIET, focusable=self.is_held)
        if self.is_held:
            solved = self.grade is not None and not self.grade.verdict.is_fault
            looks = (theme.PLAIN, theme.PRIMARY) if solved else (theme.PRIMARY, theme.PLAIN)
            onward = layout.action.move(layout.deck.x - layout.action.x, 0)
            yield Button(layout.action, "again", _("Try again"), self._again, looks[0], "undo", default=True)
            yield Button(
                onward,
                "play-on",
                _("Play on"),
                lambda: self.director.branch(self._original, self.match.record),
                looks[1],
            )
        else:
            yield from self.aids()
