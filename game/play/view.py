"""A player's view of a game, which holds its moves and positions but never the deck."""

from collections.abc import Callable, Collection
from typing import assert_never

from game.play.events import Assisted, Event, Finished, Moved, RowShown, Synced
from game.rules import Move, Position

Submit = Callable[[int, int, Move], None]  # Takes a seat, the move's index and the move to the host.


class GameView:
    """A player's copy of a game, rebuilt from the host's events, so that it holds no hidden information."""

    def __init__(self, seats: Collection[int], submit: Submit) -> None:
        """Creates an empty view that plays for `seats`, and sends their moves to the host through `submit`."""
        self.seats = seats
        self.moves: tuple[Move, ...] = ()
        self.positions: tuple[Position, ...] = ()
        self._submit = submit

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def is_to_move(self) -> bool:
        return self.position.seat in self.seats

    @property
    def is_behind(self) -> bool:
        return False

    def play(self, move: Move) -> None:
        """Sends a move to the host, and raises what the host raises.

        The view changes only when the event comes back.
        """
        self._submit(self.position.mover, len(self.moves), move)

    def hear(self, event: Event) -> None:
        match event:
            case Synced(moves, positions):
                self.moves, self.positions = moves, positions
            case Moved(move=move):
                self.moves, self.positions = (*self.moves, move), (*self.positions, self.position.play(move))
            case RowShown(numbers):
                self.positions = (*self.positions[:-1], self.position.show_row(numbers))
            case Finished() | Assisted():
                pass
            case _:
                assert_never(event)
