"""A game as someone at the table knows it: positions, and never the deck."""

from collections.abc import Callable, Collection
from typing import assert_never

from game.play.events import Assisted, Event, Finished, Moved, RowShown, Synced
from game.rules import Move, Position

Submit = Callable[[int, int, Move], None]  # Takes a seat, the move's index and the move to the host.


class GameView:
    """It follows a host's events by the rules, so it holds nothing that it has not been told."""

    def __init__(self, seats: Collection[int], submit: Submit) -> None:
        """`seats` are those that move through this view."""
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
        """Nothing changes here until the host tells of the move. Raises what the host does."""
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
