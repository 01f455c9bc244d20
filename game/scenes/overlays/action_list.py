"""An overlay that keeps a screen's rarer actions one click away."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.scenes.framework.context import Context
from game.scenes.framework.listed_action import ListedAction
from game.scenes.framework.scene import Sheet
from game.ui import theme
from game.ui.geometry import across, rows
from game.ui.widgets import Button, Label, Widget


class ActionListScene(Sheet):
    """Lists labelled buttons, each with an explanation. It closes before the chosen action is carried out."""

    def __init__(self, context: Context, title: str, actions: Sequence[ListedAction]) -> None:
        super().__init__(context)
        self.size = (860, 96 + 68 * len(actions))
        self._title, self._actions = title, actions

    def title(self) -> str:
        return self._title

    def content(self, body: FRect) -> Iterator[Widget]:
        for row, each in zip(rows(body, len(self._actions), 10), self._actions, strict=True):
            button, note = across(row, 320, 0, gap=18)
            yield Button(button, each.key, each.label, partial(self._choose, each), theme.SLIM, each.icon)
            yield Label(note, each.note, wrap=True)

    def _choose(self, chosen: ListedAction) -> None:
        self.go.back()
        chosen.action()
