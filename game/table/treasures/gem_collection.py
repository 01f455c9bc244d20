"""Shows which different gems a player has collected, and whether one more would win the game."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.i18n import _
from game.rules import Gem, Position
from game.rules.gems import KINDS_TO_WIN
from game.table.treasures.gem_images import gem_sprite
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, columns, inset

ROW_HEIGHT = 22
_EMPTY_SOCKET = ((-0.2, -0.28), (0.2, -0.28), (0.38, -0.06), (0, 0.34), (-0.38, -0.06))  # A cut gem's outline.
_ROW = theme.Skin("#DCC89C", radius=8)
_CLOSE = theme.Skin("#FFE07C", radius=8, border=theme.RED_DARK, border_width=2)


class GemCollection(NamedTuple):
    """A player's different gems, in the order in which they were found."""

    kinds: tuple[Gem, ...]
    is_close: bool  # One more gem, of a kind that is still to be had, would win.

    @classmethod
    def of(cls, position: Position, seat: int) -> "GemCollection | None":
        """Returns a seat's collection, or None in a game without treasures."""
        if not position.rules.treasures:
            return None
        kinds = tuple(dict.fromkeys(move.gem for move in position.kingdoms[seat].gems))
        return cls(kinds, bool(position.winning_gems(seat)))

    def lines(self) -> list[str]:
        words = _("Different gems: {count} of {needed}").format(count=len(self.kinds), needed=KINDS_TO_WIN)
        return [words, _("One gem from winning!")] if self.is_close else [words]


def has_come_close(before: Position, after: Position) -> bool:
    """Whether the move between two positions has left its player one gem from winning."""
    return bool(after.winning_gems(before.mover)) and not before.winning_gems(before.mover)


def row_width(height: float) -> float:
    return KINDS_TO_WIN * height


def draw_collection(canvas: Canvas, room: FRect, collection: GemCollection, *, left: bool = False) -> None:
    """Draws five sockets with the gems in them, centred in `room` or at its `left`. One that would win has a flag."""
    row = centred(room.center, min(room.width, row_width(room.height)), room.height)
    row.x = room.x if left else row.x
    canvas.box(row, _CLOSE if collection.is_close else _ROW)
    for index, cell in enumerate(columns(inset(row, 1.5), KINDS_TO_WIN, 0)):
        socket = centred(cell.center, min(cell.size))
        if index < len(collection.kinds):
            canvas.sprite(gem_sprite(collection.kinds[index]), inset(socket, -0.5))
        elif collection.is_close:
            canvas.disc(inset(socket, 0.5), theme.RED_DARK)
            canvas.icon("flag", inset(socket, socket.width * 0.18), theme.PARCHMENT_LIGHT)
        else:
            corners = [Vector2(socket.center) + Vector2(corner) * socket.width for corner in _EMPTY_SOCKET]
            canvas.polygon(corners, "#B79B63")
