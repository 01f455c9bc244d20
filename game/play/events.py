"""What a host tells its listeners. No event holds a domino that is still face down."""

from dataclasses import dataclass
from typing import Protocol

from game.rules import Move, Position


@dataclass(frozen=True, slots=True)
class Synced:
    """The whole game so far: for a listener that has just joined, and after an undo or a redo."""

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]  # Before each move, and then the present one.


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    index: int  # The number of moves before it.
    move: Move


@dataclass(frozen=True, slots=True)
class RowShown:
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Finished:
    ranks: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Assisted:
    """From now on the game counts as assisted."""


Event = Synced | Moved | RowShown | Finished | Assisted


class Listener(Protocol):
    def hear(self, event: Event) -> None: ...

    @property
    def is_behind(self) -> bool:
        """Whether it is still busy with what it has heard. The opponents wait for it."""
