"""A player's face, with their colour and emblem."""

from pygame import FRect

from game.table.cast import Mood, SeatView, portrait_of
from game.ui.canvas import Canvas
from game.ui.geometry import centred


def draw_face(player: SeatView, canvas: Canvas, rect: FRect, mood: Mood = Mood.CALM) -> None:
    side = min(rect.size)
    canvas.sprite(portrait_of(player.character, mood), centred(rect.center, side))
    corner = rect.centerx + side * 0.35, rect.centery + side * 0.3
    canvas.sprite(player.colours.shield, centred(corner, side * 0.42))
