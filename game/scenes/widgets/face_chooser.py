"""A person's large portrait, which is clicked to choose another face."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.widgets.player_face import draw_figure
from game.table.player_views import SeatView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, down, inset
from game.ui.widgets import Button, ControlState, Hotspot


def face_chooser(rect: FRect, person: SeatView, choose: Callable[[], object]) -> Hotspot:
    """Returns one control that shows the portrait and the pawn, above a label that looks like a button."""
    return Hotspot(rect, "face", choose, partial(_paint, person))


def _paint(person: SeatView, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    picture, label = down(inset(rect, 0, 2), 0, 42)
    side = min(picture.height, picture.width / 1.25)
    draw_figure(person, canvas, centred((picture.centerx - side * 0.09, picture.centery), side))
    Button(label, "", _("Choose a face"), lambda: None, theme.SLIM, "pencil").draw(canvas, state)
