"""Previews a domino from either row: where it would fit, and the most points that it would gain for each player."""

from game.i18n import _
from game.rules import Domino, Position
from game.rules.scoring import richest_placement
from game.table.drawing import placement_preview
from game.table.drawing.points_gained_badge import draw_stake
from game.table.table_view import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.wood_ribbon_tooltips import draw_tip


def draw_fit_preview(canvas: Canvas, table: Table, position: Position, domino: Domino) -> None:
    for seat, (kingdom, area) in enumerate(zip(position.kingdoms, table.layout.seats, strict=True)):
        grid, best = table.grid(seat), richest_placement(kingdom, domino, position.rules.quests_in_play)
        corner = centred(area.mat.move(-24, -22).bottomright, 34)
        if best is None:
            canvas.box(corner, theme.ALERT._replace(radius=17))
            canvas.icon("cross", inset(corner, 6), theme.PARCHMENT)
            if seat == position.mover:
                draw_tip(
                    canvas,
                    _("This domino fits nowhere in your kingdom as it is now."),
                    area.plate,
                    theme.ALERT,
                    area.card,
                )
            continue
        gain, place = best
        with canvas.clipped(area.mat):
            if seat == position.mover:
                placement_preview.draw_spots(canvas, grid, kingdom, domino, kingdom.placements(domino), planned=True)
            if gain and table.aids.live_scores:
                placement_preview.draw_suggestion(canvas, grid, domino, place, theme.SKY, 0.85)
                corner = centred(grid.under(place).move(-8, -6).bottomright, 44, 34).clamp(area.mat)
        if not area.is_large and grid.is_small:  # There a badge would cover whole squares.
            corner = centred(area.mat.move(12, -16).bottomright, 34)
        if table.aids.live_scores:
            draw_stake(canvas, gain, corner.center, 18 if grid.is_small else 22)
