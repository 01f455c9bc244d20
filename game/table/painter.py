"""Draws one moment of the table: a still, and whatever is moving across it."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules import Kingdom
from game.session.settings import Settings
from game.table import mats, plates, rows
from game.table.beats import Beat, DealRow, Glide, Hop, Lay, Motion, Slide, Still, Swap, Toss, TurnOver
from game.table.cast import Cast
from game.table.ghost import HOVERING, LIFT
from game.table.grid import Grid
from game.table.layout import KING_HEIGHT, ROW_CELL, Layout, king_feet
from game.table.pieces import draw_domino, draw_king
from game.table.tiles import turn_of
from game.ui.canvas import Canvas
from game.ui.decor import draw_wood
from game.ui.geometry import inset
from game.ui.theme import Skin
from game.ui.tween import arc, mix, mix_spots, part, smooth


class Trim(NamedTuple):
    """What a scene adds to the table, or clears away to make room for something of its own."""

    note: str = ""
    rivals: bool = True
    deck: bool = True


@dataclass(frozen=True)
class Painter:
    canvas: Canvas
    layout: Layout
    cast: Cast
    aids: Settings
    still: Still
    trim: Trim

    def grid(self, seat: int, kingdom: Kingdom | None = None, large: int | None = None) -> Grid:
        large = self.still.large if large is None else large
        return self.layout.grid(kingdom or self.still.position.kingdoms[seat], seat, large)

    def standing(self, seat: int, actor: int | None) -> plates.Standing:
        scores, warnings = self.aids.live_scores, self.aids.bonus_warnings
        return plates.Standing.of(self.still.position, seat, scores=scores, warnings=warnings, to_move=seat == actor)

    def draw(self, beat: Beat | None, progress: float, actor: int | None, glowing: tuple[tuple[int, int], ...]) -> None:
        """`glowing` are the slots, as column and index, that ask for attention."""
        motion = beat.motion if beat else None
        moving = self._moving_seats(motion)
        standings = tuple(self.standing(seat, actor) for seat in range(len(self.cast)))
        hidden = 2 if isinstance(motion, Slide) else 1 if isinstance(motion, DealRow | TurnOver) else 0
        marks = self.aids.mark_holes, self.aids.mark_last_move

        def paint() -> None:
            draw_wood(self.canvas)
            plates.draw_rounds(self.canvas, self.layout.rounds, self.still.position, self.trim.note)
            for seat, standing in enumerate(standings):
                if self.trim.rivals or seat == self.still.large:
                    self._draw_station(seat, standing, with_kingdom=seat not in moving)
            self._draw_draft(hidden, glowing)

        self.canvas.layer("scene", (self.still, self.cast, standings, moving, hidden, glowing, marks, self.trim), paint)
        if motion:
            with self.canvas.floating():
                self._draw_motion(motion, progress)

    def _moving_seats(self, motion: Motion | None) -> tuple[int, ...]:
        if isinstance(motion, Glide):
            return (motion.seat,)
        return tuple(range(len(self.cast))) if isinstance(motion, Swap) else ()

    def _draw_station(self, seat: int, standing: plates.Standing, *, with_kingdom: bool) -> None:
        canvas, sitter, large = self.canvas, self.cast[seat], seat == self.still.large
        station = self.layout.station(seat, self.still.large)
        if large:
            plates.draw_large_plate(canvas, station.plate, sitter, standing)
        else:
            plates.draw_rival_card(canvas, station, sitter, standing)
        mats.draw_mat(canvas, station.mat, sitter.livery)
        if with_kingdom:
            grid, kingdom = self.grid(seat), self.still.position.kingdoms[seat]
            if large:
                mats.draw_room(canvas, grid, kingdom)
            mats.draw_kingdom(canvas, grid, kingdom, sitter.livery)
            if self.aids.mark_holes:
                mats.draw_holes(canvas, grid, kingdom)
            if self.aids.mark_last_move:
                mats.draw_last_move(canvas, grid, kingdom)

    def _draw_draft(self, hidden: int, glowing: tuple[tuple[int, int], ...]) -> None:
        canvas, layout, draft = self.canvas, self.layout, self.still.draft
        rows.draw_headings(canvas, layout, draft)
        if self.trim.deck:
            rows.draw_deck(canvas, layout, draft.deck, self.still.position.rules.row)
        for column, index in glowing:
            lit = inset(layout.slots[column][index], -4, -6).move(0, 2)
            canvas.glow(lit, "#FFB92E", 18, 1)
            canvas.box(lit, Skin("#FFEDA8", radius=10))
        for slots, row in list(zip(layout.slots, (draft.this, draft.next), strict=True))[: 2 - hidden]:
            rows.draw_row(canvas, slots, row, self.cast)

    def _draw_motion(self, motion: Motion, progress: float) -> None:
        canvas, layout, row, t = self.canvas, self.layout, self.still.draft.next, smooth(progress)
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
                draw_king(canvas, self.cast[seat].livery, feet, KING_HEIGHT, 70 * arc(t))
            case Slide():
                rows.draw_sliding(canvas, layout, row, self.cast, progress)
            case DealRow():
                rows.draw_dealing(canvas, layout, row, progress)
            case TurnOver():
                rows.draw_turning(canvas, layout, row, self.cast, progress)
            case Glide(seat, before):
                self._draw_travelling(seat, self.grid(seat, before), t)
            case Swap(before):
                for seat in sorted(range(len(self.cast)), key=lambda seat: seat == self.still.large):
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
        end, kingdom = self.grid(seat), self.still.position.kingdoms[seat]
        rest = start if start.cell > 1.5 * end.cell else end  # Shrink the larger picture: the smaller would blur.
        mats.draw_moving_kingdom(self.canvas, start.towards(end, t), rest, kingdom, self.cast[seat].livery)
