"""Why a table cannot be reached, and what to try."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.i18n import _
from game.net.problems import Problem
from game.scenes.context import Context
from game.scenes.scene import Sheet
from game.scenes.together.parts.advice import LINE, advice
from game.scenes.together.parts.troubles import trouble_of
from game.ui import theme
from game.ui.geometry import centred, columns, down
from game.ui.widgets import Button, Widget


class TroubleScene(Sheet):
    def __init__(self, context: Context, problem: Problem | None, try_again: Callable[[], None] | None) -> None:
        super().__init__(context)
        self._trouble = trouble_of(problem)
        self._try_again = try_again if self._trouble.may_pass else None
        self.size = (820, 176 + LINE * len(self._trouble.remedies))

    def title(self) -> str:
        return _(self._trouble.title)

    def content(self, body: FRect) -> Iterator[Widget]:
        remedies, foot = down(body, 0, 54, gap=16)
        yield from advice(remedies, [_(remedy) for remedy in self._trouble.remedies])
        if self._try_again:
            close, again = columns(centred(foot.center, 520, foot.height), 2, 16)
            yield Button(close, "cancel", _("Cancel"), self.back)
            yield Button(again, "again", _("Try again"), self._again, theme.PRIMARY, "rotate", default=True)
        else:
            yield Button(centred(foot.center, 220, foot.height), "ok", _("OK"), self.back, theme.PRIMARY, default=True)

    def _again(self) -> None:
        self.go.back()
        if self._try_again:
            self._try_again()
