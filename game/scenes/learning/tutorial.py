"""Learning by doing, at the real table."""

from collections.abc import Iterator

from game.coach.lessons import LEARNER, LESSONS, Lesson, gentle_setup, record_of
from game.i18n import _
from game.play.host import Host
from game.play.seating import persons_name
from game.play.setup import new_record
from game.rules import Move, Pick, Place
from game.scenes.context import Context
from game.scenes.live_scene import LiveScene
from game.shell.intents import Action
from game.table import modes
from game.table.cast import COACH
from game.table.painter import Cues
from game.table.table import tool
from game.table.turns.picking import Picking
from game.table.turns.placing import Discarding, Placing
from game.ui import theme
from game.ui.geometry import across, down, inset
from game.ui.widgets import Button, Label, Panel, Sprite, Widget

TRIES = 2  # After this many wrong moves, the coach points at a right one.


class TutorialScene(LiveScene):
    def __init__(self, context: Context) -> None:
        context.settings.tutorial_offered = True
        context.settings.save()
        self._name = persons_name(context.settings.last_setup)
        self.number = self._wrong = 0
        self._solved_in: int | None = None  # The round in which the task was done.
        super().__init__(context, modes.LESSON, Host(record_of(self.lesson, self._name)))

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def is_held(self) -> bool:
        return self._solved_in is not None and not (
            self.lesson.plays_on and self.live.view.position.round == self._solved_in
        )

    def open_lesson(self, number: int) -> None:
        self.host.stop_thinking()
        self.number, self._wrong, self._solved_in = number, 0, None
        self.sit_at(Host(record_of(self.lesson, self._name)))
        if isinstance(self.live.turn, Placing) and isinstance(ghost := self.lesson.first_ghost(), Place):
            self.live.turn.aim.go_to(ghost)

    def objection(self, move: Move) -> str | None:
        position = self.live.view.position
        refusal = position.refusal(move)
        if not refusal and self.lesson.accepts(position, move):
            self._solved_in = position.round
            return None
        self._wrong += 1
        if self._wrong >= TRIES:
            self.ask_hint()
        return str(refusal) if refusal else _(self.lesson.nudge)

    def ask_hint(self) -> None:
        if turn := self.live.turn:
            turn.suggest(self.lesson.solution(turn.position))

    def cues(self) -> Cues:
        """The coach's card says what to do, so the message only says how, and what the rival does."""
        note = _("Lesson {number} of {count}").format(number=self.number + 1, count=len(LESSONS))
        if self.is_held:
            return Cues(_("Well done!"), LEARNER, note=note)
        cues, position = super().cues(), self.live.view.position
        glowing = tuple(
            (column, index)
            for column, index in cues.glowing
            if column == 0 or self.lesson.accepts(position, Pick(position.next_row[index].domino.number))
        )
        message = None if isinstance(self.live.turn, Picking | Discarding) else cues.message
        return cues._replace(message=message, glowing=glowing, note=note)

    def tools(self) -> Iterator[Widget]:
        hint, skip, menu = across(self.table.layout.tools, 0, 0, 48)
        yield tool(hint, "hint", self.ask_hint, Action.HINT, label=_("Hint"), enabled=self.live.turn is not None)
        yield Button(skip, "skip", _("Skip"), self.go.home, theme.QUIET, focusable=False)
        yield tool(menu, "menu", self.back, Action.MENU, tip=_("Menu (Esc)"))
        if card := self.table.layout.spare:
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
            yield Button(
                inset(self.table.layout.message, 0, 6), "next", label, onward, theme.PRIMARY, "play", default=True
            )

    def _next(self) -> None:
        self.open_lesson(self.number + 1)

    def _play(self) -> None:
        self.go.play(new_record(gentle_setup(self._name)))
