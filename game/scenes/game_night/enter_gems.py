"""The dialog for entering which gems are turned up, by clicking their pictures."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _, ngettext
from game.rules import Gem
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.game_night.parts.gem_palette import draw_gem_card
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, Widget


class GemChoiceScene(Sheet):
    """A dialog that asks for `count` of the gems in `supply`, and closes as the last one is clicked."""

    size = (980, 380)

    def __init__(
        self,
        context: Context,
        title: str,
        supply: Sequence[Gem],
        count: int,
        chosen: Callable[[tuple[Gem, ...]], object],
    ) -> None:
        super().__init__(context)
        self._title, self._supply, self._count, self._chosen = title, supply, count, chosen
        self._gems: list[Gem] = []

    def title(self) -> str:
        return self._title

    def content(self, body: FRect) -> Iterator[Widget]:
        cards, foot = down(body, 0, 60, gap=14)
        for card, gem in zip(columns(cards, len(Gem), 8), Gem, strict=True):
            left = self._supply.count(gem) - self._gems.count(gem)
            yield Hotspot(
                card, f"gem-{gem.value}", partial(self._choose, gem), partial(_paint, gem, left), repeats=True
            )
        first, note, again = across(foot, 60 if self._gems else 1, 0, 220, gap=12)
        words = ngettext("Click {count} gem.", "Click {count} gems, one after the other.", self._count)
        yield Label(
            note, _("Now click the other gem.") if self._gems else words.format(count=self._count), theme.STRONG
        )
        if self._gems:
            yield Painting(first, partial(draw_gem_card, self._gems[0], 0))
            yield Button(again, "again", _("Start again"), self._gems.clear, icon="undo")

    def _choose(self, gem: Gem) -> None:
        if self._gems.count(gem) == self._supply.count(gem):
            self.devices.play_sound("refuse")
            self.toasts.tell(_("The box has only three gems of each colour, and one joker."))
            return
        self._gems.append(gem)
        if len(self._gems) == self._count:
            self.go.back()
            self._chosen(tuple(self._gems))


def _paint(gem: Gem, left: int, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    canvas.box(rect, theme.CHOSEN.lit if state.lit and left else theme.WELL)
    picture, count = down(inset(rect, 10), 0, 26, gap=4)
    draw_gem_card(gem, 0, canvas, card := centred(picture.center, min(picture.size)))
    if not left:
        canvas.box(card, theme.Skin(theme.PARCHMENT, radius=0, opacity=0.7))
    canvas.text(ngettext("{count} left", "{count} left", left).format(count=left), count, theme.STRONG, "centre")
