"""A dialog box that shows a message or asks for confirmation."""

from collections.abc import Iterator

from game.i18n import _
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.scene import Scene
from game.ui import theme
from game.ui.geometry import centred, columns, down, inset
from game.ui.widgets import Button, Label, Panel, Widget


class Dialog(Scene):
    """A dialog box with an OK button, or with Cancel and a confirming button if `answer` is given."""

    overlay = True

    def __init__(self, context: Context, title: str, words: str, answer: DialogAnswer | None = None) -> None:
        super().__init__(context)
        self.title, self.words, self._answer = title, words, answer

    def widgets(self) -> Iterator[Widget]:
        panel = self.devices.viewport.centred(*((600, 280) if len(self.words) < 200 else (760, 380)))
        title, words, answers = down(inset(panel, 30, 24), 44, 0, 54)
        yield Panel(panel)
        yield Label(title, self.title, theme.TITLE.sized(28), "centre")
        yield Label(words, self.words, theme.BODY.sized(18), "centre", wrap=True)
        if answer := self._answer:
            left, right = columns(answers, 2, 16)
            refusing, agreeing = (theme.PLAIN, theme.PRIMARY) if answer.safe else (theme.PRIMARY, theme.PLAIN)
            yield Button(left, "cancel", answer.refusal or _("Cancel"), self._refuse, refusing, default=not answer.safe)
            yield Button(right, "agree", answer.label, lambda: self._agree(answer), agreeing, default=answer.safe)
        else:
            yield Button(centred(answers.center, 220, answers.height), "close", _("OK"), self.back, theme.PRIMARY)

    def _refuse(self) -> None:
        self.go.back()
        if self._answer and self._answer.refused:
            self._answer.refused()

    def _agree(self, answer: DialogAnswer) -> None:
        self.go.back()
        answer.action()
