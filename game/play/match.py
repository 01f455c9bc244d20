"""A game in progress together with who controls each seat. Local play and the network server both use it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from game.ai.level_ratings import Skill
from game.play import assistance
from game.play.seat_controllers import STAND_IN, ComputerController, Controller, HumanController, controllers_of
from game.play.undo import before_last_decision
from game.rules import Game, Move, Record


class OutOfTurn(ValueError):
    """Raised when a move is submitted out of turn, or for a seat that the computer controls."""


class StaleMove(OutOfTurn):
    """Raised for a move that was meant for another moment of the game, as when it arrives twice."""


@dataclass(frozen=True, slots=True)
class Match:
    """A game in progress and who controls each seat. It checks turns and applies moves.

    It is immutable, so a caller that fails to save a change can keep the old value. It holds the undealt dominoes, so
    give a remote player or a bot only `record.without_secrets()`.
    """

    record: Record
    controllers: tuple[Controller, ...]
    helped: frozenset[int] = frozenset()  # The people's seats in which the computer has made a real choice.

    @classmethod
    def of(cls, record: Record, controllers: Sequence[Controller] | None = None) -> "Match":
        """Creates a match from a new or saved game. `controllers` says who (person or computer) plays each seat.

        By default, that is taken from the record's players. A Knight plays for anybody who has resigned.
        """
        if not record.game.has_whole_deal:
            raise ValueError("a match needs the whole deck")
        match = cls(record, tuple(controllers or controllers_of(record.players)))
        return match.with_controller(record.resigned_seats, ComputerController(STAND_IN))

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def people(self) -> frozenset[int]:
        """The seats whose moves must be submitted by a person."""
        return frozenset(seat for seat, each in enumerate(self.controllers) if isinstance(each, HumanController))

    @property
    def skill_to_move(self) -> Skill | None:
        """The strength (difficulty level or rating) of the computer player whose move it is, if there is one."""
        seat = self.game.position.seat
        controller = None if seat is None else self.controllers[seat]
        return controller.skill if isinstance(controller, ComputerController) else None

    def after_move(self, seats: Collection[int], index: int, move: Move) -> "Match":
        """Returns the match after a move by the person who controls `seats`. Raises OutOfTurn or IllegalMove.

        `index` must be the number of moves made so far, so that a late or repeated move is refused.
        """
        if index != len(self.game.moves):
            raise StaleMove(f"move {index} is not the next one")
        if (seat := self.game.position.seat) not in seats or seat not in self.people:
            raise OutOfTurn(f"move {index} is not for the seats {sorted(seats)}")
        return self.with_game(self.game.play(move))

    def after_computer_move(self, move: Move) -> "Match":
        """Applies the move that the computer has chosen. Raises IllegalMove."""
        position, after = self.game.position, self.with_game(self.game.play(move))
        is_help = self.record.players[position.mover].is_human and position.offers_a_choice
        return replace(after, helped=self.helped | {position.mover}) if is_help else after

    def undo_point(self, seats: Collection[int]) -> int | None:
        """Returns how many moves would remain after an undo by these seats, or None if they have nothing to undo."""
        if self.record.rated:
            return None
        fixed = max([self.record.prelude, *(each.after_moves for each in self.record.resigned)])
        earlier = before_last_decision(self.game, seats, fixed)
        return None if earlier is None else len(earlier.moves)

    def after_undo(self, moves: int) -> "Match":
        """Returns the match cut back to its first `moves` moves.

        If that hides a row or a gem that the players have seen, the seat that chooses again is marked as helped.
        """
        return replace(self, record=assistance.after_undo(self.record, self.game.until(moves)))

    def after_hint(self, seat: int) -> "Match":
        return replace(self, record=assistance.with_help(self.record, [seat]))

    def with_game(self, game: Game) -> "Match":
        return Match(replace(self.record, game=game), self.controllers, self.helped)

    def with_controller(self, seats: Collection[int], controller: Controller) -> "Match":
        """Hands these seats to another controller, as when the computer stands in for a player who is away."""
        controllers = (controller if seat in seats else each for seat, each in enumerate(self.controllers))
        return replace(self, controllers=tuple(controllers))
