"""Draws the players' kings, with the mover's largest, in the place that an odd number of equal frames leaves free."""

from pygame import FRect

from game.table.drawing.dominoes_and_kings import draw_pawn
from game.table.player_views import Cast
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred

_TALLEST, _WAITING_SHARE = 170, 0.48
_BREADTH = 0.78  # Of a king, as a fraction of its height.


def draw_kings(canvas: Canvas, room: FRect, cast: Cast, mover: int | None) -> None:
    """Draws every player's king in a line, with that of player `mover`, if any, twice as tall as the rest."""
    shares = [1 if seat == mover else _WAITING_SHARE for seat in range(len(cast))]
    height = min(_TALLEST, room.height - 24, room.width / _BREADTH / (1 + _WAITING_SHARE * (len(cast) - 1)))
    widths = [share * height * _BREADTH for share in shares]
    line = centred(room.center, sum(widths), height)
    for player, share, place in zip(cast, shares, across(line, *widths, gap=0), strict=True):
        draw_pawn(canvas, player, place.midbottom, height * share)
