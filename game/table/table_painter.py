"""Draws one frame of the game: the kingdoms, the domino rows, the players' names and any running animation."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.play.giant_appearance import Looks
from game.play.quest_status import goals_of
from game.rules import Domino, Kingdom, Phase, Square
from game.rules.bonuses import Bonus
from game.storage.settings import Settings
from game.table.animation.steps import (
    AnimationStep,
    Dealing,
    DealRow,
    Glide,
    Hop,
    Lay,
    Motion,
    PieceMotion,
    SetAside,
    Slide,
    TableSnapshot,
    Toss,
    TurnOver,
)
from game.table.draft_row_state import Row, RowSlot
from game.table.drawing import captions, draft_rows, idle_animation, kingdom_mat, mover_figure, name_plates, quest_tiles
from game.table.drawing.absence_badge import AbsenceBadge
from game.table.drawing.captions import Caption
from game.table.drawing.dominoes_and_kings import draw_domino, draw_pawn
from game.table.drawing.placement_preview import HOVERING, LIFT
from game.table.drawing.tile_images import turn_of
from game.table.giants import set_aside_tray
from game.table.layout.kingdom_grid import Grid
from game.table.layout.table_layout import KING_HEIGHT, ROW_CELL, Layout, king_feet
from game.table.player_views import Cast, Mood
from game.table.treasures import chests, offer_tray
from game.ui.canvas import Canvas, Patch
from game.ui.geometry import inset
from game.ui.theme import Skin
from game.ui.tween import arc, mix, mix_spots, part, smooth
from game.ui.wood_ribbon_tooltips import PLAIN_CLOTH, draw_ribbon, draw_wood

Slots = tuple[tuple[int, int], ...]  # Slots in the domino rows, each as (column, index).

_TO_MOVE = "#FFE27A"
_ZOOM_STARTS = 0.55  # The fraction of a Glide in which buildings spring up, before the view zooms out.


class _Part(NamedTuple):
    """A zone of the table, with the function that draws it and that function's arguments."""

    zone: FRect
    draw: Callable[..., None]
    shown: tuple[Hashable, ...]
    pieces: Hashable = None  # Whatever an animation takes from the zone or puts there, so it must change at once.


class TableHints(NamedTuple):
    """The heading, message and highlights that a scene has the table draw, to tell the player what is happening."""

    heading: str
    seat: int | None  # Who the heading is about.
    message: Caption | None = None
    glowing: Slots = ()
    note: str = ""  # A short note on the kind of game, shown under the round counter.
    thinking: bool = False
    absences: tuple[tuple[int, AbsenceBadge], ...] = ()  # By seat.


class TableOptions(NamedTuple):
    """The optional parts of the game display: whether to draw the deck, and which end-of-game bonuses to show."""

    deck: bool
    bonuses: tuple[Bonus, ...]


