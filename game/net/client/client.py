"""The non-blocking interface through which the screens play at a network table.

A background thread holds the connection. A player who hosts at home is a client too, of a server on that same thread.
So the table plays on, and the seat is saved, whether or not the window polls.
"""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from queue import SimpleQueue
from typing import TYPE_CHECKING

from game.net.client.remote_game import RemoteGame
from game.net.client.saved_seat_file import SavedSeat
from game.net.client.thread_messages import ClientSnapshot, ConnectRequest, CreateTable, Declined, JoinTable, News
from game.net.protocol import requests
from game.net.protocol.errors import Problem
from game.net.protocol.invitation import Invitation, ServerUrl
from game.net.protocol.nearby_table import NearbyTable
from game.net.protocol.table_state import ConnectionStatus, Phrase, Question, SeatStatus, TableState, Visitor
from game.play.setup.new_game import Setup
from game.play.undo import before_last_decision
from game.rules import Move

if TYPE_CHECKING:
    from game.net.client.connection import Connection


class Client:
    """This computer's connection to one network table, with the table's state and the requests that a player can make.

    Use it from one thread. Its state changes only when `poll` is called.
    """

    def __init__(self, connect_request: ConnectRequest) -> None:
        self.connect_request = connect_request
        self.game: RemoteGame | None = None
        """The current game, or None in the lobby. A rematch, or a Dynasty's next game, is a new object."""
        self._snapshot = ClientSnapshot()
        self._news: list[News] = []
        self._inbox: SimpleQueue[ClientSnapshot | News] = SimpleQueue()
        self._connection: Future[Connection] = Future()
        self._thread = threading.Thread(target=self._run, args=(connect_request,), name="network", daemon=True)
        self._thread.start()

    @classmethod
    def create(cls, setup: Setup, *, clock: int | None = None, server: ServerUrl | None = None) -> "Client":
        """Returns a client that creates a new table, hosted on this computer unless a server is given.

        The seats of players marked `elsewhere` are left free for guests.
        """
        return cls(CreateTable(setup, clock, server))

    @classmethod
    def join(cls, table: Invitation | NearbyTable, visitors: Sequence[Visitor]) -> "Client":
        """Returns a client that joins a table, asking for one seat for each visitor.

        An invitation seats them at once. At a nearby table, they wait for its creator to let them in.
        """
        return cls(JoinTable(table, tuple(visitors)))

    @classmethod
    def resume(cls, saved_seat: SavedSeat) -> "Client":
        """Returns a client that reconnects to a saved seat.

        If this computer hosts the table, its server is restarted.
        """
        return cls(saved_seat)

    def poll(self) -> bool:
        """Applies the updates that the network thread has queued, and returns whether there were any.

        New moves reach the game's listeners later, through `game.tick`.
        """
        changed = not self._inbox.empty()
        while not self._inbox.empty():
            if isinstance(item := self._inbox.get(), ClientSnapshot):
                self._take(item)
                continue
            self._news.append(item)
            if self.game and isinstance(item, Declined) and item.was_move:
                self.game.take_back_unconfirmed()
        return changed

    def take_news(self) -> list[News]:
        """Returns the chat phrases, vote results and refused requests that have arrived since the last call."""
        news, self._news = self._news, []
        return news

    @property
    def status(self) -> ConnectionStatus:
        return self._snapshot.status

    @property
    def problem(self) -> Problem | None:
        """The reason why the connection has failed or is reconnecting, if there is one."""
        return self._snapshot.problem

    @property
    def saved_seat(self) -> SavedSeat | None:
        """This computer's seats, with the latest table state and game. None until the host has seated this client."""
        return self._snapshot.saved_seat

    @property
    def held_saved_seat(self) -> SavedSeat | None:
        """The latest saved seat or, until the host has answered, the one that this client was resumed from."""
        return self.saved_seat or (self.connect_request if isinstance(self.connect_request, SavedSeat) else None)

    @property
    def table(self) -> TableState | None:
        return self.saved_seat.table if self.saved_seat else None

    @property
    def invitation(self) -> Invitation | None:
        return self.saved_seat.invitation if self.saved_seat else None

    @property
    def seats(self) -> frozenset[int]:
        return self.saved_seat.seats if self.saved_seat else frozenset()

    @property
    def is_creator(self) -> bool:
        return self.table is not None and self.table.creator in self.seats

    @property
    def seconds_left(self) -> float | None:
        """The seconds left for the current player's move, or None if no clock is running."""
        deadline = self._snapshot.deadline
        return None if deadline is None else max(0.0, deadline - time.monotonic())

    def admit(self, knock: int, yes: bool) -> None:
        self._send(requests.Admit(knock, yes))

    def remove(self, seat: int) -> None:
        """Asks to remove the guest in a seat, and anyone else at the same computer. The invitation code then changes.

        Only the table's creator may do this, and only in the lobby.
        """
        self._send(requests.Remove(seat))

    def fill(self, seat: int, level: str, rating: int | None = None) -> None:
        """Asks to give a free seat to a computer opponent. Only the table's creator may do this, in the lobby."""
        self._send(requests.Fill(seat, level, rating))

    def start(self) -> None:
        self._send(requests.Start())

    def say(self, phrase: Phrase, seat: int | None = None) -> None:
        self._send(requests.Say(phrase, seat))

    @property
    def can_ask_undo(self) -> bool:
        everyone_can_answer = self.table is not None and all(
            s.presence is not SeatStatus.AWAY for s in self.table.seats
        )
        return self._can_ask and everyone_can_answer and self._undo_point is not None

    def ask_undo(self) -> None:
        """Starts a vote on undoing the game back to the last real choice that was made on this computer."""
        if (point := self._undo_point) is not None:
            self._send(requests.Ask(Question.UNDO, point))

    def can_ask_for_stand_in(self, seat: int) -> bool:
        """Whether this client may start a vote on letting the computer stand in for the player in this seat."""
        if not self.table or not self._can_ask or seat in self.seats:
            return False
        other = self.table.seats[seat]
        return (other.is_late or other.presence is SeatStatus.AWAY) and not other.is_minded

    def ask_for_stand_in(self, seat: int) -> None:
        """Starts a vote on letting the computer stand in for a player who is away or out of time.

        All the other players who are present must agree.
        """
        self._send(requests.Ask(Question.MIND, seat))

    def answer(self, vote: int, yes: bool) -> None:
        self._send(requests.CastVote(vote, yes))

    def take_seat_back(self) -> None:
        """Takes this computer's seats back from the computer stand-in that replaced a player who ran out of time.

        A player who was disconnected gets the seat back just by reconnecting.
        """
        self._send(requests.Back())

    def play_again(self, yes: bool = True) -> None:
        """Tells the table whether this computer wants another game: the next one in a Dynasty, or else a rematch.

        It begins when everyone has asked, apart from those for whom the computer is standing in.
        """
        self._send(requests.Again(yes))

    def close(self) -> None:
        """Disconnects, but keeps the saved seat. If the table is hosted here, its guests wait for it to be reopened."""
        self._connection.add_done_callback(lambda connection: connection.result().close(for_good=False))

    def leave(self) -> None:
        """Gives up this computer's seats for good, and deletes the saved seat.

        This ends the table if it is hosted here, or if this computer created it and the game has not begun.
        """
        self._connection.add_done_callback(lambda connection: connection.result().close(for_good=True))

    def wait_closed(self, seconds: float = 3) -> bool:
        """Blocks for up to `seconds` until the network thread has ended, and returns whether it has."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    @property
    def _can_ask(self) -> bool:
        return self.status is ConnectionStatus.SEATED and self.game is not None and not (self.table and self.table.vote)

    @property
    def _undo_point(self) -> int | None:
        earlier = before_last_decision(self.game.record.game, self.seats) if self.game else None
        return len(earlier.moves) if earlier else None

    def _take(self, snapshot: ClientSnapshot) -> None:
        self._snapshot = snapshot
        if snapshot.saved_seat and (record := snapshot.saved_seat.record):
            if self.game and self.game.record.id == record.id:
                self.game.confirm(record, snapshot.saved_seat.undos)
            else:
                self.game = RemoteGame(record, snapshot.saved_seat.undos, snapshot.saved_seat.seats, self._send_move)

    def _send_move(self, undos: int, index: int, move: Move) -> None:
        self._connection.add_done_callback(lambda connection: connection.result().send_move(undos, index, move))

    def _send(self, request: requests.Request) -> None:
        self._connection.add_done_callback(lambda connection: connection.result().send(request))

    def _run(self, connect_request: ConnectRequest) -> None:
        from game.net.client.connection import Connection  # Slow to load.

        self._connection.set_result(connection := Connection(connect_request, self._inbox.put))
        connection.run()


def check(saved_seat: SavedSeat) -> SavedSeat:
    """Fetches a table's current state without rejoining it, then stores and returns the updated saved seat.

    It blocks. A table that this computer hosts is returned unchanged. Raises Refused.
    """
    from game.net.client.check_table import look  # Slow to load.

    return saved_seat if saved_seat.is_hosted_here else look(saved_seat)
