"""A game is its deal and its moves; every position follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.i18n import _
from game.rules.deal import Deal
from game.rules.errors import Unreadable
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.position import Phase, Position


@dataclass(frozen=True, slots=True)
class Game:
    deal: Deal
    moves: tuple[Move, ...]
    positions: tuple[Position, ...] = field(repr=False)  # Before each move, and then the present one.

    @classmethod
    def start(cls, rules: Rules, deal: Deal, head_starts: tuple[int, ...] = ()) -> "Game":
        return cls(deal, (), (_dealt(Position.start(rules, deal.opening, head_starts), deal),))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def is_over(self) -> bool:
        return self.position.phase is Phase.OVER

    def play(self, move: Move) -> "Game":
        """Raises IllegalMove, with its reason, for a move that the rules refuse."""
        return Game(self.deal, (*self.moves, move), (*self.positions, _dealt(self.position.play(move), self.deal)))

    def play_all(self, moves: Iterable[Move]) -> "Game":
        game = self
        for move in moves:
            game = game.play(move)
        return game

    def on_deal(self, deal: Deal) -> "Game":
        """The same moves on another deal. Raises IllegalMove if it lacks a domino that has been picked."""
        return Game.start(self.rules, deal, self.position.head_starts).play_all(self.moves)

    def until(self, count: int) -> "Game":
        """The game as it stood after its first `count` moves."""
        return Game(self.deal, self.moves[:count], self.positions[: count + 1])


def _dealt(position: Position, deal: Deal) -> Position:
    if position.phase is not Phase.DEAL:
        return position
    needed = len(position.seen) + position.rules.row
    if len(deal.deck) < needed:
        problem = _("holds only {held} of the {needed} dominoes shown so far")
        raise Unreadable("deck", problem.format(held=len(deal.deck), needed=needed))
    return position.show_row(deal.deck[len(position.seen) : needed])
