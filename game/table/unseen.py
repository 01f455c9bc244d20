"""The squares and crowns of each terrain that nobody has seen yet."""

from pygame import FRect

from game.i18n import _
from game.rules import Position, Terrain
from game.table import tiles
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, down, inset, rows
from game.words import terrain_name


def draw_totals(canvas: Canvas, rect: FRect, position: Position, skin: theme.Skin = theme.CARD) -> None:
    canvas.box(rect, skin)
    title, head, table = down(inset(rect, 12, 10), 28, 20, 0, gap=2)
    canvas.text(_("Not yet seen"), title, theme.HEADING.sized(20))
    for cell, words in zip(across(head, 0, 66, 66, gap=2)[1:], (_("Squares"), _("Crowns")), strict=True):
        canvas.text(words, cell, theme.NOTE.sized(14), "centre")
    faces = [face for domino in position.unseen for face in (domino.a, domino.b)]
    for row, terrain in zip(rows(table, len(Terrain), 0), Terrain, strict=True):
        patch, name, *figures = across(row, 36, 0, 66, 66, gap=2)
        canvas.stamp(tiles.patch_image(terrain, canvas.px(28)), (patch.x + 14, patch.centery))
        canvas.text(terrain_name(terrain), name, theme.BODY)
        crowns = [face.crowns for face in faces if face.terrain is terrain]
        for cell, figure in zip(figures, (len(crowns), sum(crowns)), strict=True):
            canvas.text(str(figure), cell, theme.FIGURE.sized(19), "centre")
