"""Draws a player's portrait, pawn and coloured shield."""

from pygame import FRect

from game.table.drawing.dominoes_and_kings import draw_pawn
from game.table.player_views import PLAYER_COLOURS, Mood, SeatView, portrait_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.widgets import ControlState


def draw_face(player: SeatView, canvas: Canvas, rect: FRect, mood: Mood = Mood.CALM) -> None:
    side = min(rect.size)
    canvas.sprite(portrait_of(player.character, mood), centred(rect.center, side))
    corner = rect.centerx + side * 0.35, rect.centery + side * 0.3
    canvas.sprite(player.colours.shield, centred(corner, side * 0.42))


def draw_figure(seat_view: SeatView, canvas: Canvas, rect: FRect) -> None:
    """Draws a player's portrait with their pawn beside it."""
    canvas.sprite(seat_view.portrait, centred(rect.center, rect.height))
    draw_pawn(canvas, seat_view, (rect.centerx + rect.height * 0.5, rect.bottom), rect.height * 0.56)


def paint_colour(colour: str, chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if chosen or state.lit:
        canvas.box(rect, theme.CHOSEN.rest if chosen else theme.WELL)
    canvas.sprite(PLAYER_COLOURS[colour].shield, inset(rect, 5 if chosen else 7))
