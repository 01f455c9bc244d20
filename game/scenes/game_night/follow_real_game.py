"""The screen on which a game played with a real box is entered, move by move."""

from collections.abc import Iterator
from functools import partial

from game.i18n import N_, _
from game.play.events import Listener
from game.play.game_night.followed_game import before_open_row, typed_rows, with_offer, with_refill, with_row
from game.play.local_host import Host
from game.rules import Gem, Move, Phase, Position, Record
from game.scenes.framework.context import Context
from game.scenes.framework.listed_action import ListedAction
from game.scenes.framework.turn_scene import TurnScene
from game.scenes.framework.undo_buttons import undo_redo_actions, undo_redo_buttons
from game.system.input_intents import Action
from game.table import modes
from game.table.player_views import cast_of_game
from game.table.table_painter import TableHints
from game.table.table_view import tool
from game.ui.geometry import across
from game.ui.widgets import Widget

_CORRECT_ROW = N_("Correct the new row, before anybody picks from it")


class FollowScene(TurnScene):
    """The screen for entering the moves of a game that is being played with physical dominoes.

    Whenever a move leads to a new row or a new gem, it asks which pieces were drawn before it plays the move.
    """

    def __init__(self, context: Context, host: Host) -> None:
        super().__init__(context, modes.FOLLOW, host.record, host.record.game.position)
        self.host = host
        self.listen_to(self)

    @property
    def record(self) -> Record:
        return self.host.record

    @property
    def people(self) -> frozenset[int]:
        return self.host.people

    def add_listener(self, listener: Listener) -> None:
        self.host.add_listener(listener)

    def submit(self, seat: int, index: int, move: Move) -> None:
        after = self.host.record.game.position.play(move)

        def refill(gems: tuple[Gem, ...]) -> None:
            self.host.redeal(with_refill(self.host.record.game, gems))
            self._deal_and_submit(after, seat, index, move)

        if after.gems_due:
            self.go.game_night.choose_gems(_("Which gem was turned up?"), after.supply.unseen, after.gems_due, refill)
        else:
            self._deal_and_submit(after, seat, index, move)

    def _deal_and_submit(self, after: Position, seat: int, index: int, move: Move) -> None:
        def deal_and_move(row: tuple[int, ...]) -> None:
            self._deal(after, row)
            self.host.submit(seat, index, move)

        if after.phase is Phase.DEAL:
            typed_before = next(iter(typed_rows(self.host.record.game, after)), ())
            self.go.game_night.choose_row(after, deal_and_move, typed_before)
        else:
            self.host.submit(seat, index, move)

    def _deal(self, due: Position, row: tuple[int, ...]) -> None:
        self.host.redeal(with_row(self.host.record.game, due, row))

    def _correct_row(self) -> None:
        if due := before_open_row(self.host.record.game):
            self.go.game_night.choose_row(due, partial(self._deal, due), self.live.view.position.seen - due.seen)
        else:
            self.toasts.tell(_("To correct a row, first undo the picks that were made from it."))

    def _correct_offer(self) -> None:
        game = self.host.record.game
        supply = game.position.supply

        def change(offer: tuple[Gem, ...]) -> None:
            self.host.redeal(with_offer(game, offer))

        self.go.game_night.choose_offer((*supply.offer, *supply.unseen), change)

    def _correct(self) -> None:
        row = ListedAction("row", _("The new row"), "pencil", _(_CORRECT_ROW), self._correct_row)
        note = _("Correct the gems that are face up now")
        offer = ListedAction("offer", _("The gems on offer"), "pencil", note, self._correct_offer)
        self.go.choose_action(_("Correct"), [row, offer])

    def shown(self) -> None:
        self.table.cast = cast_of_game(self.host.record, self.data.castle_of)  # The language may have changed.

    def hidden(self) -> None:
        self.table.finish_motion()

    def back(self) -> None:
        self.go.pause(self.host.record, undo_redo_actions(self.form))

    def update(self, seconds: float) -> bool:
        changed = self.live.update(seconds)
        if self.live.has_shown_the_end and not self.work.is_awaited:
            self.go.play(self.host.record)
        return changed

    def cues(self) -> TableHints:
        return super().cues()._replace(note=_("Played with real dominoes"))

    def tools(self) -> Iterator[Widget]:
        yield from self.table.close_up_controls()
        row, undo, redo, menu = across(self.table.layout.tools, 0, 48, 48, 48)
        host = self.host
        if host.record.game.position.supply.offer:
            yield tool(row, "pencil", self._correct, Action.HINT, label=_("Correct"))
        else:
            yield tool(row, "pencil", self._correct_row, Action.HINT, label=_("Row"), tip=_(_CORRECT_ROW))
        yield from undo_redo_buttons(undo, redo, host, host.undo)
        yield tool(menu, "menu", self.back, Action.MENU, tip=_("Menu (Esc)"))
