"""One game at a table elsewhere, offered to a view just as a `Host` is. Use it from one thread."""

from collections.abc import Callable

from game.play.events import Event, Finished, Listener, Synced, move_events
from game.play.match import OutOfTurn
from game.rules import Move, Phase, Position, Record

LONGEST_CATCH_UP = 16  # Moves. A view that is further behind is shown the present at once.

Send = Callable[[int, int, Move], None]  # Takes the count of undos so far, a move's index, and the move.


class RemoteGame:
    def __init__(self, record: Record, undos: int, people: frozenset[int], send: Send) -> None:
        self.record = record
        """What the host has confirmed, as this computer's own copy. The whole deck comes only with the end."""
        self.people = people
        """The seats that are played from this computer."""
        self._undos, self._send = undos, send
        self._listeners: list[Listener] = []
        self._moves: list[Move] = []  # What the listeners have heard: it may trail the record, or run ahead of it.
        self._position: Position = record.game.position
        self._awaits_row = self._has_told_the_end = False
        self._show_present()

    def add_listener(self, listener: Listener) -> None:
        self._listeners.append(listener)
        self._show_present()

    def remove_listener(self, listener: Listener) -> None:
        self._listeners.remove(listener)

    def submit(self, seat: int, index: int, move: Move) -> None:
        """The listeners hear of it at once, and are put right if the host refuses. Raises OutOfTurn or IllegalMove.

        Only the move that ends a round waits for the host, who alone knows the next row.
        """
        if seat not in self.people or (seat, index) != (self._position.seat, len(self._moves)):
            raise OutOfTurn(f"seat {seat} cannot make move {index}")
        after = self._position.play(move)
        if self._awaits_row or index < len(self.record.game.moves):  # Made already, by us or by whoever minds the seat.
            return
        self._send(self._undos, index, move)
        if after.phase is Phase.DEAL:
            self._awaits_row = True
        else:
            self._show(move, after)

    def tick(self) -> None:
        """Tells of the next move from elsewhere, once every listener has caught up."""
        game, heard = self.record.game, len(self._moves)
        if len(game.moves) - heard > LONGEST_CATCH_UP:
            self._show_present()
        elif len(game.moves) > heard:
            if self._awaits_row or not any(listener.is_behind for listener in self._listeners):
                self._show(game.moves[heard], game.positions[heard + 1])
        elif game.is_over and not self._has_told_the_end:
            self._has_told_the_end = True
            self._tell(Finished(game.position.ranks))

    def confirm(self, record: Record, undos: int) -> None:
        """For the client: the host's latest word."""
        agrees = undos == self._undos and all(a == b for a, b in zip(self._moves, record.game.moves, strict=False))
        self.record, self._undos = record, undos
        if not agrees:
            self._show_present()

    def take_back_unconfirmed(self) -> None:
        """For the client: the host has refused a move."""
        self._awaits_row = False
        if len(self._moves) > len(self.record.game.moves):
            self._show_present()

    def _show(self, move: Move, after: Position) -> None:
        before, index = self._position, len(self._moves)
        self._moves.append(move)
        self._position, self._awaits_row = after, False
        for event in move_events(before, index, move, after):
            self._tell(event)

    def _show_present(self) -> None:
        game = self.record.game
        self._moves, self._position, self._awaits_row = list(game.moves), game.position, False
        self._tell(Synced.of(game))

    def _tell(self, event: Event) -> None:
        for listener in self._listeners:
            listener.hear(event)
