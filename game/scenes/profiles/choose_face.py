"""The overlay that shows every face that a person can choose."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.characters import CHARACTERS
from game.rules.record import HUMAN
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.table.player_views import Mood, portrait_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, columns, rows
from game.ui.widgets import ControlState, Hotspot, Widget

_COLUMNS = 4


class FacesScene(Sheet):
    """Shows all the faces with `current` marked. A click closes it, and passes the face's key to `then`."""

    size = (760, 640)

    def __init__(self, context: Context, current: str | None, then: Callable[[str], object]) -> None:
        super().__init__(context)
        self._current, self._then = current, then

    def title(self) -> str:
        return _("Choose a face")

    def content(self, body: FRect) -> Iterator[Widget]:
        faces = CHARACTERS[HUMAN]
        cells = (cell for row in rows(body, -(-len(faces) // _COLUMNS)) for cell in columns(row, _COLUMNS))
        for cell, (key, name, *_rest) in zip(cells, faces, strict=False):
            chosen = key == self._current
            paint = partial(_paint_face, key, chosen)
            yield Hotspot(cell, key, partial(self._choose, key), paint, default=chosen, tip=_(name))

    def _choose(self, key: str) -> None:
        self.go.back()
        self._then(key)


def _paint_face(key: str, chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if chosen or state.lit:
        canvas.box(rect, theme.CHOSEN.rest if chosen else theme.WELL)
    canvas.sprite(portrait_of(key, Mood.GLAD if state.lit else Mood.CALM), centred(rect.center, min(rect.size) - 16))
