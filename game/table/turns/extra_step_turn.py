"""The base class of the turns that an expansion puts between placing a domino and picking the next."""

from collections.abc import Collection

from pygame import FRect

from game.rules import CASTLE, Square
from game.system.input_intents import Device, Spot
from game.table.turns.base_turn import Turn
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.wood_ribbon_tooltips import draw_tip

_SHADE = theme.Skin(theme.SHADOW, radius=0, opacity=0.3)


class ExtraStepTurn(Turn):
    """A turn that only some dominoes bring, such as setting a gem or seating a giant.

    The player may not expect it, so it takes no click and no hurried Enter until it is on screen.
    """

    @staticmethod
    def announcement(name: str) -> str:
        """Returns the heading that everybody sees while the player called `name` takes this step."""
        raise NotImplementedError

    def dim_all_but(self, canvas: Canvas, squares: Collection[Square]) -> None:
        for square in {CASTLE, *self.kingdom.faces}.difference(squares):
            canvas.box(self.grid.rect(square), _SHADE)

    @property
    def has_own_tips(self) -> bool:
        """Always true, which turns off the usual tooltips that show the score of the terrain under the mouse.

        The mouse rests where the domino was just placed, and a tooltip there would hide squares that can be chosen.
        """
        return True

    def is_blind(self, at: Spot) -> bool:
        return not self.is_shown() and not self.table.layout.tools.collidepoint(at)

    def draw_note(self, canvas: Canvas, words: str) -> None:
        """Draws a tooltip away from the kingdom, so that it hides no crown or points badge."""
        room = self.room_for_notes
        draw_tip(canvas, words, FRect(room.x, room.bottom + 6, 0, 0), within=room)

    @property
    def room_for_notes(self) -> FRect:
        """The rectangle in whose lower left corner this turn's tooltips are drawn."""
        return self.table.layout.middle

    @property
    def aims_first(self) -> bool:
        """Whether the first click or tap only previews a choice, and a second confirms it.

        That is so if the player has turned confirmation on, and for touch, since a finger cannot hover.
        """
        devices = self.table.devices
        return devices.in_use is Device.MOUSE and (self.aids.confirm_placement or devices.input.by_touch)

    @property
    def rows(self) -> FRect:
        return self.table.layout.slots[0][0].union(self.table.layout.slots[1][-1])
