"""The dominoes that nobody has seen yet."""

from collections.abc import Iterator

from pygame import FRect

from game.i18n import _, ngettext
from game.rules import Position, Terrain
from game.scenes.context import Context
from game.scenes.scene import Sheet
from game.shell.intents import Action, Intent
from game.table import tiles
from game.table.pieces import draw_domino
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import Label, Painting, Widget
from game.words import terrain_name

_CELL = 46


class UnseenScene(Sheet):
    size = (1240, 640)

    def __init__(self, context: Context, position: Position) -> None:
        super().__init__(context)
        self._position = position

    def title(self) -> str:
        return _("Dominoes not yet seen")

    def handle(self, intent: Intent) -> None:
        super().handle(Action.BACK if intent is Action.DECK else intent)

    def content(self, body: FRect) -> Iterator[Widget]:
        position = self._position
        dominoes, side = across(body, 0, 290, gap=20)
        totals, note = down(side, 350, 0, gap=14)
        yield Painting(dominoes, self._draw_dominoes)
        yield Painting(totals, lambda canvas, rect: _draw_totals(canvas, rect, position))
        dealt = position.rows_to_come * position.rules.row
        words = ngettext("{count} of them will be dealt.", "{count} of them will be dealt.", dealt).format(count=dealt)
        if dealt < len(position.unseen):
            words += " " + _("Nobody knows which are left out of this game.")
        yield Label(note, words, theme.BODY, wrap=True, top=True)

    def _draw_dominoes(self, canvas: Canvas, rect: FRect) -> None:
        cells = (cell for row in rows(rect, 6, 4) for cell in columns(row, 8))
        for cell, domino in zip(cells, self._position.rules.dominoes.values(), strict=True):
            picture, number = down(cell, _CELL + 10, 20, gap=0)
            seen = domino.number in self._position.seen
            if seen:
                canvas.box(centred(picture.center, 2 * _CELL, _CELL), theme.WELL._replace(radius=5))
            else:
                draw_domino(canvas, domino, picture.center, _CELL)
            canvas.text(str(domino.number), number, theme.NOTE if seen else theme.STRONG.sized(15), "centre")


def _draw_totals(canvas: Canvas, rect: FRect, position: Position) -> None:
    canvas.box(rect, theme.WELL)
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
