"""The dialog of fixed chat phrases that players can send in a network game."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.net.protocol.table_state import Phrase
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.multiplayer.parts.shared_texts import phrase_words
from game.system.input_intents import Action, Intent
from game.ui.geometry import columns, rows
from game.ui.widgets import Button, Widget


class PhrasesScene(Sheet):
    """A dialog with a button for each chat phrase. Choosing one closes it and calls `say`."""

    size = (620, 390)

    def __init__(self, context: Context, say: Callable[[Phrase], None]) -> None:
        super().__init__(context)
        self._say = say

    def title(self) -> str:
        return _("Say something")

    def handle(self, intent: Intent) -> None:
        super().handle(Action.BACK if intent is Action.HINT else intent)

    def content(self, body: FRect) -> Iterator[Widget]:
        cells = (cell for row in rows(body, len(Phrase) // 2, 10) for cell in columns(row, 2, 10))
        for cell, phrase in zip(cells, Phrase, strict=True):
            yield Button(cell, phrase.value, phrase_words(phrase), partial(self._choose, phrase))

    def _choose(self, phrase: Phrase) -> None:
        self.go.back()
        self._say(phrase)
