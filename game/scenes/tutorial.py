"""Learning by doing, at the real table."""

from collections.abc import Iterator

from pygame import FRect

from game.i18n import _
from game.rules import Move, Pick, Place
from game.scenes.director import Director
from game.scenes.placement import Placing
from game.scenes.play import PlayScene
from game.scenes.table import tool
from game.session.lessons import LEARNER, LESSONS, Lesson, gentle_setup, record_of
from game.session.match import Match
from game.session.seating import persons_name
from game.session.settings import Settings
from game.session.setup import new_record
from game.shell.intents import Action
from game.table.cast import COACH
from game.table.painter import Slots, Trim
from game.table.plates import Message
from game.ui import theme
from game.ui.geometry import across, down, inset
from game.ui.widgets import Button, Label, Panel, Sprite, Widget

TRIES = 2  # After this many wrong moves, the coach points at a right one.


class TutorialScene(PlayScene):
    def __init__(self, director: Director) -> None:
        director.settings.tutorial_offered = True
        director.settings.save()
        self._name = persons_name(director.settings.last_setup)
        self.number = self._wrong = 0
        self._solved_in: int | None = None  # The round in which the task was done.
        aids = Settings(auto_turn=False, unseen_panel=False, enlarge_rivals=False)
        super().__init__(director, Match(record_of(self.lesson, self._name), None), aids)

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def is_held(self) -> bool:
        return self._solved_in is not None and not (
            self.lesson.plays_on and self.match.position.round == self._solved_in
        )

    def open_lesson(self, number: int) -> None:
        self.match.stop_thinking()
        self.number, self._wrong, self._solved_in = number, 0, None
        self.match = Match(record_of(self.lesson, self._name), None)
        self.show_present()
        if isinstance(self.turn, Placing) and isinstance(ghost := self.lesson.first_ghost(), Place):
            self.turn.aim.go_to(ghost)

    def offer(self, move: Move, near: FRect) -> None:
        position = self.match.position
        refusal = position.refusal(move)
        if refusal or not self.lesson.accepts(position, move):
            self.refuse(str(refusal) if refusal else _(self.lesson.nudge), near)
            self._wrong += 1
            if self._wrong >= TRIES:
                self.ask_hint()
        else:
            self._solved_in = position.round
            self.play(move)

    def ask_hint(self) -> None:
        if self.turn:
            self.turn.suggest(self.lesson.solution(self.match.position))

    def heading(self) -> tuple[str, int | None]:
        return (_("Well done!"), LEARNER) if self.is_held else super().heading()

    def message(self) -> Message | None:
        """The coach's card says what to do, so this one only says how, and what the rival does."""
        return super().message() if not self.is_held and (self.turn is None or isinstance(self.turn, Placing)) else None

    def glowing(self) -> Slots:
        """Of a row, only the dominoes that do the task."""
        position = self.match.position
        return tuple(
            (column, index)
            for column, index in super().glowing()
            if column == 0 or self.lesson.accepts(position, Pick(position.next_row[index].domino.number))
        )

    def trim(self) -> Trim:
        return Trim(_("Lesson {number} of {count}").format(number=self.number + 1, count=len(LESSONS)))

    def tools(self) -> Iterator[Widget]:
        hint, skip, menu = across(self.layout.tools, 0, 0, 48)
        yield tool(hint, "hint", self.ask_hint, Action.HINT, label=_("Hint"), enabled=self.turn is not None)
        yield Button(skip, "skip", _("Skip"), self.director.home, theme.QUIET, focusable=False)
        yield tool(menu, "menu", self.back, Action.MENU, tip=_("Menu (Esc)"))
        if card := self.layout.spare:
            head, words = down(inset(card, 14, 12), 56, 0)
            owl, title = across(head, 56, 0)
            yield Panel(card, theme.GOLD_CARD)
            yield Sprite(owl, COACH)
            yield Label(title, _(self.lesson.title), theme.HEADING, wrap=True)
            said = self.lesson.praise if self.is_held else self.lesson.task
            yield Label(words, _(said), theme.BODY.sized(21), wrap=True, top=True)
        if self.is_held:
            last = self.number + 1 == len(LESSONS)
            label, onward = (_("Play a gentle game"), self._play) if last else (_("Next lesson"), self._next)
            yield Button(inset(self.layout.message, 0, 6), "next", label, onward, theme.PRIMARY, "play", default=True)

    def _next(self) -> None:
        self.open_lesson(self.number + 1)

    def _play(self) -> None:
        self.director.play(new_record(gentle_setup(self._name)))
