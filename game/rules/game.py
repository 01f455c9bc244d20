"""A game as its deal and its list of moves, from which every position is derived."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.i18n import _
from game.rules.deal import Deal
from game.rules.dominoes import DOMINOES
from game.rules.errors import Unreadable
from game.rules.moves import Cover, Discard, Keep, Move, Pick, Place, Send, SetGem
from game.rules.options import Rules
from game.rules.position import Phase, Position, phase_of


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game: the shuffled deck and first picking order, the moves so far, and the state after each move."""

    deal: Deal
    moves: tuple[Move, ...]
    positions: tuple[Position, ...] = field(repr=False)  # Before each move, and then the present one.

    @classmethod
    def start(cls, rules: Rules, deal: Deal, head_starts: tuple[int, ...] = ()) -> "Game":
        position = dealt(Position.start(rules, deal.opening, head_starts), deal)
        if position.gems_due:
            problem = _("holds only {held} of the {needed} gems shown so far")
            raise Unreadable("gems", problem.format(held=len(deal.gems), needed=len(deal.gems) + position.gems_due))
        return cls(deal, (), (position,))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def is_over(self) -> bool:
        return self.position.phase is Phase.OVER

    @property
    def shown_deal(self) -> Deal:
        """The part of the deal that has been turned face up."""
        return self.deal.shown_in(self.position)

    @property
    def has_whole_deal(self) -> bool:
        """Whether the order of everything face down is known, so that the game can be played to its end."""
        return self.deal.is_whole(self.rules)

    def play(self, move: Move) -> "Game":
        """Returns the game after a move. Raises IllegalMove, with its reason, if the rules forbid the move."""
        return Game(self.deal, (*self.moves, move), (*self.positions, dealt(self.position.play(move), self.deal)))

    def play_all(self, moves: Iterable[Move]) -> "Game":
        game = self
        for move in moves:
            game = game.play(move)
        return game

    def on_deal(self, deal: Deal) -> "Game":
        """Returns the game with the same moves replayed on another `deal` (order of the deck and of the first picks).

        Raises IllegalMove if a picked domino is then not on offer.
        """
        return Game.start(self.rules, deal, self.position.head_starts).play_all(self.moves)

    def until(self, count: int) -> "Game":
        """Returns the game as it stood after its first `count` moves."""
        return Game(self.deal, self.moves[:count], self.positions[: count + 1])


def dealt(position: Position, deal: Deal) -> Position:
    """Returns a position with whatever is due turned up from `deal`: gems for the offer, and a row.

    Raises Unreadable if the row is not in the deal. A gem that is not in it just leaves the offer short.
    """
    position = position.refilled_from(deal.gems)
    if position.phase is not Phase.DEAL:
        return position
    needed = len(position.seen) + position.rules.row
    if len(deal.deck) < needed:
        problem = _("holds only {held} of the {needed} dominoes shown so far")
        raise Unreadable("deck", problem.format(held=len(deal.deck), needed=needed))
    return position.show_row(deal.deck[len(position.seen) : needed])


def is_surely_over(rules: Rules, deck: Sequence[int], moves: Sequence[Move]) -> bool:
    """Whether a game has certainly ended, judged by counting its moves, which is 100 times faster than replaying them.

    Returns False for endings that only a replay can show: under the optional rule that ends the game in the round of
    the first discard, after five different gems, or when an expansion may add moves to the last domino.
    """
    if sum(phase_of(move) in (Phase.PICK, Phase.PLACE) for move in moves) != 2 * rules.rounds * rules.kings:
        return False
    match moves[-1]:
        case Place():
            last_row = deck[: rules.rounds * rules.row][-rules.row :]
            return not rules.treasures and (not rules.giants or max(last_row, default=0) in DOMINOES)
        case Discard() | Cover() | Keep():
            return True
        case Pick() | Send() | SetGem():
            return False
