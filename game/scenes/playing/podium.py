"""The score screen's picture: each kingdom, its sums, and a tower that grows under its king."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.i18n import language
from game.rules import CASTLE, Face, Position
from game.rules.scoring import regions
from game.scenes.ledger import Entry, draw_ledger, entries_of
from game.table import mats, tiles
from game.table.cast import PLAYER_COLOURS, Cast
from game.table.grid import Grid
from game.table.pieces import draw_king
from game.ui import shapes, theme
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.decor import draw_badge, draw_wood
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.theme import Skin
from game.ui.tween import arc, ease_out, mix, mix_spots, overshoot, part, smooth
from game.words import place_name

_KING, _CROWN, _BASE = 76, 40, 12
_CONFETTI = 90


class Stand(NamedTuple):
    """One player's part of the screen."""

    mat: FRect
    plate: FRect
    tower: FRect
    ledger: FRect


def stands(room: FRect, count: int) -> list[Stand]:
    found = []
    for seat, column in enumerate(columns(room, count, 22)):
        if count == 2:  # The towers stand face to face.
            rest, plate = down(centred(column.center, 570, column.height), 0, 58, gap=6)
            beside, tower = across(rest, 0, 150, gap=16) if seat == 0 else across(rest, 150, 0, gap=16)[::-1]
            ledger, mat = down(beside, 0, beside.width, gap=6)
        else:
            upper, mat, plate = down(centred(column.center, min(316, column.width), column.height), 0, 292, 58, gap=6)
            tower, ledger = across(upper, 0, 200, gap=6)
        found.append(Stand(mat, plate, tower, ledger))
    return found


@dataclass(frozen=True)
class Podium:
    position: Position
    cast: Cast
    winners: tuple[int, ...]
    notes: tuple[str, ...]  # Under each name, once all is counted.

    @cached_property
    def entries(self) -> tuple[tuple[Entry, ...], ...]:
        pairs = zip(self.position.kingdoms, self.position.scores, strict=True)
        return tuple(entries_of(regions(kingdom), score) for kingdom, score in pairs)

    @cached_property
    def order(self) -> tuple[tuple[int, int], ...]:
        """The seat and the entry of each step of the count."""
        return tuple((seat, index) for seat, entries in enumerate(self.entries) for index in range(len(entries)))

    def grid(self, stand: Stand, seat: int, scale: float) -> Grid:
        kingdom = self.position.kingdoms[seat]
        return Grid.showing(kingdom.bounds, inset(stand.mat, 10), scale, kingdom.size)

    def draw(self, canvas: Canvas, room: FRect, counted: float, cheered: float) -> None:
        """`counted` is in steps of the count; `cheered` runs from 0 to 1 once it is over."""
        places, step = stands(room, len(self.cast)), min(int(counted), len(self.order))
        counting = self.order[step] if step < len(self.order) else None
        shown = [sum(seat == other for other, _ in self.order[:step]) for seat in range(len(self.cast))]

        def paint() -> None:
            draw_wood(canvas)
            for seat in () if counting else self.winners:
                top = self._summit(places[seat], self.position.scores[seat].total)
                canvas.stamp(_rays(canvas.px(520)), (top[0], top[1] - _KING / 2))
            for seat, stand in enumerate(places):
                lit = counting is not None and counting[0] == seat
                self._draw_stand(canvas, stand, seat, shown[seat], over=counting is None)
                draw_ledger(canvas, stand.ledger, self.entries[seat], shown[seat] + lit, lit=lit)

        canvas.layer("scene", (self, tuple(room), step, language()), paint)
        for seat, stand in enumerate(places):
            growing = smooth(part(counted % 1, 0.45, 1)) if counting and counting[0] == seat else 0
            summit = self._draw_tower(canvas, stand, seat, shown[seat], growing)
            if counting is None and seat in self.winners:
                drop = 60 * (1 - overshoot(part(cheered, 0, 0.2)))
                canvas.sprite("crown-grand", centred((summit[0], summit[1] - _KING - 16 - drop), 58, 43))
            if counting and counting[0] == seat:
                self._draw_counting(canvas, stand, seat, self.entries[seat][counting[1]], counted % 1, summit)
        if counting is None and cheered < 1:
            _draw_confetti(canvas, cheered)

    def _draw_stand(self, canvas: Canvas, stand: Stand, seat: int, shown: int, *, over: bool) -> None:
        seat_view, won = self.cast[seat], over and seat in self.winners
        mats.draw_mat(canvas, stand.mat, seat_view.colours)
        mats.draw_kingdom(canvas, self.grid(stand, seat, canvas.scale), self.position.kingdoms[seat], seat_view.colours)
        if won:
            canvas.glow(stand.plate, spread=12)
        canvas.box(stand.plate, theme.GOLD_CARD if won else theme.CARD)
        shield, words, total = across(inset(stand.plate, 9, 4).move(0, -1), 30, 0, 0.01, gap=5)
        name, below = down(words, 28, 0, gap=0)
        total = FRect(words.right - 64, words.y, 68, words.height)
        long_name = canvas.measure(seat_view.name, theme.HEADING.sized(16)) > name.width - total.width
        if long_name:
            total = FRect(total.x, below.y - 2, total.width, below.height + 3)
        canvas.sprite(seat_view.colours.shield, shield)
        canvas.text(seat_view.name, name if long_name else inset(name, 34, 0).move(-34, 0), theme.HEADING.sized(24))
        if over:
            note = " · ".join(filter(None, (place_name(self.position.ranks[seat]), self.notes[seat])))
            canvas.text(note, inset(below, 34, 0).move(-34, 0), theme.SMALL.sized(15))
        points = sum(entry.points for entry in self.entries[seat][:shown])
        canvas.text(str(points), total, theme.FIGURE.sized(38), "right")

    def _summit(self, stand: Stand, points: float) -> tuple[float, float]:
        tallest = max(1, *(sum(max(0, entry.points) for entry in entries) for entries in self.entries))
        room = stand.tower.height - _KING - _CROWN - _BASE
        return stand.tower.centerx, stand.tower.bottom - _BASE - room * max(0, points) / tallest

    def _draw_tower(self, canvas: Canvas, stand: Stand, seat: int, shown: int, growing: float) -> tuple[float, float]:
        colours, width, points = self.cast[seat].colours, min(110, stand.tower.width - 30), 0.0
        canvas.box(
            FRect(stand.tower.centerx - width / 2 - 7, stand.tower.bottom - _BASE, width + 14, _BASE),
            Skin(colours.main, colours.dark, 4),
        )
        for index, entry in enumerate(self.entries[seat][: shown + (growing > 0)]):
            floor = self._summit(stand, points)[1]
            points += max(0, entry.points) * (growing if index == shown else 1)
            x, y = self._summit(stand, points)
            _draw_storey(canvas, FRect(x - width / 2, y, width, floor - y + 1), entry)
        x, y = self._summit(stand, points)
        canvas.box(FRect(x - width / 2 - 4, y - 5, width + 8, 7), Skin(theme.PARCHMENT_LIGHT, theme.PARCHMENT_DARK, 3))
        draw_king(canvas, colours, (x, y), _KING)
        return x, y

    def _draw_counting(
        self, canvas: Canvas, stand: Stand, seat: int, entry: Entry, t: float, summit: tuple[float, float]
    ) -> None:
        grid, start, words = self.grid(stand, seat, canvas.scale), stand.mat.center, f"{entry.name} {entry.points:+}"
        if region := entry.region:
            mats.draw_dimmed(canvas, grid, {CASTLE, *self.position.kingdoms[seat].faces} - region.squares)
            mats.draw_lit(canvas, grid, region.squares)
            start, words = (
                mats.extent(grid, region.squares).center,
                f"{len(region.squares)} × {region.crowns} = {entry.points}",
            )
        draw_badge(canvas, words, (min(max(start[0], stand.mat.x + 70), stand.mat.right - 70), start[1]), 22)
        for spark in range(6):
            if 0 < (flown := part(t, 0.2 + 0.05 * spark, 0.65 + 0.05 * spark)) < 1:
                x, y = mix_spots(start, summit, smooth(flown))
                canvas.sprite("sparkle", centred((x + 30 * arc(flown), y), 24 - 2 * spark))


