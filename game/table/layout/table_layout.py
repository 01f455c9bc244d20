"""Computes where everything on the table goes, as a pure function of the window, the seats and the row length."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.rules import Kingdom
from game.system.input_intents import Spot
from game.table.layout.kingdom_grid import Grid
from game.table.layout.kingdom_view import builders_view, widest_cell
from game.table.layout.seat_arrangement import Arrangement
from game.ui.geometry import Viewport, across, centred, columns, down, inset, rows

ROW_CELL = 72
KING_HEIGHT = 66
TAG_HEIGHT = 24
RIM = 4  # A card's colour shows this wide round its mat and its plate.

_WIDEST, _TALLEST = 1700, 880
_ROWS_WIDTH = 356
_SLOT_HEIGHT = ROW_CELL + TAG_HEIGHT + 5
_GAP, _BESIDE_ROWS = 6, 11
_STRIP, _TALL_PLATE, _HEADER, _BESIDE = 42, 100, 26, 112
_NARROW_CARD = 280  # A card that is narrower has no room for a name and points on one line.
_TALL_CARD = 450  # Beside a mat that is taller, a plate would be mostly empty.
_FULL_CARD, _DEEP_STRIP = 600, 58  # A card that has a whole side can spare a deeper plate.
_MAT_MARGIN = 2
_RIVALS_WIDTHS = {1: 410, 2: 330, 3: 356, 4: 440}  # Beside a lone person, by the number of rivals.
_SHORT_PLATE = 75
_ASIDE_HEIGHT, _SCREENS_STRIP = 44, 104
_PANEL_WIDTH, _RIVALS_SHARE = 320, 0.335  # Beside a panel, the rivals have this much of the height.
_TOWER_WIDTH, _RIVAL_SHARE = 176, 0.4  # A lone rival has more, since both plates stand beside their mats.
_ROUNDS_WIDTH, _QUESTS_WIDTH = 204, 292  # When the round counter and quest tiles share the top bar.
_OFFER_WIDTH = 176  # The offer of gems takes this from the quest tiles, which then show only their pictures.


@dataclass(frozen=True)
class SeatArea:
    """The rectangles of one player's area: a coloured `card` that holds their kingdom (`mat`) and name `plate`."""

    card: FRect
    mat: FRect
    plate: FRect
    is_large: bool = False
    header: FRect | None = None  # The name goes here when the plate is narrow.


class Zones(NamedTuple):
    """The window divided into adjoining rectangles, each of which can be redrawn on its own."""

    bar: FRect
    seats: tuple[FRect, ...]
    slots: tuple[tuple[FRect, ...], ...]
    desk: FRect
    panel: FRect  # The side panel or the strip, whichever the screen uses.
    spare: FRect  # The place that an odd number of equal frames leaves free.


