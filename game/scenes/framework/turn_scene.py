"""The base class of screens on which players make moves, in either a local or a network game."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Protocol

from game.play.events import Listener
from game.play.player_view import GameView
from game.rules import Move, Record
from game.scenes.framework.table_scene import TableScene
from game.system.input_intents import Action, Intent, Point, Release, Signal
from game.table.first_time_tips import TipMemory
from game.table.live_game_controller import LiveTable
from game.table.table_painter import TableHints
from game.ui.canvas import Canvas
from game.ui.widgets import Control, Widget


class GameHost(Protocol):
    """What a screen needs from whatever runs the game: a local host, or a connection to one on another computer."""

    @property
    def record(self) -> Record: ...

    @property
    def people(self) -> frozenset[int]: ...

    def submit(self, seat: int, index: int, move: Move) -> None: ...
    def add_listener(self, listener: Listener) -> None: ...


class TurnScene(TableScene):
    """A screen on which players make moves.

    It sends each move to the host (the object that runs the game), and shows the moves that the host reports.
    """

    def listen_to(self, host: GameHost) -> None:
        players, lessons = host.record.players, self.data.lessons
        tips = TipMemory(
            lambda seat: lessons.tips_seen(players[seat]), lambda seat, tip: lessons.note_tip(players[seat], tip)
        )
        self.live = LiveTable(
            self.table, GameView(host.people, host.submit), self.objection, lambda: self.is_held, tips
        )
        host.add_listener(self.live)

    def objection(self, move: Move) -> str | None:
        """Returns a reason to refuse a move, or None. It is called for every move that a person tries, legal or not."""
        return None

    @property
    def is_held(self) -> bool:
        """Whether play has stopped, as it does at the end of a lesson or a puzzle."""
        return False

    def tools(self) -> Iterable[Widget]:
        """Returns the screen's own controls around the table, such as the Hint and Menu buttons."""
        raise NotImplementedError

    def handle_move(self, intent: Intent) -> bool:
        if not isinstance(intent, Point | Release | Signal):
            was_moving, skipped = self.table.is_moving, self.live.skip_motion(intent)
            if was_moving:
                self.refresh()
            if skipped:
                return True
        if intent is Action.MENU:
            self.back()
            return True
        if intent is Action.CONFIRM and self.live.turn and self.live.turn.awaits_hint:
            return True  # It is meant for the hinted move, which is not known yet.
        return self.live.handle(intent)

    def widgets(self) -> Iterator[Widget]:
        own = list(self.live.widgets())
        taken = {widget.key for widget in own if isinstance(widget, Control)}  # A rival's card may be part of the move.
        yield from own
        yield from (tool for tool in self.tools() if not (isinstance(tool, Control) and tool.key in taken))

    @property
    def moment(self) -> Hashable:
        return self.live.turn, not self.table.is_moving

    @property
    def is_over_clickable(self) -> bool:
        return super().is_over_clickable or self.live.is_over_clickable

    def cues(self) -> TableHints:
        return self.live.cues()

    def draw_marks(self, canvas: Canvas) -> None:
        self.live.draw_marks(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.live.draw_over(canvas)
