"""A game in progress. Every move, whoever makes it, goes through here."""

from dataclasses import replace
from functools import partial

from game.rules import Game, Move, Player, Position, Record
from game.session.job import Job
from game.session.library import Library
from game.session.names import names_of
from game.session.setup import playable
from game.session.thinker import opponent_seed, opponents_move

__all__ = ["Match", "opponent_seed"]


class Match:
    def __init__(self, record: Record, library: Library | None) -> None:
        """Without a library nothing is saved. With one the game is claimed, so read its id from `record`."""
        self._library = library
        self._record = library.claim(record) if library else playable(record)
        self._undone: list[Game] = []
        self._thinker: Job[Move] | None = None
        if not self.game.is_over:
            self._save()

    @property
    def record(self) -> Record:
        return self._record

    @property
    def game(self) -> Game:
        return self._record.game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def players(self) -> tuple[Player, ...]:
        return self._record.players

    @property
    def names(self) -> tuple[str, ...]:
        return names_of(self.players)

    @property
    def person_to_move(self) -> bool:
        return self._is_persons(self.position)

    def play(self, move: Move) -> None:
        """Raises IllegalMove, and changes nothing, for a move that the rules refuse."""
        self._go_to(self.game.play(move))
        self._undone.clear()

    def mark_assisted(self) -> None:
        if not self._record.assisted:
            self._record = replace(self._record, assisted=True)
            self._save()

    @property
    def can_undo(self) -> bool:
        return self._before_last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def undo_reveals(self) -> bool:
        """Whether the next undo goes back past the showing of a row."""
        earlier = self._before_last_decision()
        return earlier is not None and earlier.position.seen != self.position.seen

    def undo(self) -> None:
        if earlier := self._before_last_decision():
            if self.undo_reveals:
                self._record = replace(self._record, assisted=True)
            self._undone.append(self.game)
            self._go_to(earlier)

    def redo(self) -> None:
        if self._undone:
            self._go_to(self._undone.pop())

    @property
    def thinking(self) -> bool:
        return self._thinker is not None and not self._thinker.done

    def poll(self) -> Move | None:
        """The move of the opponent whose turn it is, once it has thought. The caller plays it."""
        if self.game.is_over or self.person_to_move:
            return None
        thinker = self._thinker = self._thinker or Job(partial(opponents_move, self._record))
        # Waiting for the last save means that a kill never costs more than one move, however fast they come.
        if not thinker.done or (self._library and self._library.saving):
            return None
        try:
            return thinker.result()
        except Exception:
            self._thinker = None  # The next poll tries afresh.
            raise

    def stop_thinking(self) -> None:
        if self._thinker:
            self._thinker.cancel()
            self._thinker = None

    def _go_to(self, game: Game) -> None:
        self.stop_thinking()
        self._record = replace(self._record, game=game)
        self._save()

    def _save(self) -> None:
        if self._library:
            self._library.save(self._record)

    def _is_persons(self, position: Position) -> bool:
        return position.seat is not None and self.players[position.seat].is_human

    def _before_last_decision(self) -> Game | None:
        for count in reversed(range(len(self.game.moves))):
            position = self.game.positions[count]
            if self._is_persons(position) and _offers_a_choice(position):
                return self.game.until(count)
        return None


def _offers_a_choice(position: Position) -> bool:
    domino = position.in_hand
    ways_round = 2 if domino and domino.a == domino.b else 1
    return len(position.legal_moves) > ways_round
