"""The base class of screens whose game runs on this computer, with computer opponents and hints."""

from collections.abc import Callable
from functools import partial

from game import ai, coach
from game.i18n import _
from game.play.local_host import Host
from game.rules import Position
from game.scenes.framework.context import Context
from game.scenes.framework.turn_scene import TurnScene
from game.scenes.framework.undo_buttons import undo_redo_actions
from game.table.modes import Mode
from game.table.player_views import cast_of_game
from game.table.turns.base_turn import Turn

HINT_READING_SECONDS = 0.4  # Seconds needed to read a hint. A move made sooner than this was not influenced by it.


class LocalGameScene(TurnScene):
    """A screen for playing a game that runs on this computer. It drives the computer opponents and provides hints."""

    def __init__(self, context: Context, mode: Mode, host: Host) -> None:
        super().__init__(context, mode, host.record, host.record.game.position)
        self.attach_host(host)

    def attach_host(self, host: Host) -> None:
        """Connects the screen to `host`, the object that runs the game.

        It may be called again to start another game with the same players.
        """
        self.host = host
        self._unread: tuple[coach.Hint, int] | None = None  # A hint that has just appeared, and its move's index.
        self._until_read = 0.0
        self.listen_to(host)

    def shown(self) -> None:
        self.table.cast = cast_of_game(self.host.record, self.data.castle_of)  # The language may have changed.
        self.live.forget_remark()

    def hidden(self) -> None:
        self._record_hint()
        self.host.stop_thinking()
        self.table.finish_motion()

    def back(self) -> None:
        self._record_hint()
        self.go.pause(self.host.record, self.pause_actions())

    def pause_actions(self) -> dict[str, Callable[[], None]]:
        """Returns the actions that the pause menu offers on this screen's behalf, by key."""
        return undo_redo_actions(self.form)

    def update(self, seconds: float) -> bool:
        changed, moves = self.live.update(seconds), self.live.view.moves
        self._until_read -= seconds
        if self._unread and (self._until_read <= 0 or not (self.live.turn and self.live.turn.hint)):
            self._record_hint()
            changed = True
        try:
            if not self.is_held:
                self.host.tick()
        except ai.WeightsError as error:
            self._give_up(error)
        return changed or self.live.view.moves is not moves

    def ask_hint(self) -> None:
        if (turn := self.live.turn) and not (turn.awaits_hint or self.host.record.rated):
            work = partial(self.find_hint, turn.position)
            turn.hint, turn.hinting = None, self.work.start(work, partial(self._show_hint, turn), self._give_up)

    def find_hint(self, position: Position, stop: ai.Stop) -> coach.Hint:
        """Searches for a hint. It is called on a background thread."""
        return coach.hint(position, stop)

    def _show_hint(self, turn: Turn, hint: coach.Hint) -> None:
        self._unread, self._until_read = (hint, len(self.host.record.game.moves)), HINT_READING_SECONDS
        turn.show_hint(hint)

    def _record_hint(self) -> None:
        """Records the latest hint as help given, unless the player made a different move before they could read it."""
        if self._unread:
            (hint, index), self._unread = self._unread, None
            if self.host.record.game.moves[index : index + 1] in ((), (hint.move,)):
                self.host.note_hint(self.host.record.game.positions[index].mover)

    def _give_up(self, error: Exception) -> None:
        self.go.home()
        self.go.show_error(_("The computer cannot play"), error)
