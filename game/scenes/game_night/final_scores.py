"""The score screen for kingdoms that were copied from a real game."""

from collections.abc import Iterator

from pygame import FRect

from game.i18n import _
from game.rules import Position
from game.scenes.framework.context import Context
from game.scenes.score.focus_hint import focus_hint
from game.scenes.score.podium import Podium
from game.scenes.score.score_count_scene import BaseScoreScene
from game.table.player_views import Cast
from game.ui import theme
from game.ui.geometry import across
from game.ui.widgets import Button, Widget


class GameNightScoreScene(BaseScoreScene):
    """Adds up the scores of kingdoms entered by hand, with a button to go back and correct them."""

    def __init__(self, context: Context, position: Position, cast: Cast) -> None:
        super().__init__(context, Podium(position, cast, (), False))

    def buttons(self, top: FRect, bar: FRect) -> Iterator[Widget]:
        menu, gap, back = across(bar, 120, 0, 340)
        yield from focus_hint(self, gap)
        yield Button(menu, "menu", _("Menu"), self.go.home, theme.QUIET, "home")
        yield Button(back, "back", _("Back to the kingdoms"), self.back, icon="pencil", default=True)
