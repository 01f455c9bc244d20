"""Draws one moment of the table: a snapshot, and whatever is moving across it."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.rules import Kingdom
from game.storage.settings import Settings
from game.table import mats, plates, rows
from game.table.animation import AnimationStep, DealRow, Glide, Hop, Lay, Motion, Slide, Snapshot, Swap, Toss, TurnOver
from game.table.cast import Cast
from game.table.draft import RowSlot
from game.table.ghost import HOVERING, LIFT
from game.table.grid import Grid
from game.table.layout import KING_HEIGHT, ROW_CELL, Layout, king_feet
from game.table.pieces import draw_domino, draw_king
from game.table.plates import Message
from game.table.tiles import turn_of
from game.ui.canvas import Canvas, Patch
from game.ui.decor import draw_ribbon, draw_wood
from game.ui.geometry import inset
from game.ui.theme import Skin
from game.ui.tween import arc, mix, mix_spots, part, smooth

Slots = tuple[tuple[int, int], ...]  # Each a column and an index.
Occupant = tuple[int, plates.PlateInfo, Kingdom | None]  # A seat, its plate, and its kingdom unless that is moving.
Part = tuple[FRect, Callable[..., None], tuple[Hashable, ...]]  # A zone, what draws it, and all that it shows.


class Cues(NamedTuple):
    """How a scene tells the player what is happening, and what to do."""

    heading: str
    seat: int | None  # Who the heading is about.
    message: Message | None = None
    glowing: Slots = ()
    note: str = ""  # What sets this game apart.


class TableOptions(NamedTuple):
    """What is painted beside the pieces."""

    note: str = ""
    rivals: bool = True
    deck: bool = True


@dataclass(frozen=True)
class Painter:
    canvas: Canvas
    layout: Layout
    cast: Cast
    aids: Settings
    snapshot: Snapshot
    options: TableOptions

    def grid(self, seat: int, kingdom: Kingdom | None = None, large: int | None = None) -> Grid:
        large = self.snapshot.large if large is None else large
        return self.layout.grid(kingdom or self.snapshot.position.kingdoms[seat], seat, large)

    def draw(self, step: AnimationStep | None, progress: float, cues: Cues) -> None:
        """The table is painted in parts, and each is kept until something that it shows has changed."""
        motion = step.motion if step else None
        zones, position = self.layout.zones, self.snapshot.position
        moving = self._moving_seats(motion)
        parts: list[Part] = [
            (zones.bar, self._draw_bar, (cues.heading, cues.seat, position.round, position.last_round)),
            (zones.large, self._draw_seat_area, self._occupant(self.snapshot.large, None, moving)),
            (zones.desk, self._draw_desk, (cues.message, self.snapshot.draft.deck)),
            *self._slot_parts(motion, cues.glowing),
            *self._rival_parts(cues.seat, moving),
        ]
        common = (
            self.cast,
            self.snapshot.large,
            position.rules,
            self.options,
            self.aids.mark_holes,
            self.aids.mark_last_move,
        )
        patches = [Patch(zone, (common, shown), partial(self._paint, draw, shown)) for zone, draw, shown in parts]
        self.canvas.patchwork("scene", patches)
        if motion:
            with self.canvas.floating():
                self._draw_motion(motion, progress)

    def _paint(self, draw: Callable[..., None], shown: tuple[Hashable, ...]) -> None:
        draw_wood(self.canvas)
        draw(*shown)

    def _slot_parts(self, motion: Motion | None, glowing: Slots) -> Iterator[Part]:
        zones, draft = self.layout.zones.slots, self.snapshot.draft
        resting = [() if isinstance(motion, Slide) else draft.this]
        if draft.last:
            yield zones[1][0].union(zones[1][-1]), self._draw_no_next_row, ()
        else:
            resting.append(() if isinstance(motion, Slide | DealRow | TurnOver) else draft.next)
        for column, row in enumerate(resting):
            for index, (zone, row_slot) in enumerate(zip_longest(zones[column], row)):
                yield zone, self._draw_slot, (column, index, row_slot, draft.opening, glowing)

    def _rival_parts(self, actor: int | None, moving: tuple[int, ...]) -> Iterator[Part]:
        seats = len(self.cast)
        rivals = [(self.snapshot.large + step) % seats for step in range(1, seats)]
        for place, (zone, seat) in enumerate(zip(self.layout.zones.rivals, rivals, strict=True)):
            near = rivals[max(0, place - 1) : place + 2]  # A card's glow spills over the cards beside it.
            yield zone, self._draw_rival, (actor if actor in near else None, self._occupant(seat, actor, moving))

    def _occupant(self, seat: int, actor: int | None, moving: tuple[int, ...]) -> Occupant:
        position = self.snapshot.position
        info = plates.PlateInfo.of(position, seat, self.aids, to_move=seat == actor)
        return seat, info, None if seat in moving else position.kingdoms[seat]

    def _moving_seats(self, motion: Motion | None) -> tuple[int, ...]:
        if isinstance(motion, Glide):
            return (motion.seat,)
        return tuple(range(len(self.cast))) if isinstance(motion, Swap) else ()

    def _draw_bar(self, heading: str, seat: int | None, round_: int, rounds: int) -> None:
        plates.draw_rounds(self.canvas, self.layout.rounds, round_, rounds, self.options.note)
        draw_ribbon(self.canvas, self.layout.ribbon, heading, None if seat is None else self.cast[seat].colours.shield)

    def _draw_desk(self, message: Message | None, deck: int) -> None:
        if self.options.deck:
            rows.draw_deck(self.canvas, self.layout, deck, self.snapshot.position.rules.row)
        if message:
            plates.draw_message(self.canvas, self.layout.message, message)

    def _draw_rival(self, lit: int | None, occupant: Occupant) -> None:
        if self.options.rivals:
            if lit is not None:
                self.canvas.glow(self.layout.seat_area(lit, self.snapshot.large).card, spread=12, opacity=0.8)
            self._draw_seat_area(*occupant)

    def _draw_seat_area(self, seat: int, info: plates.PlateInfo, kingdom: Kingdom | None) -> None:
        canvas, seat_view, seat_area = self.canvas, self.cast[seat], self.layout.seat_area(seat, self.snapshot.large)
        if seat == self.snapshot.large:
            plates.draw_large_plate(canvas, seat_area.plate, seat_view, info)
        else:
            plates.draw_rival_card(canvas, seat_area, seat_view, info)
        mats.draw_mat(canvas, seat_area.mat, seat_view.colours)
        if kingdom:
            self._draw_kingdom(seat, kingdom)

    def _draw_kingdom(self, seat: int, kingdom: Kingdom) -> None:
        canvas, grid = self.canvas, self.grid(seat)
        if seat == self.snapshot.large:
            mats.draw_room(canvas, grid, kingdom)
        else:
            mats.draw_floor(canvas, grid, kingdom, inset(self.layout.seat_area(seat, self.snapshot.large).mat, 4))
        mats.draw_kingdom(canvas, grid, kingdom, self.cast[seat].colours)
        if self.aids.mark_holes:
            mats.draw_holes(canvas, grid, kingdom)
        if self.aids.mark_last_move:
            mats.draw_last_move(canvas, grid, kingdom)

    def _draw_no_next_row(self) -> None:
        rows.draw_heading(self.canvas, self.layout, 1, opening=False)
        rows.draw_no_next_row(self.canvas, self.layout)

    def _draw_slot(self, column: int, index: int, row_slot: RowSlot | None, opening: bool, glowing: Slots) -> None:
        canvas, layout = self.canvas, self.layout
        if index == 0:
            rows.draw_heading(canvas, layout, column, opening=opening)
        for side, place in glowing:  # The other slots' too, since a glow spills over.
            lit = inset(layout.slots[side][place], -4, -6).move(0, 2)
            canvas.glow(lit, "#FFB92E", 18, 1)
            canvas.box(lit, Skin("#FFEDA8", radius=10))
        if row_slot:
            rows.draw_row_slot(canvas, layout.slots[column][index], row_slot, self.cast)

    def _draw_motion(self, motion: Motion, progress: float) -> None:
        canvas, layout, row, t = self.canvas, self.layout, self.snapshot.draft.next, smooth(progress)
        match motion:
            case Lay():
                self._draw_lay(motion, progress)
            case Toss(domino, slot):
                x, y = layout.slots[0][slot].center
                shake = arc(6 * part(progress, 0, 0.4)) * 5
                t = smooth(part(progress, 0.4, 1))
                draw_domino(
                    canvas, domino, (x + shake, y + 90 * t), ROW_CELL, turn=0.3 * t, zoom=1 - 0.4 * t, opacity=1 - t
                )
            case Hop(seat, start, end):
                feet = mix_spots(king_feet(layout.slots[0][start]), king_feet(layout.slots[1][end]), t)
                draw_king(canvas, self.cast[seat].colours, feet, KING_HEIGHT, 70 * arc(t))
            case Slide():
                rows.draw_sliding(canvas, layout, row, self.cast, progress)
            case DealRow():
                rows.draw_dealing(canvas, layout, row, progress)
            case TurnOver():
                rows.draw_turning(canvas, layout, row, self.cast, progress)
            case Glide(seat, before):
                self._draw_travelling(seat, self.grid(seat, before), t)
            case Swap(before):
                for seat in sorted(range(len(self.cast)), key=lambda seat: seat == self.snapshot.large):
                    self._draw_travelling(seat, self.grid(seat, large=before), t)

    def _draw_lay(self, lay: Lay, progress: float) -> None:
        grid, (domino, place) = self.grid(lay.seat), lay.laid
        target, turn, t = grid.under(place).center, turn_of(place), smooth(progress)
        if lay.slot is None:
            draw_domino(
                self.canvas, domino, target, grid.cell, turn=turn, lift=LIFT * (1 - t), zoom=mix(HOVERING, 1, t)
            )
            return
        centre = mix_spots(self.layout.slots[0][lay.slot].center, target, t)
        cell = max(ROW_CELL, grid.cell)
        zoom = mix(ROW_CELL, grid.cell, t) / cell
        draw_domino(self.canvas, domino, centre, cell, turn=(turn if turn < 3 else -1) * t, lift=26 * arc(t), zoom=zoom)

    def _draw_travelling(self, seat: int, start: Grid, t: float) -> None:
        end, kingdom = self.grid(seat), self.snapshot.position.kingdoms[seat]
        rest = start if start.cell > 1.5 * end.cell else end  # Shrink the larger picture: the smaller would blur.
        mats.draw_moving_kingdom(self.canvas, start.towards(end, t), rest, kingdom, self.cast[seat].colours)
