"""Splits a list that is too long for its panel into pages."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.geometry import across
from game.ui.widgets import Button, Label, Widget

T = TypeVar("T")


class Pager:
    """Remembers the current page of a list, and makes the arrow buttons that turn it."""

    def __init__(self, key: str, per_page: int) -> None:
        self._key, self.per_page = key, per_page
        self.page = 0

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.page * self.per_page :][: self.per_page]

    def controls(self, rect: FRect, items: Sequence[object]) -> Iterator[Widget]:
        if (pages := -(-len(items) // self.per_page)) > 1:
            back, place, forward = across(rect, rect.height, 0, rect.height, gap=2)
            yield Label(place, f"{self.page + 1}/{pages}", theme.SMALL, "centre")
            for button, step, icon in ((back, -1, "left"), (forward, 1, "right")):
                turn = partial(setattr, self, "page", (self.page + step) % pages)
                yield Button(button, f"{self._key}-{icon}", "", turn, theme.SLIM, icon, repeats=True)
