"""A player's view of a game, which holds its moves and positions but never the deck."""

from collections.abc import Callable, Collection
from typing import assert_never

from game.play.events import Assisted, Event, Finished, GemsShown, Moved, RowShown, Synced
from game.rules import Move, Position

Submit = Callable[[int, int, Move], None]  # Takes a seat, the move's index and the move to the host.


class GameView:
    """A player's copy of a game, rebuilt from events such as moves and new rows, so it holds no undealt dominoes."""

    def __init__(self, seats: Collection[int], submit: Submit) -> None:
        """Creates an empty view for the player of `seats`. `submit` sends their moves to the running game."""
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
        """Submits a move to the code that runs the game, and raises that code's error if the move is refused.

        The view itself changes only when it receives the event that confirms the move.
        """
        self._submit(self.position.mover, len(self.moves), move)

    def hear(self, event: Event) -> None:
        match event:
            case Synced(moves, positions):
                self.moves, self.positions = moves, positions
            case Moved(move=move):
                self.moves, self.positions = (*self.moves, move), (*self.positions, self.position.play(move))
            case GemsShown(gems):
                self.positions = (*self.positions[:-1], self.position.show_gems(gems))
            case RowShown(numbers):
                self.positions = (*self.positions[:-1], self.position.show_row(numbers))
            case Finished() | Assisted():
                pass
            case _:
                assert_never(event)
