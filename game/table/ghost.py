"""Drawing a domino that is not laid yet, and the spots where it could go."""

from collections.abc import Iterable

from pygame import FRect

from game.rules import Domino, Kingdom, Move, Place
from game.shell.intents import Spot
from game.table.grid import Grid
from game.table.pieces import domino_rect, draw_domino
from game.table.tiles import turn_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decor import draw_badge
from game.ui.geometry import centred, inset
from game.ui.theme import Skin

LIFT = 4
HOVERING = 0.86  # A ghost is a little smaller than a laid domino, and never hides the square next to it.


def draw_spots(canvas: Canvas, grid: Grid, kingdom: Kingdom, domino: Domino, legal: Iterable[Move]) -> None:
    """Every square that it could cover glows; a star marks those where it would join on."""
    covered, joining = set(), set()
    for place in legal:
        if isinstance(place, Place):
            for square, face in ((place.a, domino.a), (place.b, domino.b)):
                covered.add(square)
                if kingdom.welcomes(square, face):
                    joining.add(square)
    radius = grid.cell * 0.1
    strong, faint = Skin("#6F7550", "#5C6650", radius, theme.GOLD_LIGHT, 2.5), Skin("#46574F", None, radius, "#A89A5C")
    for square in covered:
        rect = grid.rect(square)
        canvas.box(inset(rect, grid.cell * 0.07), strong if square in joining else faint)
        if square in joining:
            canvas.sprite("sparkle", centred(rect.center, grid.cell * 0.28))


def draw_ghost(
    canvas: Canvas, domino: Domino, centre: Spot, cell: float, turn: float, *, legal: bool, gain: int | None
) -> FRect:
    rect = domino_rect(centre, cell, round(turn))
    if abs(turn - round(turn)) < 0.05:
        if legal:
            canvas.glow(rect, "#FFC83C", cell * 0.2, 1)
        canvas.box(rect, Skin("#FFF3C0" if legal else theme.RED, radius=cell * 0.12, opacity=1 if legal else 0.4))
        canvas.dashes(inset(rect, 1.5), "#8A5A12" if legal else "#FFD9CE", 2.5, cell * 0.11)
    draw_domino(
        canvas, domino, centre, cell * HOVERING, turn=turn, lift=LIFT * cell / 100, opacity=0.86 if legal else 0.55
    )
    size = min(24, max(15, cell * 0.24))
    within = 1 if cell > 70 else 0.35  # On a small domino the badge would hide a whole half.
    corner = rect.right - size * 1.1 * within, rect.bottom - size * 1.05 * within
    if not legal:
        canvas.box(centred(corner, size * 1.5), theme.ALERT._replace(radius=size))
        canvas.icon("cross", centred(corner, size), theme.PARCHMENT)
    elif gain is not None:
        draw_badge(canvas, f"+{gain}", corner, size)
    return rect


def draw_suggestion(canvas: Canvas, grid: Grid, domino: Domino, place: Place, colour: str, opacity: float = 1) -> None:
    """A placement that someone points out: a hint, a better move, or the one that was played."""
    rect = grid.under(place)
    draw_domino(canvas, domino, rect.center, grid.cell * HOVERING, turn=turn_of(place), lift=2, opacity=opacity)
    draw_pointer(canvas, rect, colour, grid.cell * 0.1)


def draw_pointer(canvas: Canvas, rect: FRect, colour: str, radius: float = 10) -> None:
    canvas.ring(inset(rect, -3), theme.INK, 7, radius + 3)
    canvas.ring(inset(rect, -1.5), colour, 4, radius + 1.5)
