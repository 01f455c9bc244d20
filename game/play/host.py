"""The one authority over a game in progress. It owns the deck and the opponents, and tells what happens."""

from collections.abc import Sequence
from dataclasses import replace

from game.job import Job
from game.play import assistance
from game.play.events import Assisted, Event, Finished, Listener, Moved, RowShown, Synced
from game.play.opponents import start_thinking
from game.play.seats import Controller, Opponent, Person, controllers_of
from game.play.undo import before_last_decision
from game.rules import Deal, Game, Move, Record


class OutOfTurn(ValueError):
    """A move for a seat that is not a person's to play now, or for a moment that has passed."""


class Host:
    """Use it from one thread."""

    def __init__(self, record: Record, controllers: Sequence[Controller] | None = None) -> None:
        if len(record.game.deal.deck) < len(record.game.rules.dominoes):
            raise ValueError("a host needs the whole deck")
        self._record = record
        self._controllers = tuple(controllers or controllers_of(record.players))
        self._listeners: list[Listener] = []
        self._undone: list[Game] = []
        self._thinking: Job[Move] | None = None

    @property
    def record(self) -> Record:
        """It holds the deck, so it is for storage and never for a view."""
        return self._record

    @property
    def people(self) -> frozenset[int]:
        """The seats whose moves must be submitted."""
        return frozenset(seat for seat, controller in enumerate(self._controllers) if isinstance(controller, Person))

    def add_listener(self, listener: Listener) -> None:
        self._listeners.append(listener)
        listener.hear(self._synced())

    def submit(self, seat: int, index: int, move: Move) -> None:
        """`index` is the number of moves made so far. Raises OutOfTurn or IllegalMove, and then changes nothing."""
        if seat not in self.people or (seat, index) != (self._game.position.seat, len(self._game.moves)):
            raise OutOfTurn(f"seat {seat} cannot make move {index}")
        self._play(move)

    def tick(self) -> None:
        """Lets an opponent think, and move once every listener has caught up. Raises what its search raised."""
        seat = self._game.position.seat
        if seat is None or not isinstance(opponent := self._controllers[seat], Opponent):
            return
        thinking = self._thinking = self._thinking or start_thinking(self._record, opponent.level)
        if thinking.done and not any(listener.is_behind for listener in self._listeners):
            self._thinking = None
            self._play(thinking.result())

    @property
    def is_thinking(self) -> bool:
        return self._thinking is not None and not self._thinking.done

    def stop_thinking(self) -> None:
        """The next tick starts afresh."""
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def redeal(self, deal: Deal) -> None:
        """The same moves on another deal. Raises IllegalMove if it lacks a domino that has been picked."""
        game = self._game.on_deal(deal)
        self._undone.clear()
        self._jump(replace(self._record, game=game))

    def note_hint(self) -> None:
        self._change(assistance.after_hint(self._record))

    @property
    def can_undo(self) -> bool:
        return self._before_last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def undo_makes_assisted(self) -> bool:
        earlier = self._before_last_decision()
        return earlier is not None and assistance.after_undo(self._record, earlier).assisted != self._record.assisted

    def undo(self) -> None:
        """Goes back to the last real choice that a person made."""
        if earlier := self._before_last_decision():
            self._undone.append(self._game)
            self._jump(assistance.after_undo(self._record, earlier))

    def redo(self) -> None:
        if self._undone:
            self._jump(replace(self._record, game=self._undone.pop()))

    @property
    def _game(self) -> Game:
        return self._record.game

    def _play(self, move: Move) -> None:
        before, game = self._game.position, self._game.play(move)
        events: list[Event] = [Moved(before.mover, len(self._game.moves), move)]
        if shown := game.position.seen - before.seen:
            events.append(RowShown(tuple(sorted(shown))))
        if game.is_over:
            events.append(Finished(game.position.ranks))
        self._undone.clear()
        self._change(replace(self._record, game=game), *events)

    def _jump(self, record: Record) -> None:
        self.stop_thinking()
        self._change(record, Synced(record.game.moves, record.game.positions))

    def _change(self, record: Record, *events: Event) -> None:
        if record.assisted != self._record.assisted:
            events = (*events, Assisted())
        self._record = record
        for event in events:
            for listener in self._listeners:
                listener.hear(event)

    def _synced(self) -> Synced:
        return Synced(self._game.moves, self._game.positions)

    def _before_last_decision(self) -> Game | None:
        return before_last_decision(self._game, self.people, self._record.prelude)
