"""Previews a domino from either row: where it would fit, and the most points that it would gain for each player."""

from pygame import FRect

from game.i18n import _
from game.rules import CASTLE, Domino, Position
from game.rules.scoring import richest_placement
from game.table.drawing import placement_preview
from game.table.drawing.dominoes_and_kings import draw_domino
from game.table.drawing.points_gained_badge import draw_price_tag, draw_stake
from game.table.drawing.tile_images import turn_of
from game.table.table_view import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset
from game.ui.wood_ribbon_tooltips import draw_tip


def draw_fit_preview(canvas: Canvas, table: Table, position: Position, domino: Domino) -> None:
    """Marks each kingdom's best spot with an outline and its points, or puts a cross on the castle if there is none.

    Only the mover's own kingdom shows the domino itself, and faintly, so that nobody seems to have moved.
    """
    for seat, (kingdom, area) in enumerate(zip(position.kingdoms, table.layout.seats, strict=True)):
        grid, best = table.grid(seat), richest_placement(kingdom, domino, position.rules.quests_in_play)
        is_own = seat == position.mover
        if best is None:
            _draw_cross(canvas, grid.rect(CASTLE))
            if is_own:
                words = _("This domino fits nowhere in your kingdom as it is now.")
                draw_tip(canvas, words, area.plate, theme.ALERT, area.card)
            continue
        gain, place = best
        spot = grid.under(place)
        with canvas.clipped(area.mat):
            if is_own:
                placement_preview.draw_spots(canvas, grid, kingdom, domino, kingdom.placements(domino), planned=True)
            if not table.aids.live_scores:
                continue
            if gain:
                placement_preview.draw_footprint(canvas, spot)
            if gain and is_own:
                cell = grid.cell * placement_preview.HOVERING
                draw_domino(canvas, domino, spot.center, cell, turn=turn_of(place), opacity=0.55)
        if not (gain and area.mat.collidepoint(spot.center)):  # A board may show only part of the room to grow in.
            draw_price_tag(canvas, gain, grid.rect(CASTLE))
        elif is_own:
            draw_price_tag(canvas, gain, spot)
        else:
            draw_stake(canvas, gain, spot.center, 16 if grid.is_small else 22)


def _draw_cross(canvas: Canvas, square: FRect) -> None:
    side = max(20, square.width * 0.36)
    mark = FRect(square.right - side, square.bottom - side, side, side)
    canvas.box(mark, theme.ALERT._replace(radius=side / 2))
    canvas.icon("cross", inset(mark, side * 0.18), theme.PARCHMENT)
