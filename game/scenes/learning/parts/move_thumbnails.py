"""Draws small pictures of moves for lists: who makes the move, with which domino, and where."""

from typing import assert_never

from pygame import FRect, Surface

from game.coach import Verdict
from game.i18n import _
from game.rules import CASTLE, Bounds, Cover, Discard, Keep, Kingdom, Move, Pick, Place, Position, Send, SetGem, Square
from game.table.coaching.worse_move_marker import squares_of
from game.table.drawing.dominoes_and_kings import draw_domino
from game.table.player_views import Cast
from game.table.treasures.gem_images import gem_card
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred
from game.ui.image_cache import cached

VARIATION_INK = "#2A6483"
_OPEN, _LAND, _CHOSEN = theme.FELT_DARK, "#8FA37E", "#FFE98A"


def move_name(move: Move) -> str:
    match move:
        case Pick():
            return _("Picks")
        case Place():
            return _("Places")
        case Discard():
            return _("Discards")
        case Cover():
            return _("Covers")
        case Send():
            return _("Sends")
        case SetGem():
            return _("Sets a gem")
        case Keep():
            return _("Keeps")
        case _:
            assert_never(move)


def draw_grade(canvas: Canvas, rect: FRect, verdict: Verdict) -> None:
    """Draws the icon for how good a move was, or nothing if it was the only legal move.

    The icons differ in shape as well as in colour.
    """
    if verdict is not Verdict.FORCED:
        canvas.sprite(f"grade-{verdict.value}", centred(rect.center, min(rect.size)))


def draw_variation_number(canvas: Canvas, rect: FRect, number: int) -> None:
    """Draws the badge that identifies a variation, both in the list of moves and under the chart."""
    canvas.box(rect, theme.Skin(VARIATION_INK, radius=5))
    canvas.text(str(number), rect, theme.SMALL.coloured("#FFFFFF"), "centre")


def draw_in_line(canvas: Canvas, rect: FRect, cast: Cast, position: Position, move: Move) -> None:
    """Draws a move as one line of a list: the player's shield, the piece moved, a tiny map and the move's name."""
    shield, rest = across(rect, 16, 0, gap=4)
    canvas.sprite(cast[position.mover].colours.shield, centred(shield.center, 16, 18))
    draw_labelled(canvas, rest, cast, position, move, move_name(move))


def draw_labelled(canvas: Canvas, rect: FRect, cast: Cast, position: Position, move: Move, label: str) -> None:
    """Draws the piece that a move is made with, a tiny map of where it goes, and a label."""
    piece, where, words = across(rect, 46, rect.height, 0, gap=4)
    _draw_piece(canvas, piece, cast, position, move)
    if squares := squares_of(move):
        _draw_map(canvas, where, position.kingdoms[position.mover], squares)
    else:
        words = words.union(where)
    canvas.text(label, words, theme.STRONG.sized(15))


def _draw_piece(canvas: Canvas, rect: FRect, cast: Cast, position: Position, move: Move) -> None:
    match move:
        case Pick(number):
            draw_domino(canvas, position.rules.dominoes[number], (rect.centerx, rect.centery - 1), 22)
        case SetGem(gem, _block, turns):
            canvas.stamp(gem_card(gem, canvas.px(rect.height + 2), turns), rect.center)
        case Place() | Discard():
            draw_domino(canvas, position.this_row[position.turn].domino, (rect.centerx, rect.centery - 1), 22)
        case Send(_square, seat):
            canvas.sprite("mark-footprints", centred((rect.centerx - 10, rect.centery), 21))
            canvas.sprite(cast[seat].colours.shield, centred((rect.centerx + 11, rect.centery), 18, 20))
        case Cover() | Keep():
            canvas.sprite("mark-giant", centred(rect.center, 22))


def _draw_map(canvas: Canvas, rect: FRect, kingdom: Kingdom, squares: tuple[Square, ...]) -> None:
    cell = max(1, int(min(rect.size) * canvas.scale / kingdom.size))
    canvas.stamp(_map(frozenset(kingdom.faces), squares, kingdom.size, cell), rect.center)


@cached
def _map(land: frozenset[Square], chosen: tuple[Square, ...], size: int, cell: int) -> Surface:
    inks = dict.fromkeys(land, _LAND) | {CASTLE: theme.INK} | dict.fromkeys(chosen, _CHOSEN)
    xs, ys = zip(*inks, strict=True)
    bounds = Bounds(min(xs), min(ys), max(xs), max(ys))
    left, top = bounds.left - (size - bounds.width) // 2, bounds.top - (size - bounds.height) // 2
    image = Surface((size * cell, size * cell))
    image.fill(_OPEN)
    for square, ink in inks.items():
        image.fill(ink, ((square.x - left) * cell, (square.y - top) * cell, cell, cell))
    return image