@dataclass(frozen=True)
class Layout:
    """The rectangle of every part of the table, for one window size and seat arrangement."""

    scale: float
    rounds: FRect
    ribbon: FRect
    tools: FRect
    sides: tuple[FRect, FRect]
    seats: tuple[SeatArea, ...]
    builders: frozenset[int]
    headings: tuple[FRect, ...]
    slots: tuple[tuple[FRect, ...], ...]  # This round's dominoes, then the next round's.
    message: FRect
    action: FRect
    deck: FRect
    zones: Zones
    middle: FRect
    dealt: tuple[FRect, ...]  # Where a row lands, before any of it is set aside.
    aside: FRect | None
    quests: tuple[FRect, ...]
    offer: FRect  # The tray of gems. It is empty in a game without them.
    strip: FRect | None  # Over one side, for the screen's own use.
    spare: FRect | None  # The place that an odd number of equal frames leaves free.

    def grid(self, kingdom: Kingdom, seat: int) -> Grid:
        """Returns the position and scale at which to draw a kingdom in the screen area of player `seat`.

        A person who plays here sees every square that their next domino could cover. Any other kingdom has one scale
        all game, which fits it at its full size and is never larger than a person's.
        """
        if seat in self.builders:
            return builders_view(kingdom, tuple(self._room(seat)), self.scale)
        cells = (widest_cell(kingdom.size, self._room(builder), self.scale) for builder in self.builders)
        return Grid.showing(kingdom.frame, self._room(seat), self.scale, largest=min(cells, default=math.inf))

    def _room(self, seat: int) -> FRect:
        return inset(self.seats[seat].mat, _MAT_MARGIN)

    @property
    def panel(self) -> FRect:
        return self.sides[1]

    @property
    def deck_centre(self) -> Spot:
        return self.deck.x + 46, self.deck.centery - 4

    @property
    def tray(self) -> FRect:
        """The rectangle where the kings wait to pick in the opening round."""
        column = self.slots[0][0].union(self.slots[0][-1])
        return centred(
            (column.centerx + 4, column.centery + 12), column.width + 8, 126 * ((len(self.slots[0]) + 1) // 2) + 10
        )

    def waiting_feet(self, index: int, kings: int) -> Spot:
        line = rows(inset(self.tray, 4, 6), (kings + 1) // 2, 0)[index // 2]
        alone = index == kings - 1 and not index % 2
        return line.centerx + (0 if alone else (index % 2 - 0.5) * line.width / 2), line.bottom - 34


def king_feet(slot: FRect) -> Spot:
    """Returns the screen point where a king stands on the domino in `slot`: the lower right corner, clear of crowns."""
    return slot.right + 3, slot.bottom + 20


def giant_feet(slot: FRect) -> Spot:
    """Returns the screen point where a giant piece stands in a domino row until a player puts it on a crown."""
    return slot.x + 46, slot.bottom + 21


def pick_area(slot: FRect) -> FRect:
    return FRect(slot.x, slot.y, slot.width, slot.height + TAG_HEIGHT + 4)


@lru_cache(maxsize=16)
def table_layout(
    viewport: Viewport,
    arrangement: Arrangement,
    row: int,
    large_text: bool = False,
    aside: int = 0,
    quests: int = 0,
    has_strip: bool = False,
    has_offer: bool = False,
) -> Layout:
    """Returns the screen rectangles of the kingdoms, domino rows and controls, for this window and kingdom arrangement.

    A row has `row` dominoes to pick from, and `aside` surplus ones that are dealt and then removed. `quests` is the
    number of tiles that show extra-points goals. `has_strip` reserves a band above one side for the caller to draw in.
    `has_offer` makes room for the tray of gems.
    """
    stage = inset(viewport.centred(_WIDEST, _TALLEST), 12, 6)
    bar, body = down(stage, 56, 0, gap=_GAP)
    left, middle, right = across(body, 0, _ROWS_WIDTH, _right_width(body, arrangement), gap=_BESIDE_ROWS)
    strip = None
    if has_strip and arrangement.seats == 2:  # A lone rival's mat is taller than a whole kingdom needs.
        strip, right = down(right, _SCREENS_STRIP, 0, gap=_GAP)
    elif has_strip:
        strip, left = down(left, _SCREENS_STRIP, 0, gap=_GAP)
    rounds, ribbon, tools = across(bar, 284, 0, 284)
    tiles: tuple[FRect, ...] = ()
    offer = FRect()
    if quests or has_offer:
        rounds, shelf, ribbon, tools = across(bar, _ROUNDS_WIDTH, _QUESTS_WIDTH if quests else _OFFER_WIDTH, 0, 284)
        if has_offer:
            offer, shelf = across(shelf, _OFFER_WIDTH, 0, gap=6)
        tiles = _tiles(shelf, quests)
    spare = middle.height - 26 - 54 - 3 * _GAP - row * _SLOT_HEIGHT - (_ASIDE_HEIGHT + _GAP if aside else 0)
    headings, dominoes, message, desk = down(
        middle, 26, 0, min(spare, 150 if large_text or row == 3 else 104), 54, gap=_GAP
    )
    dealt, tray = _slots(columns(dominoes, 2, 4)[1].move(0, 10 if aside else 0), row + aside), None
    if aside:
        dominoes, tray = down(dominoes, 0, _ASIDE_HEIGHT, gap=_GAP)
    action, deck = columns(desk, 2)
    areas, free = _beside_panel(left, arrangement) if arrangement.has_panel else _facing((left, right), arrangement)
    seats = tuple(replace(areas[seat], is_large=seat in arrangement.large) for seat in range(arrangement.seats))
    slots = tuple(_slots(column, row) for column in columns(dominoes, 2, 4))
    return Layout(
        scale=viewport.scale,
        rounds=rounds,
        ribbon=ribbon,
        tools=centred(tools.center, tools.width, 46),
        sides=(left, right),
        seats=seats,
        builders=arrangement.builders,
        headings=tuple(FRect(part.x, part.y, 2 * ROW_CELL + 12, part.height) for part in columns(headings, 2, 4)),
        slots=slots,
        message=message,
        action=centred(action.center, action.width, 50),
        deck=deck,
        zones=_zones(viewport.area, body, middle, tray or message, slots[0], seats, strip, free),
        middle=middle,
        dealt=dealt,
        aside=tray,
        quests=tiles,
        offer=offer,
        strip=strip,
        spare=free,
    )


def _tiles(shelf: FRect, count: int) -> tuple[FRect, ...]:
    lines = 1 if count < 9 else 2
    cells = (cell for line in rows(shelf, lines, 2) for cell in columns(line, max(2, math.ceil(count / lines)), 4))
    return tuple(cells)[:count]


def _right_width(body: FRect, arrangement: Arrangement) -> float:
    """Returns the width of the area to the right of the domino rows, or 0 to make it as wide as the left."""
    if arrangement.has_panel:
        return _PANEL_WIDTH + (body.width - 1342) * 0.25
    if not arrangement.is_even:
        return _RIVALS_WIDTHS[arrangement.seats - 1] + (body.width - 1342) * 0.4
    if arrangement.seats > 4:  # One of three equal columns.
        return (body.width - _ROWS_WIDTH - 2 * _BESIDE_ROWS - _GAP) / 3
    return 0


def _facing(rooms: tuple[FRect, FRect], arrangement: Arrangement) -> tuple[dict[int, SeatArea], FRect | None]:
    """Returns each seat's area on either side of the domino rows, and the place that is left over, if any."""
    areas: dict[int, SeatArea] = {}
    free = None
    for side, room in zip(arrangement.sides, rooms, strict=True):
        if arrangement.is_even and arrangement.seats > 2:
            lines, abreast = 2, math.ceil(len(side) / 2)
        else:  # Four in a column would be too small to count crowns in.
            lines, abreast = (2, 2) if len(side) == 4 else (len(side), 1)
        cards = [card for line in rows(room, lines, _GAP) for card in columns(line, abreast, _GAP)]
        areas |= {seat: _divided(card, on_left=room is rooms[0]) for seat, card in zip(side, cards, strict=False)}
        if len(cards) > len(side):
            free = cards[-1]
    return areas, free


def _beside_panel(room: FRect, arrangement: Arrangement) -> tuple[dict[int, SeatArea], FRect | None]:
    """Returns each seat's area on the side that a panel leaves, and the place that is left over, if any."""
    if not arrangement.is_even:
        return _stacked(room, arrangement), None
    seats = arrangement.seats
    cards = [card for line in rows(room, 2, _GAP) for card in columns(line, math.ceil(seats / 2), _GAP)]
    return {seat: _divided(cards[seat], on_left=True) for seat in range(seats)}, cards[-1] if seats % 2 else None


def _stacked(room: FRect, arrangement: Arrangement) -> dict[int, SeatArea]:
    [own], rivals = arrangement.sides
    if len(rivals) == 1:
        card, rest = down(room, 0, room.height * _RIVAL_SHARE, gap=_GAP)
        return {own: _with_tower(card, _TOWER_WIDTH), rivals[0]: _with_tower(rest, _TOWER_WIDTH)}
    many = len(rivals) > 2
    card, rest = down(room, 0, room.height * _RIVALS_SHARE + (32 if many else 0), gap=_GAP)
    cards = map(_upright if many else _divided, columns(rest, len(rivals), _GAP))
    return {own: _with_strip(card), **dict(zip(rivals, cards, strict=True))}


def _divided(card: FRect, *, on_left: bool = False) -> SeatArea:
    """Divides a card between its mat and its plate, in the way that leaves the largest square for the kingdom.

    A plate beside the mat goes on the far side from the domino rows, so on the left if the card is `on_left` of them.
    """
    if card.width < _NARROW_CARD:
        return _upright(card)
    if card.width - _BESIDE > card.height - _STRIP and card.height < _TALL_CARD:
        return _with_tower(card, min(_TOWER_WIDTH, max(_BESIDE, card.width - card.height - 3)), on_left=on_left)
    return _with_strip(card)


def _with_strip(card: FRect) -> SeatArea:
    is_tall = card.height - card.width > _TALL_PLATE
    height = _TALL_PLATE if is_tall else _STRIP if card.height < _FULL_CARD else _DEEP_STRIP
    mat, plate = down(inset(card, RIM), 0, height, gap=3)
    return SeatArea(card, mat, plate)


def _with_tower(card: FRect, width: float, *, on_left: bool = False) -> SeatArea:
    inside = inset(card, RIM)
    mat, plate = across(inside, width, 0, gap=3)[::-1] if on_left else across(inside, 0, width, gap=3)
    return SeatArea(card, mat, plate)


def _upright(card: FRect) -> SeatArea:
    header, rest = down(inset(card, RIM), _HEADER, 0, gap=0)
    below_a_square = rest.height - rest.width - 7
    mat, plate = down(rest, 0, min(_TALL_PLATE, max(_SHORT_PLATE, below_a_square)), gap=3)
    return SeatArea(card, mat, plate, header=header)


def _slots(column: FRect, count: int) -> tuple[FRect, ...]:
    return tuple(
        FRect(row.x + 4, row.centery - _SLOT_HEIGHT / 2, 2 * ROW_CELL, ROW_CELL) for row in rows(column, count, 0)
    )


def _zones(
    area: FRect,
    body: FRect,
    middle: FRect,
    message: FRect,
    slots: tuple[FRect, ...],
    seats: tuple[SeatArea, ...],
    strip: FRect | None,
    spare: FRect | None,
) -> Zones:
    top, left, right, desk = body.top - _GAP / 2, middle.left - 8, middle.right + 8, message.top - 2
    steps = (top, *(slot.top - 4 for slot in slots[1:]), desk)

    def between(x0: float, y0: float, x1: float, y1: float) -> FRect:
        return FRect(x0, y0, x1 - x0, y1 - y0)

    def around(card: FRect) -> FRect:
        near = inset(card, -_GAP / 2)
        x0, x1 = (
            0 if card.left < body.left + 1 else near.left,
            area.right if card.right > body.right - 1 else near.right,
        )
        return between(x0, near.top, x1, area.bottom if card.bottom > body.bottom - 1 else near.bottom)

    panel = FRect() if any(seat.card.x > right for seat in seats) else between(right, top, area.right, area.bottom)
    return Zones(
        bar=between(0, 0, area.right, top),
        seats=tuple(around(seat.card) for seat in seats),
        slots=tuple(
            tuple(between(x0, y0, x1, y1) for y0, y1 in pairwise(steps))
            for x0, x1 in pairwise((left, middle.centerx, right))
        ),
        desk=between(left, desk, right, area.bottom),
        panel=around(strip) if strip else panel,
        spare=around(spare) if spare else FRect(),
    )
