"""A person's turn at the table: the part of a scene that follows from the phase."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.rules import Move, Position
from game.scenes.table import TableScene
from game.shell.intents import Intent, Spot
from game.table.painter import Slots
from game.ui.canvas import Canvas
from game.ui.widgets import Widget

# Puts a move to the rules. If they refuse it, the reason is shown beside this part of the table.
Offer = Callable[[Move, FRect], None]


class Turn:
    def __init__(self, table: TableScene, position: Position, offer: Offer) -> None:
        self.table, self.position, self.offer = table, position, offer
        self.settings = table.settings
        self.kingdom = position.kingdoms[position.mover]
        self.suggested: Move | None = None

    @property
    def name(self) -> str:
        return self.table.cast[self.position.mover].name

    def is_shown(self) -> bool:
        """Whether all that it is about is there to see, even if a rival's move is still ending."""
        return self.table.view.is_steady(self.position.mover)

    def is_blind(self, at: Spot) -> bool:
        """Whether a click here is aimed at something that has not been shown yet."""
        return False

    def heading(self) -> str:
        raise NotImplementedError

    def advice(self) -> str:
        raise NotImplementedError

    @property
    def is_urgent(self) -> bool:
        """Whether its advice must be read, whatever else there is to say."""
        return False

    def glowing(self) -> Slots:
        raise NotImplementedError

    def widgets(self) -> Iterable[Widget]:
        return ()

    def handle(self, intent: Intent) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        """On top of the table."""

    def suggest(self, move: Move) -> None:
        self.suggested = move
