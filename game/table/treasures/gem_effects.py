"""The effects that warn that a player is one gem from winning, and that celebrate the fifth gem."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.i18n import _
from game.rules import Gem, Position, SetGem
from game.table.animation.effects import Effect
from game.table.layout.kingdom_grid import Grid
from game.table.layout.table_layout import SeatArea
from game.table.treasures.chests import block_rect
from game.table.treasures.gem_collection import has_come_close
from game.table.treasures.gem_images import gem_sprite
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.confetti import draw_confetti
from game.ui.geometry import centred, inset
from game.ui.tween import arc, mix, mix_spots, overshoot, part, smooth
from game.ui.wood_ribbon_tooltips import draw_badge

_LARGEST_GEM = 110


@dataclass
class OneGemShort(Effect):
    """A pulsing frame and a label on the kingdom of a player who needs only one more gem."""

    seconds = 2.2

    @property
    def sound(self) -> str:
        return "handover"

    def draw(self, canvas: Canvas, area: SeatArea, grid: Grid, t: float) -> None:
        if arc(t * 3 % 1) > 0.4:
            canvas.ring(inset(area.mat, -2), theme.GOLD_LIGHT, 6, 12)
        words, size, opacity = _("One gem from winning!"), 18 if grid.is_small else 30, 1 - part(t, 0.85, 1)
        draw_badge(canvas, words, area.mat.center, size, opacity, skin=theme.ALERT, ink="#FFFFFF")


@dataclass
class FiveGems(Effect):
    """The five winning gems rise from their blocks and circle the kingdom, under confetti."""

    seconds = 3.6
    moves: Sequence[SetGem]

    @property
    def sound(self) -> str:
        return "fanfare"

    def draw(self, canvas: Canvas, area: SeatArea, grid: Grid, t: float) -> None:
        mat, risen, opacity = area.mat, smooth(part(t, 0, 0.25)), 1 - part(t, 0.92, 1)
        radius, side = min(mat.size) * 0.36, min(_LARGEST_GEM, min(mat.size) * 0.24)
        canvas.box(mat, theme.Skin(theme.SHADOW), 0.55 * risen * opacity)
        for index, move in enumerate(self.moves):
            angle = math.tau * (index / len(self.moves) + smooth(t))
            circling = mat.centerx + radius * math.sin(angle), mat.centery - radius * math.cos(angle)
            x, y = mix_spots(block_rect(grid, move.block).center, circling, risen)
            image = shapes.sprite(gem_sprite(move.gem), canvas.px(side), canvas.px(side))
            canvas.stamp(image, (x, y), zoom=mix(0.5, 1, risen), opacity=opacity)
            canvas.sprite(
                "sparkle", centred((x + side * 0.3, y - side * 0.3), side * 0.5), arc((4 * t + index / 5) % 1)
            )
        if shown := part(t, 0.2, 0.3):
            size = round((18 if grid.is_small else 32) * mix(0.8, 1, overshoot(shown)))
            draw_badge(canvas, _("Five gems!"), mat.center, size, opacity)
        draw_confetti(canvas, t)


def gem_effects(before: Position, after: Position, wait: float) -> Iterator[Effect]:
    """Yields the effect, if any, that follows a gem after `wait` seconds."""
    seat = before.mover
    if after.outright_winner is not None:
        kinds: dict[Gem, SetGem] = {move.gem: move for move in after.kingdoms[seat].gems}
        yield FiveGems(seat, tuple(kinds.values()), age=-wait / 2)
    elif has_come_close(before, after):
        yield OneGemShort(seat, age=-wait)
