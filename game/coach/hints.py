"""Works out a hint: the best move, and one short sentence on what is good about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game import ai
from game.coach.evaluate_moves import SEED, wins_at_once
from game.coach.hint_sentences import hint_sentence
from game.i18n import _
from game.rules import Move, Pick, Place, Position, SetGem

MOST_MS = 1100  # A player waits for the hint, so a search that is not finished by then gives its best move so far.


@dataclass(frozen=True, slots=True)
class Hint:
    """The move that the coach recommends in a position."""

    position: Position
    move: Move
    reason: Callable[[], str] | None = None  # Gives a challenge's own reason for a pick, a placement or a gem.

    def text(self, names: Sequence[str]) -> str:
        """Returns the advice in the current language. `names` holds the players' names by seat."""
        if self.reason and isinstance(self.move, Pick | Place):
            advice = _("Pick this one.") if isinstance(self.move, Pick) else _("Place it here.")
            return f"{advice} {self.reason()}"
        if self.reason and isinstance(self.move, SetGem) and not wins_at_once(self.position, self.move):
            advice = _("Set the gem like this.")
            return f"{advice} {self.reason()}"
        return hint_sentence(self.position, self.move, names)


def hint(position: Position, stop: ai.Stop | None = None) -> Hint:
    """Returns the move that a review would call best, time permitting. Raises ai.Stopped and ai.WeightsError."""
    if not position.offers_a_choice:
        return Hint(position, position.legal_moves[0])
    moves = [each.move for each in ai.analyse(position, SEED, most_ms=MOST_MS, stop=stop)]
    return Hint(position, next((move for move in moves if wins_at_once(position, move)), moves[0]))