def _draw_storey(canvas: Canvas, rect: FRect, entry: Entry) -> None:
    with canvas.clipped(rect):
        canvas.fill(rect, theme.PARCHMENT_DARK)
        if entry.region:
            cell = math.ceil(rect.width / 2 * canvas.scale) + 1
            tile = shapes.sprite(tiles.drawing(Face(entry.region.terrain, 0), 0), cell, cell)
            for row in range(math.ceil(rect.height * canvas.scale / cell)):
                for column in (0, 1):
                    canvas.put(
                        tile, (rect.x + column * cell / canvas.scale, rect.bottom - (row + 1) * cell / canvas.scale)
                    )
        elif rect.height > 14:
            canvas.icon(entry.icon, centred(rect.center, 14 if rect.height < 24 else 20), theme.INK_SOFT)
        canvas.fill(FRect(rect.x, rect.bottom - 1.5, rect.width, 1.5), theme.INK)


@cached
def _rays(side: int) -> Surface:
    stops = f'<stop offset="0" stop-color="{theme.GOLD_LIGHT}" stop-opacity="0.8"/>'
    stops += f'<stop offset="1" stop-color="{theme.GOLD}" stop-opacity="0"/>'
    circle = 'gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50"'
    fade = f'<defs><radialGradient id="g" {circle}>{stops}</radialGradient></defs>'
    tips = [pygame.Vector2(50, 0).rotate(step * 10) + pygame.Vector2(50, 50) for step in range(36)]
    path = "".join(f"M50 50L{a.x} {a.y}L{b.x} {b.y}Z" for a, b in zip(tips[::2], tips[1::2], strict=True))
    return shapes.drawn(side, side, f'{fade}<path d="{path}" fill="url(#g)"/>', (100, 100))


def _draw_confetti(canvas: Canvas, progress: float) -> None:
    chance, area = random.Random(1), canvas.viewport.area
    tints: Sequence[str] = [theme.GOLD_LIGHT, theme.PARCHMENT, *(colours.light for colours in PLAYER_COLOURS.values())]
    for _piece in range(_CONFETTI):
        start, x, spin, colour = (
            chance.uniform(0, 0.35),
            chance.random(),
            chance.uniform(12, 30),
            chance.choice(tints),
        )
        if 0 < (t := part(progress, start, start + 0.65)) < 1:
            centre = pygame.Vector2(
                x * area.width + 24 * math.sin(spin * t / 2), mix(-10, area.height + 10, (t + 1 - ease_out(1 - t)) / 2)
            )
            corners = [
                pygame.Vector2(dx, dy * math.cos(spin * t)).rotate(spin * t * 20)
                for dx, dy in ((-7, -4), (7, -4), (7, 4), (-7, 4))
            ]
            canvas.polygon([centre + corner for corner in corners], colour)
