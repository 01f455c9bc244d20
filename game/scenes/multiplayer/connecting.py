"""The dialog that is shown while connecting to a network game."""

from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.net.client.client import Client
from game.net.protocol.table_state import ConnectionStatus
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Scene
from game.scenes.multiplayer.parts.confirm_leave import ask_to_leave, leave_button
from game.scenes.multiplayer.parts.error_texts import remedies_while_waiting
from game.scenes.multiplayer.parts.shared_texts import host_name
from game.scenes.multiplayer.parts.troubleshooting_list import LINE, advice
from game.ui import theme
from game.ui.geometry import across, centred, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget


class WaitingScene(Scene):
    """Says that the game is connecting, waiting for the host's approval, or retrying, with a button to cancel."""

    overlay = True

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context)
        self._client = client

    def widgets(self) -> Iterator[Widget]:
        icon, title, remedies, saved_seat = "server", _("Connecting…"), list[str](), self._client.held_saved_seat
        if self._client.status is ConnectionStatus.KNOCKING:
            icon, title = "away", _("Waiting for the host to let you in…")
        elif self._client.status is ConnectionStatus.RECONNECTING:
            name = host_name(saved_seat) if saved_seat else None
            title = _("{name}'s game does not answer") if name else _("The table does not answer. Still trying…")
            title = title.format(name=name)
            remedies = [_(each).format(name=name) for each in remedies_while_waiting(self._client.problem, bool(name))]
        panel = self.devices.viewport.centred(860 if remedies else 620, 260 + LINE * len(remedies))
        sign, words, lines, foot = down(inset(panel, 30, 24), 64, 56, 0, 54)
        yield Panel(panel)
        yield Painting(centred(sign.center, 60), lambda canvas, rect: canvas.icon(icon, rect))
        yield Label(words, title, theme.TITLE.sized(28), "centre")
        yield from advice(inset(lines, 0, 4), remedies)
        if not (remedies and saved_seat):
            yield Button(centred(foot.center, 220, foot.height), "cancel", _("Cancel"), self.back, default=True)
            return
        leave, _gap, board, later = across(foot, 200, 0, 250, 250, gap=12)
        yield leave_button(leave, saved_seat, partial(ask_to_leave, self.go, saved_seat, self.go.multiplayer.leave))
        if saved_seat.record and not saved_seat.record.is_over:
            yield Button(board, "board", _("See the board"), self._client.show_copy)
        yield Button(later, "cancel", _("Try later"), self.back, theme.PRIMARY, default=True)
