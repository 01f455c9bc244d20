"""An overlay that asks the user to choose one of a game's players."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.display_text import character_level_name
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.table.player_views import Cast
from game.ui import theme
from game.ui.geometry import across, inset, rows
from game.ui.widgets import Button, Label, Panel, Sprite, Widget


class SeatChoiceScene(Sheet):
    """Lists a game's players, and passes the index of the one that is clicked to `chosen`."""

    def __init__(self, context: Context, title: str, cast: Cast, chosen: Callable[[int], object]) -> None:
        super().__init__(context)
        self.size = (700, 110 + 88 * len(cast))
        self._title, self._cast, self._chosen = title, cast, chosen

    def title(self) -> str:
        return self._title

    def content(self, body: FRect) -> Iterator[Widget]:
        first = next((seat for seat, player in enumerate(self._cast) if player.is_human), 0)
        for seat, (card, player) in enumerate(zip(rows(body, len(self._cast)), self._cast, strict=True)):
            face, button = across(inset(card, 10), 60, 0)
            yield Panel(card, theme.WELL)
            yield Sprite(face, player.portrait)
            if not all(each.is_human for each in self._cast):
                button, level = across(button, 0, 130)
                yield Label(level, character_level_name(player.character), theme.BODY, "centre")
            yield Button(
                button, f"seat-{seat}", player.name, partial(self._choose, seat), theme.SLIM, default=seat == first
            )

    def _choose(self, seat: int) -> None:
        self.go.back()
        self._chosen(seat)
