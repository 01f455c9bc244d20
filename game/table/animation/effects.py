"""Short visual effects that play over the table. They never delay the game or take input."""

import math
from dataclasses import dataclass, field
from typing import ClassVar

from pygame import FRect

from game.i18n import _
from game.play.quest_status import picture_of
from game.rules import Quest, Square
from game.rules.bonuses import Bonus
from game.system.input_intents import Spot
from game.table.drawing import idle_animation, kingdom_mat
from game.table.drawing.points_gained_badge import draw_stake
from game.table.layout.kingdom_grid import Grid
from game.table.layout.table_layout import SeatArea
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.tween import arc, ease_out, mix_spots, overshoot, part
from game.ui.wood_ribbon_tooltips import draw_badge

_SPARKS = 14
_FRAME_SPARKS, _FRAME_SPARK_SIZE = 16, 32


@dataclass
class Effect:
    """The base class of a short visual effect that is drawn over one seat's kingdom."""

    seconds: ClassVar[float]
    seat: int
    age: float = field(default=0.0, kw_only=True)  # In seconds. It is negative until the effect starts.

    @property
    def sound(self) -> str:
        """The sound that is played when an effect that has had to wait starts, if any."""
        return ""

    def draw(self, canvas: Canvas, area: SeatArea, grid: Grid, t: float) -> None:
        raise NotImplementedError


@dataclass
class Ripple(Effect):
    """An effect in which a wave of light spreads through a group of squares from `origin`."""

    seconds = 0.8
    squares: frozenset[Square]
    origin: Square

    def draw(self, canvas: Canvas, area: SeatArea, grid: Grid, t: float) -> None:
        idle_animation.draw_ripple(canvas, grid, self.squares, self.origin, t)


@dataclass
class PointsPopup(Effect):
    """An effect in which a points badge rises from squares that gained points, or sinks from those that lost them."""

    seconds = 1.3
    squares: frozenset[Square]
    points: int

    def draw(self, canvas: Canvas, area: SeatArea, grid: Grid, t: float) -> None:
        x, y = kingdom_mat.extent(grid, self.squares).center
        size = round((20 if grid.is_small else 30) * (0.7 + 0.3 * overshoot(part(t, 0, 0.2))))
        rise = 40 * ease_out(t) if self.points > 0 else -(0.25 + 0.3 * ease_out(t)) * grid.cell
        draw_stake(canvas, self.points, (x, y - rise), size, 1 - part(t, 0.7, 1))


@dataclass
class QuestMet(Effect):
    """An effect shown when a player meets a quest (a goal that earns extra points).

    It outlines the squares that meet the quest, and pops up the quest's picture on them.
    """

    seconds = 1.4
    quest: Quest
    feats: tuple[frozenset[Square], ...]

    def draw(self, canvas: Canvas, area: SeatArea, grid: Grid, t: float) -> None:
        for feat in self.feats:
            kingdom_mat.draw_outline_round(canvas, grid, feat)
        x, y = kingdom_mat.extent(grid, self.feats[0]).center
        side = canvas.px(40 if grid.is_small else 68)
        tile = shapes.sprite(picture_of(self.quest), side, side)
        zoom = 0.4 + 0.6 * overshoot(part(t, 0, 0.25))
        canvas.stamp(tile, (x, y + 0.2 * grid.cell), zoom=zoom, opacity=1 - part(t, 0.75, 1))


@dataclass
class Celebration(Effect):
    """An effect of sparkles and a label, for winning `bonus` or, if that is None, for completing the kingdom."""

    seconds = 1.7
    bonus: Bonus | None

    @property
    def sound(self) -> str:
        return "bonus" if self.bonus else "fanfare"

    def draw(self, canvas: Canvas, area: SeatArea, grid: Grid, t: float) -> None:
        mat = area.mat
        reach = min(mat.size) * 0.5 * ease_out(t)
        for spark in range(_SPARKS):
            angle, far = math.tau * spark / _SPARKS, reach * (1 if spark % 2 else 0.65)
            at = mat.centerx + far * math.cos(angle), mat.centery + far * math.sin(angle) + 30 * t * t
            canvas.sprite("sparkle", centred(at, 18 if grid.is_small else 36), arc(t) ** 0.5)
        words = f"{_(self.bonus.name)} +{self.bonus.points}" if self.bonus else _("Kingdom complete!")
        rise = 16 * overshoot(part(t, 0, 0.2))
        draw_badge(
            canvas, words, (mat.centerx, mat.centery + 16 - rise), 18 if grid.is_small else 30, 1 - part(t, 0.85, 1)
        )


@dataclass
class Handover(Effect):
    """Sparkles that run round a player's frame, to tell people who share a screen whose turn it is.

    They keep to its edge, so that the player can start at once.
    """

    seconds = 1.2

    def draw(self, canvas: Canvas, area: SeatArea, grid: Grid, t: float) -> None:
        for index in range(_FRAME_SPARKS):
            along = (index + 0.5 * t) / _FRAME_SPARKS
            if side := 2 * round(_FRAME_SPARK_SIZE / 2 * arc(part(t, 0.3 * (index % 2), 0.7 + 0.3 * (index % 2)))):
                canvas.sprite("sparkle", centred(_point_on_edge(inset(area.card, 1), along), side))


def _point_on_edge(rect: FRect, along: float) -> Spot:
    """Returns the point that is the fraction `along` of the way round a rectangle, clockwise from its top left."""
    corners = rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft
    side, rest = divmod(4 * along, 1)
    return mix_spots(corners[int(side)], corners[int(side) + 1], rest)
