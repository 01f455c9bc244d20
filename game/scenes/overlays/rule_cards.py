"""The rules in brief, as four pictures with a few lines each."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.rules import DOMINOES, Kingdom
from game.rules.moves import Place
from game.rules.notation import parse_move
from game.rules.regions import regions
from game.table import mats
from game.table.cast import PLAYER_COLOURS
from game.table.grid import Grid
from game.table.pieces import draw_domino, draw_king
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decor import draw_badge
from game.ui.geometry import across, down, inset, rows
from game.ui.widgets import Label, Painting, Panel, Widget


def _kingdom(*laid: tuple[int, str]) -> Kingdom:
    kingdom = Kingdom(5)
    for number, squares in laid:
        if isinstance(place := parse_move(f"place {squares}"), Place):
            kingdom = kingdom.with_domino(DOMINOES[number], place)
    return kingdom


_JOINED = _kingdom((17, "1,0 2,0"), (30, "2,1 1,1"))
_FOREST = _kingdom((24, "1,0 2,0"), (3, "1,1 0,1"), (28, "2,1 3,1"), (4, "0,2 1,2"))
_CENTRED = _kingdom((19, "-1,0 -1,-1"), (28, "0,-1 1,-1"), (37, "1,0 1,1"), (15, "-1,1 0,1"))


def _draw_kingdom(kingdom: Kingdom, canvas: Canvas, rect: FRect) -> Grid:
    grid = Grid.showing(kingdom.bounds, inset(rect, 10), canvas.scale)
    mats.draw_kingdom(canvas, grid, kingdom, PLAYER_COLOURS["red"])
    return grid


def _draw_region(canvas: Canvas, rect: FRect) -> None:
    grid, region = _draw_kingdom(_FOREST, canvas, rect), regions(_FOREST)[0]
    mats.draw_lit(canvas, grid, region.squares)
    words = f"{len(region.squares)} × {region.crowns} = {region.points}"
    draw_badge(canvas, words, (rect.right - 50, rect.bottom - 18), 15)


def _draw_row(canvas: Canvas, rect: FRect) -> None:
    for row, number, colour in zip(rows(inset(rect, 8), 2, 0), (14, 45), ("blue", "red"), strict=True):
        draw_domino(canvas, DOMINOES[number], (row.centerx - 10, row.centery), 46)
        draw_king(canvas, PLAYER_COLOURS[colour], (row.centerx + 48, row.bottom), 50)


def rules_in_brief(body: FRect) -> Iterator[Widget]:
    cards: tuple[tuple[Callable[[Canvas, FRect], object], str, str], ...] = (
        (
            _draw_row,
            _("Pick"),
            _(
                "Each round, lay the domino that your king stands on, then move the king to a free domino of the next "
                "row. Kings play from the top of the row down, so a richer domino means a later turn."
            ),
        ),
        (
            partial(_draw_kingdom, _JOINED),
            _("Place"),
            _(
                "One half must touch the castle, or a square of its own terrain, along a side. The kingdom must fit in "
                "5×5 squares. A domino that fits must be laid; one that does not is discarded."
            ),
        ),
        (
            _draw_region,
            _("Score"),
            _(
                "Squares of one terrain that join along their sides are a region. It scores its squares × its crowns. "
                "The most points win; a tie goes to the largest region, then to the most crowns."
            ),
        ),
        (
            partial(_draw_kingdom, _CENTRED),
            _("Bonuses"),
            _(
                "Middle Kingdom gives 10 points if your kingdom reaches as far left of the castle as right, and as far "
                "up as down. Harmony gives 5 points if you fill every square."
            ),
        ),
    )
    for row, (paint, title, words) in zip(rows(body, len(cards), 10), cards, strict=True):
        picture, text = across(row, 180, 0, gap=16)
        heading, text = down(text, 30, 0, gap=2)
        yield Panel(picture, theme.Skin(theme.FELT))
        yield Painting(picture, paint)
        yield Label(heading, title, theme.HEADING)
        yield Label(text, words, theme.BODY.sized(19), wrap=True, top=True)
