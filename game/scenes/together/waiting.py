"""The wait for a seat."""

from collections.abc import Iterator

from game.i18n import _
from game.net.client import Client
from game.net.state import Status
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.scenes.together.parts.advice import LINE, advice
from game.scenes.together.parts.troubles import remedies_while_waiting
from game.ui import theme
from game.ui.geometry import centred, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget


class WaitingScene(Scene):
    overlay = True

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context)
        self._client = client

    def widgets(self) -> Iterator[Widget]:
        icon, title, remedies = "server", _("Connecting…"), list[str]()
        if self._client.status is Status.KNOCKING:
            icon, title = "away", _("Waiting for the host to let you in…")
        elif self._client.status is Status.RECONNECTING:
            title = _("Your seat is kept. Waiting for the table…")
            remedies = [_(remedy) for remedy in remedies_while_waiting(self._client.problem)]
        panel = self.devices.viewport.centred(760 if remedies else 620, 260 + LINE * len(remedies))
        sign, words, lines, foot = down(inset(panel, 30, 24), 64, 56, 0, 54)
        yield Panel(panel)
        yield Painting(centred(sign.center, 60), lambda canvas, rect: canvas.icon(icon, rect))
        yield Label(words, title, theme.TITLE.sized(28), "centre")
        yield from advice(inset(lines, 0, 4), remedies)
        yield Button(centred(foot.center, 220, foot.height), "cancel", _("Cancel"), self.back)