@dataclass(frozen=True)
class Painter:
    """Draws one frame of the game (kingdoms, domino rows and players) from a fixed record of what to show."""

    canvas: Canvas
    layout: Layout
    cast: Cast
    aids: Settings
    snapshot: TableSnapshot
    options: TableOptions
    is_animating: bool = False  # More frames follow at once, so the repainting can be spread over them.

    def grid(self, seat: int, kingdom: Kingdom | None = None) -> Grid:
        return self.layout.grid(kingdom or self.snapshot.position.kingdoms[seat], seat)

    def draw(
        self,
        step: AnimationStep | None,
        progress: float,
        cues: TableHints,
        moods: Mapping[int, Mood],
        clock: float | None,
    ) -> None:
        """Draws the kingdoms and domino rows, and over them the animation `step` at `progress` from 0 to 1.

        `cues` holds the heading, message and highlights, and `moods` the portraits' expressions. `clock` is the time
        for the squares' decorative animations, or None to omit them. Each screen area is cached until it changes.
        """
        motion = step.motion if step else None
        zones, position, moving = self.layout.zones, self.snapshot.position, self._zooming_seat(motion, progress)
        draft, looks = self.snapshot.draft, self.snapshot.skins.seated
        grids = list(resting := tuple(self.grid(seat) for seat in range(len(self.cast))))
        if isinstance(motion, Glide):  # The view has not zoomed out yet.
            grids[motion.seat] = self.grid(motion.seat, motion.before)
        set_aside = () if isinstance(motion, DealRow | TurnOver) else draft.aside  # A row being dealt covers the tray.
        desk = draft.deck, set_aside, not isinstance(motion, SetAside)
        bar = cues.heading, cues.seat, position.round, position.last_round, cues.note
        parts = [
            _Part(zones.bar, self._draw_bar, bar, position.supply),
            _Part(zones.desk, self._draw_desk, (cues.message, *desk), desk),
            _Part(zones.panel, lambda: None, ()),
            _Part(zones.spare, self._draw_spare, (self.layout.spare and cues.seat,)),
            *self._slot_parts(motion, cues.glowing),
        ]
        for seat, zone in enumerate(zones.seats):
            mood = moods.get(seat, Mood.THINKING if cues.thinking and seat == cues.seat else Mood.CALM)
            info = name_plates.PlateInfo.of(position, seat, self.aids, self.options.bonuses)._replace(
                to_move=seat == cues.seat, mood=mood, absence=dict(cues.absences).get(seat)
            )
            is_lit = info.to_move and position.phase is not Phase.SEND  # Then the rivals' frames glow instead.
            kingdom = None if seat == moving else position.kingdoms[seat]
            is_waiting = seat == position.seat and not isinstance(motion, Glide | PieceMotion)
            built = kingdom, grids[seat], looks[seat], position.treasures_found if is_waiting else ()
            parts.append(_Part(zone, self._draw_seat, (seat, info, is_lit, *built), built))
        common = self.cast, position.rules, self.options, self.aids.mark_holes, self.aids.mark_last_move
        patches = [
            Patch(zone, shown, partial(self._paint, draw, shown), (common, pieces))
            for zone, draw, shown, pieces in parts
        ]
        self.canvas.patchwork("scene", patches, gradual=self.is_animating)
        for seat in range(len(self.cast) if clock is not None else 0):
            if seat != moving and grids[seat] == resting[seat]:
                idle_animation.draw_idle_animations(
                    self.canvas, grids[seat], position.kingdoms[seat], clock or 0, idle=not self.is_animating
                )
        if motion:
            with self.canvas.floating():
                self._draw_motion(motion, progress)

    def _paint(self, draw: Callable[..., None], shown: tuple[Hashable, ...]) -> None:
        draw_wood(self.canvas)
        draw(*shown)

    def _slot_parts(self, motion: Motion | None, glowing: Slots) -> Iterator[_Part]:
        """Yields a screen rectangle, a drawing function and its arguments for each place in the two domino rows.

        Even an empty place yields an item, because the drawing cache identifies the items by their order.
        """
        zones, draft = self.layout.zones.slots, self.snapshot.draft
        resting = (
            () if isinstance(motion, Slide) else draft.this,
            () if isinstance(motion, Slide | Dealing) else draft.next,
        )
        for column, row in enumerate(resting):
            whole = zones[column][0].union(zones[column][-1])
            if (column == 0 and draft.opening and row) or (column == 1 and draft.last):
                yield (
                    _Part(whole, self._draw_no_next_row, (self.snapshot.position.phase is Phase.OVER,))
                    if column
                    else _Part(whole, self._draw_waiting, (row,), row)
                )
                yield from [_Part(FRect(), lambda: None, ())] * (len(zones[column]) - 1)
                continue
            for index, (zone, row_slot) in enumerate(zip_longest(zones[column], row)):
                near = tuple(each for each in glowing if abs(each[1] - index) < 2)  # A glow spills over.
                yield _Part(zone, self._draw_slot, (column, index, row_slot, draft.opening, near), row_slot)

    def _zooming_seat(self, motion: Motion | None, progress: float) -> int | None:
        if not isinstance(motion, Glide) or progress <= _ZOOM_STARTS:
            return None
        return motion.seat if self.grid(motion.seat, motion.before) != self.grid(motion.seat) else None

    def _draw_bar(self, heading: str, seat: int | None, round_: int, rounds: int, note: str) -> None:
        captions.draw_rounds(self.canvas, self.layout.rounds, round_, rounds, note)
        for tile, goal in zip(self.layout.quests, goals_of(self.snapshot.position.rules), strict=True):
            quest_tiles.draw_tile(self.canvas, tile, goal)
        if self.layout.offer:
            offer_tray.draw_offer(self.canvas, self.layout.offer, self.snapshot.position, self.cast)
        colours = None if seat is None else self.cast[seat].colours
        draw_ribbon(
            self.canvas,
            self.layout.ribbon,
            heading,
            colours.shield if colours else None,
            colours.cloth if colours else PLAIN_CLOTH,
        )

    def _draw_desk(self, message: Caption | None, deck: int, set_aside: tuple[Domino, ...], landed: bool) -> None:
        if self.layout.aside and set_aside:
            set_aside_tray.draw_tray(self.canvas, self.layout.aside, set_aside, filled=landed)
        if self.options.deck:
            draft_rows.draw_deck(self.canvas, self.layout, deck, self.snapshot.position.rules.row)
        if message:
            captions.draw_message(self.canvas, self.layout.message, message)

    def _draw_spare(self, mover: int | None) -> None:
        if self.layout.spare:
            mover_figure.draw_kings(self.canvas, self.layout.spare, self.cast, mover)

    def _draw_seat(
        self,
        seat: int,
        info: name_plates.PlateInfo,
        is_lit: bool,
        kingdom: Kingdom | None,
        grid: Grid,
        looks: Looks,
        treasures: tuple[Square, ...],
    ) -> None:
        canvas, player, area = self.canvas, self.cast[seat], self.layout.seats[seat]
        kingdom_mat.draw_card(canvas, area, player.colours, to_move=info.to_move)
        if is_lit:
            canvas.ring(inset(area.card, -3), _TO_MOVE, 4, 17)
        name_plates.draw_plate(canvas, area, player, info)
        if kingdom:
            kingdom_mat.draw_empty_squares(canvas, grid, kingdom, area.mat)
            kingdom_mat.draw_kingdom(canvas, grid, kingdom, player.colours, looks)
            if self.aids.mark_holes:
                with canvas.clipped(area.mat):
                    kingdom_mat.draw_holes(canvas, grid, kingdom)
            if self.aids.mark_last_move:
                kingdom_mat.draw_last_move(canvas, grid, kingdom)
            chests.draw_open_chests(canvas, grid, treasures)

    def _draw_waiting(self, kings: Row) -> None:
        draft_rows.draw_heading(self.canvas, self.layout, 0, opening=True)
        draft_rows.draw_waiting(self.canvas, self.layout, kings, self.cast)

    def _draw_no_next_row(self, is_over: bool) -> None:
        if not is_over:
            draft_rows.draw_no_next_row(self.canvas, self.layout)

    def _draw_slot(self, column: int, index: int, row_slot: RowSlot | None, opening: bool, glowing: Slots) -> None:
        canvas, layout = self.canvas, self.layout
        if index == 0:
            draft_rows.draw_heading(canvas, layout, column, opening=opening)
        for side, place in glowing:  # The other slots' too, since a glow spills over.
            lit = inset(layout.slots[side][place], -4, -6).move(0, 2)
            canvas.glow(lit, "#FFB92E", 18, 1)
            canvas.box(lit, Skin("#FFEDA8", radius=10))
        if row_slot:
            draft_rows.draw_row_slot(canvas, layout.slots[column][index], row_slot, self.cast)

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
                draft = self.snapshot.draft
                origin = (
                    layout.waiting_feet(start, len(draft.this)) if draft.opening else king_feet(layout.slots[0][start])
                )
                draw_pawn(
                    canvas,
                    self.cast[seat],
                    mix_spots(origin, king_feet(layout.slots[1][end]), t),
                    KING_HEIGHT,
                    70 * arc(t),
                )
            case Slide():
                draft_rows.draw_sliding(canvas, layout, row, self.cast, progress)
            case DealRow():
                draft_rows.draw_dealing(canvas, layout, self.snapshot.draft, progress)
            case TurnOver():
                draft_rows.draw_turning(canvas, layout, self.snapshot.draft, self.cast, progress)
            case SetAside():
                dominoes = [each.domino for each in row if each.domino]
                set_aside_tray.draw_leaving(canvas, layout, dominoes, self.snapshot.draft.aside, progress)
            case PieceMotion():
                motion.draw(canvas, layout, self.snapshot.position, progress)
            case Glide():
                self._draw_glide(motion, progress)

    def _draw_glide(self, glide: Glide, progress: float) -> None:
        canvas, seat, place = self.canvas, glide.seat, glide.laid.place
        start, kingdom, mat = (
            self.grid(seat, glide.before),
            self.snapshot.position.kingdoms[seat],
            self.layout.seats[seat].mat,
        )
        end = self.grid(seat)
        if start != end and progress > _ZOOM_STARTS:
            t = smooth(part(progress, _ZOOM_STARTS, 1))
            with canvas.clipped(mat):
                kingdom_mat.draw_moving_room(canvas, start.towards(end, t), start, kingdom, mat)
                self._draw_moving_kingdom(seat, start, t)
        else:
            for square in (place.a, place.b):
                idle_animation.draw_growing_building(
                    canvas, start, kingdom, square, progress if start == end else progress / _ZOOM_STARTS
                )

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

    def _draw_moving_kingdom(self, seat: int, start: Grid, t: float) -> None:
        end, kingdom = self.grid(seat), self.snapshot.position.kingdoms[seat]
        rest = start if 1.5 * start.cell > end.cell else end  # Reuse the cached image unless scaling would blur it.
        kingdom_mat.draw_moving_kingdom(
            self.canvas,
            start.towards(end, t),
            rest,
            kingdom,
            self.cast[seat].colours,
            self.snapshot.skins.seated[seat],
        )
