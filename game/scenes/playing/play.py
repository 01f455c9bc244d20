"""The screen for playing a game on this computer."""

from collections.abc import Callable, Iterator
from functools import partial

from game import ai
from game.coach import Hint
from game.display_text import game_note
from game.i18n import N_, _
from game.play.local_host import Host
from game.play.rated_play import is_deck_secret
from game.progress import campaign
from game.progress.campaign.coaching.goal_hints import goal_hint
from game.rules import Position, Record
from game.rules.game_kind import DailyGame
from game.scenes.campaign.parts.goal_list import goal_strip
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.local_game_scene import LocalGameScene
from game.scenes.framework.undo_buttons import undo_redo_buttons
from game.system.input_intents import Action
from game.table import modes
from game.table.table_painter import TableHints
from game.table.table_view import draw_outline, tool
from game.ui.geometry import across
from game.ui.widgets import Hotspot, Widget

_DAILY_HELP = N_("This is your first try at the daily deal. Its score will be marked as played with help.")


class PlayScene(LocalGameScene):
    """The main playing screen: the game table with its Hint, Undo, Redo and Menu buttons."""

    def __init__(self, context: Context, host: Host) -> None:
        self._challenge = campaign.challenge_of(host.record)
        super().__init__(context, modes.CHALLENGE if self._challenge else modes.PLAY, host)
        if not self.live.view.moves and self.devices.animates:
            self.table.deal()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.live.has_shown_the_end and not self.work.is_awaited:
            self.go.play(self.host.record)
        return changed

    @property
    def likely_next_game(self) -> Record | None:
        return self.host.record if self.host.record.game.is_over else None

    def cues(self) -> TableHints:
        return super().cues()._replace(note=game_note(self.host.record))

    def tools(self) -> Iterator[Widget]:
        yield from self.table.close_up_controls()
        yield from self._goals()
        hint, undo, redo, menu = across(self.table.layout.tools, 0, 48, 48, 48)
        host, turn = self.host, self.live.turn
        if host.people and not host.record.rated:
            free = turn is not None and not turn.awaits_hint
            yield tool(hint, "hint", self._ask_hint, Action.HINT, label=_("Hint"), enabled=free)
            yield from undo_redo_buttons(undo, redo, host, self._ask_undo)
        yield tool(menu, "menu", self.back, Action.MENU, tip=_("Menu (Esc)"))

    def pause_actions(self) -> dict[str, Callable[[], None]]:
        is_friendly = not (self._challenge or is_deck_secret(self.host.record))
        return super().pause_actions() | ({"study": self._study} if is_friendly else {})

    def _study(self) -> None:
        # The host must know of the help, or its next save would take the mark away again.
        for seat in () if self.host.record.is_over else self.host.people:
            self.host.note_hint(seat)
        self.go.learn.study(self.host.record)

    def _goals(self) -> Iterator[Widget]:
        if self._challenge and (strip := self.table.layout.strip):
            yield from goal_strip(self.table, self._challenge, assisted=self.host.record.assisted)
            read = partial(self.go.campaign.story, self.host.record)
            yield Hotspot(strip, "goals", read, draw_outline, focusable=False, tip=_("Story and lesson"))

    def find_hint(self, position: Position, stop: ai.Stop) -> Hint:
        return goal_hint(self._challenge, position, stop) if self._challenge else super().find_hint(position, stop)

    def _ask_hint(self) -> None:
        if self.live.turn and self.live.turn.hint:  # They have agreed to its cost already.
            self.ask_hint()
        elif self._challenge and not self.host.record.assisted:
            answer = DialogAnswer(_("Yes, a hint"), self.ask_hint, refusal=_("No, thanks"))
            self.go.ask(_("Ask for a hint?"), _(campaign.HINT_COST), answer)
        elif self._is_unaided_daily:
            answer = DialogAnswer(_("Yes, a hint"), self.ask_hint, safe=False, refusal=_("No, thanks"))
            self.go.ask(_("Ask for a hint?"), _(_DAILY_HELP), answer)
        else:
            self.ask_hint()

    def _ask_undo(self) -> None:
        if self._is_unaided_daily and self.host.undo_is_help:
            answer = DialogAnswer(_("Yes, undo"), self.host.undo, safe=False, refusal=_("No, keep it"))
            self.go.ask(_("Undo the move?"), _(_DAILY_HELP), answer)
        else:
            self.host.undo()

    @property
    def _is_unaided_daily(self) -> bool:
        return isinstance(self.host.record.kind, DailyGame) and not self.host.record.assisted
