"""The frame of a screen at which moves are made: it joins a host on this computer to a live table."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial

from game import ai, coach
from game.i18n import _
from game.play.host import Host
from game.play.opponents import opponent_seed
from game.play.view import GameView
from game.rules import Move
from game.scenes.context import Context
from game.scenes.table_scene import TableScene
from game.shell.intents import Action, Intent, Point, Release, Signal
from game.table.cast import cast_of_game
from game.table.live import LiveTable
from game.table.modes import Mode
from game.table.painter import Cues
from game.table.turns.turn import Turn
from game.ui.canvas import Canvas
from game.ui.widgets import Control, Widget


class LiveScene(TableScene):
    def __init__(self, context: Context, mode: Mode, host: Host) -> None:
        super().__init__(context, mode, host.record, host.record.game.position)
        self.sit_at(host)

    def sit_at(self, host: Host) -> None:
        """The same players may go on to another game."""
        self.host = host
        self.live = LiveTable(self.table, GameView(host.people, host.submit), self.objection, lambda: self.is_held)
        host.add_listener(self.live)

    def objection(self, move: Move) -> str | None:
        """Hears each move that a person tries, legal or not, and may give a reason to turn it down."""
        return None

    @property
    def is_held(self) -> bool:
        """Whether play has stopped, as it does at the end of a lesson or a puzzle."""
        return False

    def tools(self) -> Iterable[Widget]:
        raise NotImplementedError

    def shown(self) -> None:
        self.table.cast = cast_of_game(self.host.record)  # The language may have changed.
        self.live.forget_remark()

    def hidden(self) -> None:
        self.host.stop_thinking()
        self.table.animator.finish()

    def back(self) -> None:
        controls = self.form.controls
        self.go.pause(self.host.record, {key: controls[key].activate for key in ("undo", "redo") if key in controls})

    def handle_move(self, intent: Intent) -> bool:
        if not isinstance(intent, Point | Release | Signal):
            was_moving, skipped = self.table.animator.step is not None, self.live.skip_motion(intent)
            if was_moving:
                self.refresh()
            if skipped:
                return True
        if intent is Action.MENU:
            self.back()
            return True
        return self.live.handle(intent)

    def update(self, seconds: float) -> bool:
        changed, moves = self.live.update(seconds), self.live.view.moves
        try:
            if not self.is_held:
                self.host.tick()
        except ai.WeightsError as error:
            self._give_up(error)
        return changed or self.live.view.moves is not moves

    def ask_hint(self) -> None:
        if (turn := self.live.turn) and not turn.awaits_hint:
            work = partial(coach.hint, turn.position, opponent_seed(self.host.record))
            turn.hint, turn.hinting = None, self.work.start(work, partial(self._show_hint, turn), self._give_up)

    def _show_hint(self, turn: Turn, hint: coach.Hint) -> None:
        self.host.note_hint()
        turn.show_hint(hint)

    def _give_up(self, error: Exception) -> None:
        self.go.home()
        self.go.complain(_("The computer cannot play"), error)

    def widgets(self) -> Iterator[Widget]:
        own = list(self.live.widgets())
        taken = {widget.key for widget in own if isinstance(widget, Control)}  # A rival's card may be part of the move.
        yield from own
        yield from (tool for tool in self.tools() if not (isinstance(tool, Control) and tool.key in taken))

    @property
    def moment(self) -> Hashable:
        return self.live.turn, self.table.animator.step is None

    @property
    def offers_click(self) -> bool:
        return super().offers_click or self.live.offers_click

    def cues(self) -> Cues:
        return self.live.cues()

    def draw_marks(self, canvas: Canvas) -> None:
        self.live.draw_marks(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.live.draw_over(canvas)
