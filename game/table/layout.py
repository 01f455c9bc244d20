"""Where everything lies on the table: a pure function of the window and the rules."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.rules import Kingdom, Rules
from game.shell.intents import Spot
from game.table.grid import Grid
from game.ui.geometry import Viewport, across, centred, columns, down, inset, rows
from game.ui.theme import GAP, MARGIN

ROW_CELL = 78
KING_HEIGHT = 70
TAG_HEIGHT = 24

_WIDEST, _TALLEST = 1560, 860
_ROWS_WIDTH = 396


@dataclass(frozen=True)
class SeatArea:
    """One player's place: a mat, a name plate, and for a rival the card that holds both."""

    card: FRect
    mat: FRect
    plate: FRect
    side: FRect | None = None  # The score and bonuses go here when the plate is only a strip.


class Zones(NamedTuple):
    """The window, cut edge to edge into parts that can be painted apart."""

    bar: FRect
    large: FRect
    slots: tuple[tuple[FRect, ...], ...]
    desk: FRect
    rivals: tuple[FRect, ...]


@dataclass(frozen=True)
class Layout:
    scale: float
    rounds: FRect
    ribbon: FRect
    tools: FRect
    large: SeatArea
    rivals: tuple[SeatArea, ...]
    spare: FRect | None  # With two players, the room that a second and third rival would take.
    headings: tuple[FRect, ...]
    slots: tuple[tuple[FRect, ...], ...]  # This round's dominoes, then the next round's.
    message: FRect
    action: FRect
    deck: FRect
    zones: Zones

    def seat_area(self, seat: int, large: int) -> SeatArea:
        return self.large if seat == large else self.rivals[(seat - large - 1) % (len(self.rivals) + 1)]

    def grid(self, kingdom: Kingdom, seat: int, large: int) -> Grid:
        """The large kingdom shows all the room that it has left; a rival's shows only what is built."""
        if seat == large:
            return Grid.showing(kingdom.reach, inset(self.large.mat, 17), self.scale)
        return Grid.showing(kingdom.bounds, inset(self.seat_area(seat, large).mat, 6), self.scale, kingdom.size)

    @property
    def deck_centre(self) -> Spot:
        return self.deck.x + 50, self.deck.centery - 4


def king_feet(slot: FRect) -> Spot:
    """At the lower right corner, where it is clear of both halves' crowns."""
    return slot.right + 3, slot.bottom + 20


def pick_area(slot: FRect) -> FRect:
    return FRect(slot.x, slot.y, slot.width, slot.height + TAG_HEIGHT + 4)


@lru_cache(maxsize=8)
def table_layout(viewport: Viewport, rules: Rules) -> Layout:
    stage = inset(viewport.centred(_WIDEST, _TALLEST), MARGIN, 10)
    bar, body = down(stage, 60, 0, gap=GAP)
    rivals_width = 284 + (stage.width - 1334) * 0.4
    left, middle, right = across(body, 0, _ROWS_WIDTH, rivals_width, gap=14)
    rounds, ribbon, tools = across(bar, 284, 0, 284)
    mat, plate = down(left, 0, 54, gap=4)
    headings, dominoes, message, desk = down(middle, 28, 0, 78, 58, gap=6)
    action, deck = columns(desk, 2)
    rivals, spare = _rivals(right, rules.players - 1)
    slots = tuple(_slots(column, rules.row) for column in columns(dominoes, 2))
    return Layout(
        scale=viewport.scale,
        rounds=rounds,
        ribbon=ribbon,
        tools=centred(tools.center, tools.width, 46),
        large=SeatArea(left, mat, plate),
        rivals=rivals,
        spare=spare,
        headings=tuple(FRect(part.x, part.y, 2 * ROW_CELL + 12, part.height) for part in columns(headings, 2)),
        slots=slots,
        message=message,
        action=centred(action.center, action.width, 50),
        deck=deck,
        zones=_zones(viewport.area, middle, message, slots[0], rivals),
    )


def _zones(area: FRect, middle: FRect, message: FRect, slots: tuple[FRect, ...], rivals: tuple[SeatArea, ...]) -> Zones:
    top, left, right, desk = middle.top - 3, middle.left - 12, middle.right + 3, message.top - 2
    steps = (top, *(slot.top - 5 for slot in slots[1:]), desk)
    seams = (top, *(rival.card.top - GAP / 2 for rival in rivals[1:]), area.bottom)

    def between(x0: float, y0: float, x1: float, y1: float) -> FRect:
        return FRect(x0, y0, x1 - x0, y1 - y0)

    return Zones(
        bar=between(0, 0, area.right, top),
        large=between(0, top, left, area.bottom),
        slots=tuple(
            tuple(between(x0, y0, x1, y1) for y0, y1 in pairwise(steps))
            for x0, x1 in pairwise((left, middle.centerx, right))
        ),
        desk=between(left, desk, right, area.bottom),
        rivals=tuple(between(right, y0, area.right, y1) for y0, y1 in pairwise(seams)),
    )


def _slots(column: FRect, count: int) -> tuple[FRect, ...]:
    height = ROW_CELL + TAG_HEIGHT + 5
    return tuple(FRect(row.x + 6, row.centery - height / 2, 2 * ROW_CELL, ROW_CELL) for row in rows(column, count, 0))


def _rivals(room: FRect, count: int) -> tuple[tuple[SeatArea, ...], FRect | None]:
    if count == 3:
        return tuple(map(_side_by_side, rows(room, 3))), None
    if count == 2:
        return tuple(map(_stacked, rows(room, 2))), None
    card, spare = down(room, min(room.width, 320) + 66, 0)
    return (_stacked(card),), spare


def _stacked(card: FRect) -> SeatArea:
    mat, plate = down(card, 0, 64, gap=2)
    return SeatArea(card, mat, plate)


def _side_by_side(card: FRect) -> SeatArea:
    plate, rest = down(card, 28, 0, gap=0)
    mat, side = across(rest, min(rest.height, rest.width - 84), 0, gap=0)
    return SeatArea(card, mat, plate, side)
