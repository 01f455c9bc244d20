"""Draws profiles as cards, and splits the cards into pages."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.progress.profiles.household import Profile
from game.scenes.widgets.profile_picker import draw_profile, view_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Label, Widget

T = TypeVar("T")

_COLUMNS, _ROWS, _GAP = 4, 2, 12
_WIDTH, _HEIGHT = 244, 224


def sheet_size(cards: int) -> tuple[float, float]:
    """Returns the size of an overlay that fits this many profile cards, up to one page, and a row of buttons."""
    rows = 1 if cards <= _COLUMNS else _ROWS
    return _COLUMNS * (_WIDTH + _GAP) + 44, rows * (_HEIGHT + _GAP) + 154


class Pages:
    """Splits a grid of cards into pages, and provides the buttons that turn them."""

    def __init__(self) -> None:
        self._page, self._count = 0, 1

    def lay_out(self, room: FRect, items: Sequence[T]) -> Iterator[tuple[FRect, T]]:
        each = _COLUMNS * _ROWS
        self._count = max(1, -(-len(items) // each))
        self._page = min(self._page, self._count - 1)
        left = room.centerx - (min(len(items), _COLUMNS) * (_WIDTH + _GAP) - _GAP) / 2
        for index, item in enumerate(items[self._page * each :][:each]):
            row, column = divmod(index, _COLUMNS)
            yield FRect(left + column * (_WIDTH + _GAP), room.y + row * (_HEIGHT + _GAP), _WIDTH, _HEIGHT), item

    def buttons(self, rect: FRect) -> Iterator[Widget]:
        if self._count > 1:
            back, number, forward = across(rect, 52, 0, 52)
            yield Label(number, f"{self._page + 1} / {self._count}", theme.STRONG, "centre")
            for place, step, icon in ((back, -1, "left"), (forward, 1, "right")):
                yield Button(place, f"page-{icon}", "", partial(self._turn, step), theme.SLIM, icon, repeats=True)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._count


def profile_card(rect: FRect, profile: Profile, choose: Callable[[Profile], object]) -> Hotspot:
    return Hotspot(rect, f"profile-{profile.id}", partial(choose, profile), partial(_paint_profile, profile))


def paint_card(words: str, border: str | None, canvas: Canvas, rect: FRect, state: ControlState) -> FRect:
    """Draws a card with `words` as its caption, and returns the area that is left for its picture."""
    skin = theme.PLAIN.lit if state.lit else theme.PLAIN.rest
    picture, name = down(inset(rect, 9, 12), 0, 38, gap=4)
    canvas.box(rect, skin._replace(border=border, border_width=3) if border else skin)
    canvas.text(words, name, theme.HEADING.sized(24), "centre")
    return centred(picture.center, picture.height)


def _paint_profile(profile: Profile, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    view = view_of(profile)
    draw_profile(profile, canvas, paint_card(view.name, view.colours.main, canvas, rect, state))
