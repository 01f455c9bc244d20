"""What a host tells its listeners. No event holds a domino that is still face down."""

from dataclasses import dataclass
from typing import Protocol

from game.rules import Game, Move, Position


@dataclass(frozen=True, slots=True)
class Synced:
    """The whole game so far: for a listener that has just joined, and after an undo or a redo."""

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]  # Before each move, and then the present one.

    @classmethod
    def of(cls, game: Game) -> "Synced":
        return cls(game.moves, game.positions)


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


def move_events(before: Position, index: int, move: Move, after: Position) -> list[Event]:
    """Returns the events for one move: the move itself, and the new row if it has revealed one."""
    row = tuple(sorted(after.seen - before.seen))
    return [Moved(before.mover, index, move), *([RowShown(row)] if row else [])]


class Listener(Protocol):
    def hear(self, event: Event) -> None: ...

    @property
    def is_behind(self) -> bool:
        """Whether it is still busy with what it has heard. The opponents wait for it."""
