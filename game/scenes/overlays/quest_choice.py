"""The overlay for choosing the two quests of a new game."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.rules.options import QUESTS_DRAWN
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.overlays.parts.quest_cards import quest_cards
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Label, Widget


class QuestChoiceScene(Sheet):
    """An overlay that shows all the quest tiles and lets the player choose two."""

    size = (1180, 740)

    def __init__(self, context: Context, tiles: tuple[str, ...], chosen: Callable[[tuple[str, ...]], object]) -> None:
        """Sets up the overlay for choosing two quests (optional scoring goals).

        `chosen` is called whenever two are selected, so closing the overlay always keeps the last complete pair.
        """
        super().__init__(context)
        self._tiles, self._chosen = tiles, chosen

    def title(self) -> str:
        return _("Choose two quests")

    def content(self, body: FRect) -> Iterator[Widget]:
        cards, foot = down(body, 0, 52, gap=12)
        note, done = across(foot, 0, 220, gap=16)
        is_full = len(self._tiles) >= QUESTS_DRAWN
        yield from quest_cards(cards, self._card)
        words = _("Everyone can earn points from these. If you choose a third, it replaces the first.")
        yield Label(note, words if is_full else _("A game needs two quests."), theme.BODY, wrap=True)
        yield Button(done, "done", _("Done"), self.back, theme.PRIMARY, "check", enabled=is_full, default=True)

    def _card(self, card: FRect, key: str) -> Widget:
        return Hotspot(card, key, partial(self._toggle, key), partial(_paint_card, key in self._tiles))

    def _toggle(self, key: str) -> None:
        others = tuple(tile for tile in self._tiles if tile != key)
        self._tiles = (others if key in self._tiles else (*others, key))[-QUESTS_DRAWN:]
        if len(self._tiles) == QUESTS_DRAWN:
            self._chosen(self._tiles)


def _paint_card(chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if not chosen:
        canvas.box(rect, theme.SLIM.lit if state.lit else theme.WELL)
        return
    canvas.box(rect, theme.CHOSEN.lit if state.lit else theme.CHOSEN.rest)
    tick = centred((rect.right - 6, rect.top + 6), 24)
    canvas.disc(tick, theme.GREEN)
    canvas.icon("check", inset(tick, 3), theme.PARCHMENT_LIGHT)
