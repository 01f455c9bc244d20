"""A message, or a question with two answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.i18n import _
from game.scenes.scene import Scene
from game.ui import theme
from game.ui.geometry import centred, columns, down, inset
from game.ui.widgets import Button, Label, Panel, Widget

if TYPE_CHECKING:
    from game.scenes.director import Director


class Offer(NamedTuple):
    label: str
    action: Callable[[], object]
    safe: bool = True  # The focus never starts on an answer that destroys something.


class Dialog(Scene):
    overlay = True

    def __init__(self, director: Director, title: str, words: str, offer: Offer | None = None) -> None:
        super().__init__(director)
        self.title, self.words, self._offer = title, words, offer

    def widgets(self) -> Iterator[Widget]:
        panel = self.director.viewport.centred(600, 280)
        title, words, answers = down(inset(panel, 30, 24), 44, 0, 54)
        yield Panel(panel)
        yield Label(title, self.title, theme.TITLE.sized(28), "centre")
        yield Label(words, self.words, theme.BODY.sized(18), "centre", wrap=True)
        if offer := self._offer:
            left, right = columns(answers, 2, 16)
            yield Button(left, "cancel", _("Cancel"), self.back, default=not offer.safe)
            yield Button(right, "agree", offer.label, lambda: self._agree(offer), theme.PRIMARY, default=offer.safe)
        else:
            yield Button(centred(answers.center, 220, answers.height), "close", _("OK"), self.back, theme.PRIMARY)

    def _agree(self, offer: Offer) -> None:
        self.director.pop()
        offer.action()
