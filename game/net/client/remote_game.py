"""A network game with the same interface as `Host`, which runs local games, so that a screen can show either."""

from collections.abc import Callable

from game.play.events import Event, Finished, Listener, Synced, move_events
from game.play.match import OutOfTurn
from game.rules import Move, Position, Record

LONGEST_CATCH_UP = 16  # A view that is more moves behind than this jumps to the current position.

Send = Callable[[int, int, Move], None]  # Takes the count of undos so far, a move's index, and the move.


class RemoteGame:
    """The client's copy of a game that runs on a server.

    It sends this computer's moves, and reports every move to its listeners, such as the game screen. Use it from one
    thread.
    """

    def __init__(self, record: Record, undos: int, people: frozenset[int], send: Send) -> None:
        self.record = record
        """This computer's copy of the game that the host has confirmed. The deck is complete only once it is over."""
        self.people = people
        """The seats that are played from this computer."""
        self._undos, self._send = undos, send
        self._listeners: list[Listener] = []
        self._moves: list[Move] = []  # The moves given to the listeners, which may be behind or ahead of the record.
        self._position: Position = record.game.position
        self._awaits_reveal = self._has_told_the_end = False
        self._resync()

    def add_listener(self, listener: Listener) -> None:
        self._listeners.append(listener)
        self._resync()

    def remove_listener(self, listener: Listener) -> None:
        self._listeners.remove(listener)

    def submit(self, seat: int, index: int, move: Move) -> None:
        """Sends a player's move to the server, and shows it at once. `index` is the number of moves before it.

        A move that turns up a row or a gem is shown only once confirmed, since only the server knows them. Raises
        OutOfTurn or IllegalMove.
        """
        if seat not in self.people or (seat, index) != (self._position.seat, len(self._moves)):
            raise OutOfTurn(f"seat {seat} cannot make move {index}")
        after = self._position.play(move)
        if self._awaits_reveal or index < len(self.record.game.moves):  # Made already, here or by a computer stand-in.
            return
        self._send(self._undos, index, move)
        if after.awaits_reveal:
            self._awaits_reveal = True
        else:
            self._show(move, after)

    def tick(self) -> None:
        """Reports the next move that the server has confirmed, or the game's end, to listeners such as the game screen.

        A move is held back while a listener is still showing an earlier one.
        """
        game, heard = self.record.game, len(self._moves)
        if len(game.moves) - heard > LONGEST_CATCH_UP:
            self._resync()
        elif len(game.moves) > heard:
            if self._awaits_reveal or not any(listener.is_behind for listener in self._listeners):
                self._show(game.moves[heard], game.positions[heard + 1])
        elif self.record.is_over and not self._has_told_the_end:
            self._has_told_the_end = True
            self._tell(Finished(self.record.ranks))

    def confirm(self, record: Record, undos: int) -> None:
        """Stores the server's latest record of the game, and its count of undos so far.

        If these contradict the moves already shown, listeners such as the game screen jump to the server's position.
        """
        agrees = undos == self._undos and all(a == b for a, b in zip(self._moves, record.game.moves, strict=False))
        self.record, self._undos = record, undos
        if not agrees:
            self._resync()

    def take_back_unconfirmed(self) -> None:
        """Takes back moves that were shown but not confirmed by the server. Call it when the server refuses a move."""
        self._awaits_reveal = False
        if len(self._moves) > len(self.record.game.moves):
            self._resync()

    def _show(self, move: Move, after: Position) -> None:
        before, index = self._position, len(self._moves)
        self._moves.append(move)
        self._position, self._awaits_reveal = after, False
        for event in move_events(before, index, move, after):
            self._tell(event)

    def _resync(self) -> None:
        game = self.record.game
        self._moves, self._position, self._awaits_reveal = list(game.moves), game.position, False
        self._tell(Synced.of(game))

    def _tell(self, event: Event) -> None:
        for listener in self._listeners:
            listener.hear(event)
