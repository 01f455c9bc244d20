"""The events, such as a move or a new row, that a running game sends to its views and other listeners.

No event reveals a domino or a gem that is still face down.
"""

from dataclasses import dataclass
from typing import Protocol

from game.rules import Game, Gem, Move, Position


@dataclass(frozen=True, slots=True)
class Synced:
    """The event that carries the whole game so far. It is sent to a new listener, and after an undo or a redo."""

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]  # Before each move, and then the present one.

    @classmethod
    def of(cls, game: Game) -> "Synced":
        return cls(game.moves, game.positions)


@dataclass(frozen=True, slots=True)
class Moved:
    """The event that a player has made a move."""

    seat: int
    index: int  # The number of moves before it.
    move: Move


@dataclass(frozen=True, slots=True)
class RowShown:
    """The event that a new row of dominoes has been revealed."""

    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GemsShown:
    """The event that the offer has been refilled with these gems."""

    gems: tuple[Gem, ...]


@dataclass(frozen=True, slots=True)
class Finished:
    """The event that the game has ended, with each seat's rank."""

    ranks: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Assisted:
    """The event that a player is now marked as having had help, for example because of a hint."""


Event = Synced | Moved | GemsShown | RowShown | Finished | Assisted


def move_events(before: Position, index: int, move: Move, after: Position) -> list[Event]:
    """Returns the events for one move: the move itself, and then whatever it has caused to be turned up."""
    gems, row = after.supply.shown[len(before.supply.shown) :], tuple(sorted(after.seen - before.seen))
    return [Moved(before.mover, index, move), *([GemsShown(gems)] if gems else []), *([RowShown(row)] if row else [])]


class Listener(Protocol):
    """An object that receives a running game's events, for example to display the game or to save it."""

    def hear(self, event: Event) -> None: ...

    @property
    def is_behind(self) -> bool:
        """Whether the listener is still handling earlier events. Computer opponents do not move until it is done."""
