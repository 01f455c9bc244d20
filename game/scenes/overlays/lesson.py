"""The overlay that shows pictured lessons before a game, one page at a time."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.coach.rule_lessons import RuleLesson
from game.i18n import _
from game.rules import Player
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Scene
from game.scenes.overlays.parts.lesson_pages import PAGES
from game.system.input_intents import Action, Intent
from game.table.player_views import COACH
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Sprite, Widget


class LessonScene(Scene):
    """Shows the pages of some lessons. Finishing or skipping them marks them as seen for the people in `players`."""

    overlay = True

    def __init__(self, context: Context, lessons: Sequence[RuleLesson], players: Sequence[Player]) -> None:
        super().__init__(context)
        self.lessons, self._people = lessons, [player for player in players if player.is_here]
        self._pages = [page for lesson in lessons for page in PAGES[lesson]]
        self._index = 0

    @property
    def moment(self) -> Hashable:
        return self._index

    def handle(self, intent: Intent) -> None:
        super().handle(Action.BACK if intent is Action.MENU else intent)

    def back(self) -> None:
        for person in self._people:
            self.data.lessons.note_seen(person, self.lessons)
        super().back()

    def widgets(self) -> Iterator[Widget]:
        sheet, page = self.devices.viewport.centred(940, 690), self._pages[self._index]
        title, picture, speech, bar = down(inset(sheet, 28, 22), 48, 0, 96, 58, gap=12)
        owl, words = across(speech, 84, 0, gap=14)
        yield Panel(sheet)
        yield Label(title, _(page.title), theme.TITLE.sized(36), "centre")
        yield Panel(picture, theme.Skin(theme.FELT, theme.FELT_DARK, 14))
        yield Painting(inset(picture, 18), page.paint)
        yield Sprite(centred(owl.center, owl.width), COACH)
        yield Label(words, _(page.words), theme.BODY.sized(22), wrap=True)
        yield from self._buttons(bar)

    def _buttons(self, bar: FRect) -> Iterator[Widget]:
        skip, previous, dots, onward = across(bar, 150, 60, 0, 226)
        if self._index == len(self._pages) - 1:
            yield Button(onward, "next", _("Play"), self.back, theme.PRIMARY, "play", default=True)
        else:
            yield Button(onward, "next", _("Next"), partial(self._turn, 1), theme.PRIMARY, "right", default=True)
            yield Button(inset(skip, 0, 6), "skip", _("Skip"), self.back, theme.SLIM)
        if self._index:
            turn_back = partial(self._turn, -1)
            yield Button(inset(previous, 0, 6), "previous", "", turn_back, theme.SLIM, "left", tip=_("Back"))
        if len(self._pages) > 1:
            yield Painting(dots, self._draw_dots)

    def _turn(self, step: int) -> None:
        self._index += step

    def _draw_dots(self, canvas: Canvas, rect: FRect) -> None:
        row = centred(rect.center, 26 * len(self._pages), rect.height)
        for index, cell in enumerate(columns(row, len(self._pages), 0)):
            is_current = index == self._index
            canvas.disc(centred(cell.center, 17 if is_current else 11), theme.INK if is_current else "#B79B63")
