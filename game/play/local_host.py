"""Runs a local game: holds the deck, applies moves, runs the computer opponents and sends events to listeners."""

from collections.abc import Sequence

from game.background_job import Job
from game.play.computer_moves import start_thinking
from game.play.events import Assisted, Event, Finished, Listener, Synced, move_events
from game.play.match import Match
from game.play.seat_controllers import Controller
from game.rules import Deal, Game, Move, Record


class Host:
    """Runs a game at this computer: it applies moves, runs the computer opponents and sends events to listeners.

    Use it from one thread.
    """

    def __init__(self, record: Record, controllers: Sequence[Controller] | None = None) -> None:
        self._match = Match.of(record, controllers)
        self._listeners: list[Listener] = []
        self._undone: list[Game] = []
        self._thinking: Job[Move] | None = None

    @property
    def record(self) -> Record:
        """The record of the game so far. It includes the hidden deck, so use it for saving and never for display."""
        return self._match.record

    @property
    def people(self) -> frozenset[int]:
        """The seats that people control, whose moves arrive through `submit`."""
        return self._match.people

    def add_listener(self, listener: Listener) -> None:
        self._listeners.append(listener)
        listener.hear(Synced.of(self._match.game))

    def submit(self, seat: int, index: int, move: Move) -> None:
        """Plays a move for the person in `seat`. `index` must be the number of moves made so far.

        Raises OutOfTurn or IllegalMove, and then changes nothing.
        """
        self._advance(self._match.after_move((seat,), index, move))

    def tick(self) -> None:
        """Lets a computer opponent take its turn. Call it regularly.

        It starts choosing the move in the background, and a later call plays the move, once the listeners have handled
        all earlier events. Raises any error that choosing the move raised.
        """
        if (skill := self._match.skill_to_move) is None:
            return
        thinking = self._thinking = self._thinking or start_thinking(self.record, skill)
        if thinking.done and not any(listener.is_behind for listener in self._listeners):
            self._thinking = None
            self._advance(self._match.after_computer_move(thinking.result()))

    @property
    def is_thinking(self) -> bool:
        return self._thinking is not None and not self._thinking.done

    def stop_thinking(self) -> None:
        """Cancels a computer opponent's background search for a move. The next call of `tick` starts it again."""
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def redeal(self, deal: Deal) -> None:
        """Replays the moves with another order of the deck. Raises IllegalMove if a pick is then not on offer."""
        match = self._match.with_game(self._match.game.on_deal(deal))
        self._undone.clear()
        self._jump(match)

    def note_hint(self, seat: int) -> None:
        self._change(self._match.after_hint(seat))

    @property
    def can_undo(self) -> bool:
        return self._undo_point is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def undo_is_help(self) -> bool:
        """Whether an undo would mark a player as helped, because they have seen the next row."""
        point, now = self._undo_point, self.record
        after = now if point is None else self._match.after_undo(point).record
        return (after.assisted, after.helped) != (now.assisted, now.helped)

    def undo(self) -> None:
        """Undoes moves back to the last point at which a person had more than one move to choose from."""
        if (point := self._undo_point) is not None:
            self._undone.append(self._match.game)
            self._jump(self._match.after_undo(point))

    def redo(self) -> None:
        if self._undone:
            self._jump(self._match.with_game(self._undone.pop()))

    @property
    def _undo_point(self) -> int | None:
        return self._match.undo_point(self.people)

    def _advance(self, match: Match) -> None:
        game = match.game
        events = move_events(game.positions[-2], len(game.moves) - 1, game.moves[-1], game.position)
        self._undone.clear()
        self._change(match, *events, *([Finished(match.record.ranks)] if game.is_over else []))

    def _jump(self, match: Match) -> None:
        self.stop_thinking()
        self._change(match, Synced.of(match.game))

    def _change(self, match: Match, *events: Event) -> None:
        if (match.record.assisted, match.record.helped) != (self.record.assisted, self.record.helped):
            events = (*events, Assisted())
        self._match = match
        for event in events:
            for listener in self._listeners:
                listener.hear(event)
