"""The dialog that is shown while connecting to a network game."""

from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.net.client.client import Client
from game.net.protocol.table_state import ConnectionStatus
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Scene
from game.scenes.multiplayer.parts.confirm_leave import ask_to_leave, leaving_label
from game.scenes.multiplayer.parts.error_texts import remedies_while_waiting
from game.scenes.multiplayer.parts.troubleshooting_list import LINE, advice
from game.ui import theme
from game.ui.geometry import centred, columns, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget


class WaitingScene(Scene):
    """Says that the game is connecting, waiting for the host's approval, or retrying, with a button to cancel."""

    overlay = True

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context)
        self._client = client

    def widgets(self) -> Iterator[Widget]:
        icon, title, remedies = "server", _("Connecting…"), list[str]()
        if self._client.status is ConnectionStatus.KNOCKING:
            icon, title = "away", _("Waiting for the host to let you in…")
        elif self._client.status is ConnectionStatus.RECONNECTING:
            title = _("The table does not answer. Still trying…")
            remedies = [_(remedy) for remedy in remedies_while_waiting(self._client.problem)]
        panel = self.devices.viewport.centred(760 if remedies else 620, 260 + LINE * len(remedies))
        sign, words, lines, foot = down(inset(panel, 30, 24), 64, 56, 0, 54)
        yield Panel(panel)
        yield Painting(centred(sign.center, 60), lambda canvas, rect: canvas.icon(icon, rect))
        yield Label(words, title, theme.TITLE.sized(28), "centre")
        yield from advice(inset(lines, 0, 4), remedies)
        cancel = centred(foot.center, 220, foot.height)
        if remedies and (saved_seat := self._client.held_saved_seat):
            leave, cancel = columns(centred(foot.center, 560, foot.height), 2, 16)
            ask = partial(ask_to_leave, self.go, saved_seat, self.go.multiplayer.leave)
            yield Button(leave, "leave", leaving_label(saved_seat), ask, icon="away")
        yield Button(cancel, "cancel", _("Back") if remedies else _("Cancel"), self.back, default=True)
