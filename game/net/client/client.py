"""A seat at a table, for the window. Nothing here waits: a thread of its own holds the connection.

Whoever hosts at home is a client too, of a server on that same thread. So the table plays on, and the ticket is kept,
whether or not the window polls.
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
    """Use it from one thread. What it says changes only in `poll`."""

    def __init__(self, connect_request: ConnectRequest) -> None:
        self.connect_request = connect_request
        self.game: RemoteGame | None = None
        """None in the lobby. A rematch, or a Dynasty's next game, is a new object."""
        self._snapshot = ClientSnapshot()
        self._news: list[News] = []
        self._inbox: SimpleQueue[ClientSnapshot | News] = SimpleQueue()
        self._connection: Future[Connection] = Future()
        self._thread = threading.Thread(target=self._run, args=(connect_request,), name="network", daemon=True)
        self._thread.start()

    @classmethod
    def create(cls, setup: Setup, *, clock: int | None = None, server: ServerUrl | None = None) -> "Client":
        """A new table, on this computer unless a server is given. People who are `elsewhere` leave free seats."""
        return cls(CreateTable(setup, clock, server))

    @classmethod
    def join(cls, table: Invitation | NearbyTable, visitors: Sequence[Visitor]) -> "Client":
        """A seat for each visitor: at once with an invitation, and otherwise when the host lets them in."""
        return cls(JoinTable(table, tuple(visitors)))

    @classmethod
    def resume(cls, saved_seat: SavedSeat) -> "Client":
        """Back to one's seat. If this computer hosts the table, that opens it again."""
        return cls(saved_seat)

    def poll(self) -> bool:
        """Takes in what has come, and says whether anything had. Moves are shown by `game.tick`."""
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
        """Phrases, the ends of votes, and refusals. Each is given once."""
        news, self._news = self._news, []
        return news

    @property
    def status(self) -> ConnectionStatus:
        return self._snapshot.status

    @property
    def problem(self) -> Problem | None:
        """Why it has failed, or why it is reconnecting."""
        return self._snapshot.problem

    @property
    def saved_seat(self) -> SavedSeat | None:
        """None until the host has first answered with a seat. So are the table and the invitation."""
        return self._snapshot.saved_seat

    @property
    def held_saved_seat(self) -> SavedSeat | None:
        """The latest, or the one that it came with if the host has not answered."""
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
        """For whoever is to move, if there is a clock."""
        deadline = self._snapshot.deadline
        return None if deadline is None else max(0.0, deadline - time.monotonic())

    def admit(self, knock: int, yes: bool) -> None:
        self._send(requests.Admit(knock, yes))

    def remove(self, seat: int) -> None:
        """For the creator, in the lobby: frees a seat, with any others of the same computer. The code changes."""
        self._send(requests.Remove(seat))

    def fill(self, seat: int, level: str, rating: int | None = None) -> None:
        """For the creator, in the lobby: gives a free seat to an opponent."""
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
        """Back to this computer's last real choice, if everyone agrees."""
        if (point := self._undo_point) is not None:
            self._send(requests.Ask(Question.UNDO, point))

    def can_ask_to_mind(self, seat: int) -> bool:
        if not self.table or not self._can_ask or seat in self.seats:
            return False
        other = self.table.seats[seat]
        return (other.is_late or other.presence is SeatStatus.AWAY) and not other.is_minded

    def ask_to_mind(self, seat: int) -> None:
        """An opponent plays for someone who is away or late, if all the others who are present agree."""
        self._send(requests.Ask(Question.MIND, seat))

    def answer(self, vote: int, yes: bool) -> None:
        self._send(requests.CastVote(vote, yes))

    def take_seat_back(self) -> None:
        """For someone who was late, and is minded. One who was away has the seat back on returning."""
        self._send(requests.Back())

    def play_again(self, yes: bool = True) -> None:
        """The Dynasty's next game, or else a rematch. It begins when everyone who is not minded has asked."""
        self._send(requests.Again(yes))

    def close(self) -> None:
        """Closes every socket. The seat and its ticket stay, and guests of a table here wait for its return."""
        self._connection.add_done_callback(lambda connection: connection.result().close(for_good=False))

    def leave(self) -> None:
        """Gives up the seat and its ticket. That ends a table which is hosted here, or is one's own and not begun."""
        self._connection.add_done_callback(lambda connection: connection.result().close(for_good=True))

    def wait_closed(self, seconds: float = 3) -> bool:
        """For the program's end. It waits."""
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
    """Asks how a table stands, without sitting down, and keeps the answer. It waits. Raises Refused."""
    from game.net.client.check_table import look  # Slow to load.

    return saved_seat if saved_seat.is_hosted_here else look(saved_seat)
