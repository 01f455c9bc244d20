"""A person's turn at the table. Its kind follows from the phase."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.background_job import Job
from game.coach import Hint
from game.rules import Move, Position
from game.system.input_intents import Intent, Spot
from game.table.layout.kingdom_grid import Grid
from game.table.painter import Slots
from game.table.table import Table
from game.ui.canvas import Canvas
from game.ui.widgets import Widget

# Puts a move to the rules. If they refuse it, the reason is shown beside this part of the table.
OfferMove = Callable[[Move, FRect], None]


class Turn:
    def __init__(self, table: Table, position: Position, offer: OfferMove) -> None:
        self.table, self.position, self.offer = table, position, offer
        self.aids = table.aids
        self.kingdom = position.kingdoms[position.mover]
        self.suggested: Move | None = None
        self.hint: Hint | None = None
        self.hinting: Job[Hint] | None = None  # The coach at work. A hint ends with the turn that it is for.

    @property
    def name(self) -> str:
        return self.table.cast[self.position.mover].name

    @property
    def mat(self) -> FRect:
        return self.table.final_layout.seats[self.position.mover].mat

    @property
    def grid(self) -> Grid:
        return self.table.final_layout.grid(self.kingdom, self.position.mover)

    def is_shown(self) -> bool:
        """Whether all that it is about is there to see, even if a rival's move is still ending."""
        return self.table.is_steady(self.position.mover)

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

    @property
    def is_planning(self) -> bool:
        """Whether the mats show some other domino than the one to play."""
        return False

    @property
    def has_own_tips(self) -> bool:
        """Whether it explains what is pointed at, so that the table should not."""
        return False

    def threats(self) -> tuple[tuple[int, int], ...]:
        """Each rival who could be sent a giant, and what that would do to their points."""
        return ()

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

    def draw_over(self, canvas: Canvas) -> None:
        """On top of its widgets too."""

    @property
    def awaits_hint(self) -> bool:
        return self.hinting is not None and self.hint is None and not self.hinting.is_cancelled

    def show_hint(self, hint: Hint) -> None:
        self.hint = hint
        self.suggest(hint.move)

    def end(self) -> None:
        if self.hinting:
            self.hinting.cancel()

    def spot_of(self, move: Move) -> Spot | None:
        """Where a hand should point, to show this move."""
        return None

    def suggest(self, move: Move) -> None:
        self.suggested = move
