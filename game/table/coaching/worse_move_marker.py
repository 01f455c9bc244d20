"""Crosses out the worse of two moves that the coach compares, taking care not to mark the better one."""

from collections.abc import Iterator
from itertools import product
from math import dist

from pygame import FRect

from game.coach import Explanation
from game.rules import CASTLE, Cover, Discard, Keep, Kingdom, Move, Pick, Place, Position, Send, SetGem, Square
from game.rules.moves import block_squares
from game.table.drawing.dominoes_and_kings import domino_rect, draw_domino
from game.table.drawing.tile_images import turn_of
from game.table.layout.kingdom_grid import Grid
from game.table.table_view import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset

_CROSS, _PICTURE_CELL, _PICTURE_RIM = 24, 30, 9
_PICTURE = theme.Skin(theme.PARCHMENT_LIGHT, radius=9, border=theme.INK, border_width=2)


def squares_of(move: Move | None) -> tuple[Square, ...]:
    """Returns the kingdom squares where a move places a domino, or adds or removes a giant. Other moves have none."""
    match move:
        case Place(a, b):
            return a, b
        case Cover(square) | Send(square):
            return (square,)
        case SetGem(block=block):
            return block_squares(block)
        case Pick() | Discard() | Keep() | None:
            return ()


def draw_worse_move(canvas: Canvas, table: Table, explanation: Explanation) -> None:
    position, worse, better = table.position, explanation.worse, explanation.better
    grid = table.grid(position.mover)
    taken = [grid.rect(square) for square in squares_of(better)]
    own = [square for square in squares_of(worse) if square not in squares_of(better)]
    match worse:
        case Pick(number):
            row = [slot.domino.number for slot in position.next_row]
            _cross_out(canvas, table.layout.slots[1][row.index(number)], taken)
        case Place() if len(own) == 2:
            _cross_out(canvas, grid.under(worse), taken)
        case Place():
            for square in own:
                _draw_dashes(canvas, grid.rect(square))
            _draw_picture(canvas, table, position, worse, better, taken)
        case Send(_, seat) if not own or isinstance(better, Keep):
            _cross_out(canvas, inset(table.layout.seats[seat].mat, 6), taken)
        case Cover(square) | Send(square):
            _cross_out(canvas, grid.rect(square), taken)
        case Discard() | Keep() | SetGem():
            pass


def _draw_picture(
    canvas: Canvas, table: Table, position: Position, worse: Place, better: Move, taken: list[FRect]
) -> None:
    """Draws the `worse` of two compared placements as a small crossed-out domino, with a dotted line to its squares.

    The domino keeps clear of the squares of the `better` move, and its cross avoids the `taken` rectangles.
    """
    seat, turn = position.mover, turn_of(worse)
    grid, mat = table.grid(seat), table.layout.seats[seat].mat
    picture = inset(domino_rect((0, 0), _PICTURE_CELL, turn), -_PICTURE_RIM)
    picture = _best_position(picture, mat, grid, position.kingdoms[seat], {*squares_of(worse), *squares_of(better)})
    end = centred(picture.center, 0).clamp(inset(grid.under(worse), -4))
    dots = int(dist(picture.center, end.center) / 9)
    for dot in range(dots):
        at = end.move((picture.centerx - end.x) * dot / dots, (picture.centery - end.y) * dot / dots)
        face = position.kingdoms[seat].faces.get(grid.square(at.center))
        if not (face and face.crowns):
            canvas.disc(centred(at.center, 8), theme.PARCHMENT)
            canvas.disc(centred(at.center, 5), theme.RED)
    canvas.box(picture, _PICTURE)
    if position.in_hand:
        draw_domino(canvas, position.in_hand, picture.center, _PICTURE_CELL, turn=turn)
    _cross_out(canvas, picture, taken)


def _best_position(picture: FRect, mat: FRect, grid: Grid, kingdom: Kingdom, moves: set[Square]) -> FRect:
    """Returns where to put `picture`, a miniature of a rejected placement, within the kingdom's background `mat`.

    `moves` holds the squares of the rejected move and of the recommended one. The miniature stays near those squares
    without covering them, and hides as little of the kingdom as possible, above all its crowns.
    """
    prices = {square: 1 + 20 * face.crowns for square, face in kingdom.faces.items()} | {CASTLE: 5}
    priced = {square: (grid.rect(square), price) for square, price in prices.items()}
    priced |= {square: (inset(grid.rect(square), -_CROSS / 2), 1000) for square in moves}
    first, *others = (grid.rect(square) for square in moves)
    rects, middle = [rect for rect, _price in priced.values()], first.unionall(others).center
    costs = [price for _rect, price in priced.values()]

    def cost(room: FRect) -> float:
        hidden = ((room.clip(rects[n]), costs[n]) for n in room.collidelistall(rects))
        return sum(part.width * part.height * price for part, price in hidden) / 8 + dist(room.center, middle)

    return min((room.clamp(inset(mat, 6)) for room in _positions_round(picture, middle, grid.cell)), key=cost)


def _positions_round(picture: FRect, middle: tuple[float, float], cell: float) -> Iterator[FRect]:
    for x, y in product(range(-9, 10), repeat=2):
        yield centred((middle[0] + x * cell / 2, middle[1] + y * cell / 2), *picture.size)


def _draw_dashes(canvas: Canvas, rect: FRect) -> None:
    canvas.ring(inset(rect, 1), theme.PARCHMENT, 5, 8)
    canvas.dashes(inset(rect, 3.5), theme.RED, 3.5, 7)


def _cross_out(canvas: Canvas, rect: FRect, taken: list[FRect]) -> None:
    """Draws a dashed outline round `rect`, and a cross in the first corner that is clear of the `taken` rectangles.

    The upper left corner is tried last, because crowns are drawn there.
    """
    _draw_dashes(canvas, rect)
    inner = inset(rect, 5)
    corners = (centred(at, _CROSS) for at in (inner.bottomleft, inner.bottomright, inner.topright, inner.topleft))
    badge = min(corners, key=lambda corner: len(corner.collidelistall(taken)))
    canvas.box(badge, theme.ALERT._replace(radius=_CROSS / 2))
    canvas.icon("cross", inset(badge, 4), theme.PARCHMENT)
