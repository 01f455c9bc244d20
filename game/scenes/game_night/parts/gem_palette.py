"""The kingdom editor's palette while a block is selected: a button for each gem, turned each way."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.game_night.painted_kingdom import PaintedKingdom
from game.rules import Gem
from game.rules.gems import TURNS
from game.scenes.game_night.parts.terrain_palette import paint_key
from game.table.treasures.gem_images import gem_card
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import columns, down, rows
from game.ui.widgets import Button, Hotspot, Widget


def key_of(gem: Gem, turns: int) -> str:
    return f"gem-{gem.value}-{turns}"


def draw_gem_card(gem: Gem, turns: int, canvas: Canvas, rect: FRect) -> None:
    canvas.stamp(gem_card(gem, canvas.px(min(rect.size)), turns), rect.center)


def gem_palette(
    room: FRect,
    kingdom: PaintedKingdom,
    objection: Callable[[PaintedKingdom], str],
    change: Callable[[PaintedKingdom], object],
) -> Iterator[Widget]:
    """Yields the buttons, each of which calls `change` with the edited kingdom. One with an `objection` is pale."""
    room, foot = down(room, 0, 44, gap=6)
    for line, gem in zip(rows(room, len(Gem), 4), Gem, strict=True):
        is_allowed = not objection(kingdom.with_gem(gem))
        for rect, turns in zip(columns(line, len(TURNS), 4), TURNS, strict=True):
            draw = partial(paint_key, partial(draw_gem_card, gem, turns), "", is_allowed)
            yield Hotspot(rect, key_of(gem, turns), partial(change, kingdom.with_gem(gem, turns)), draw, repeats=True)
    none, back = columns(foot, 2)
    yield Button(none, "no-gem", _("No gem"), partial(change, kingdom.with_gem(None)), theme.SLIM, "cross")
    yield Button(back, "squares", _("The squares"), partial(change, kingdom.at_block(None)), theme.SLIM, "left")
