"""Works out a hint: the best move, and why it beats the most tempting worse move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import assert_never

from game import ai
from game.coach.evaluate_moves import compare, evaluate, refine_evaluations
from game.coach.explaining.explanation import Explanation, explanation_of, points_now
from game.coach.explaining.sentences import HINT
from game.i18n import _
from game.play.player_names import addressed
from game.rules import Cover, Discard, Keep, Move, Pick, Place, Position, Send

_WORTH_TELLING = 1  # Points. A move that loses fewer is not worth warning about.
_CLEAR = 0.5  # Points that the move must still lose when it is evaluated again.
_TRIES = 2


@dataclass(frozen=True, slots=True)
class Hint:
    """The move that the coach recommends in a position, with the reason for it."""

    position: Position
    move: Move
    explanation: Explanation | None  # None if no other move is clearly worse.
    reason: Callable[[], str] | None = None  # Gives a sentence to use where there is no explanation.

    def text(self, names: Sequence[str]) -> str:
        """Returns the advice and its reason in the current language. `names` holds the players' names by seat."""
        if self.explanation:
            reason = self.explanation.text(names, HINT)
        elif self.reason:
            reason = self.reason()
        elif self.position.offers_a_choice:
            reason = _("It is a close call: the other likely moves are about as good.")
        else:
            reason = _("There is no choice.")
        return f"{self._advice(names)} {reason}"

    def _advice(self, names: Sequence[str]) -> str:
        """Returns the move in a few words. The table points at it, so the domino needs no name."""
        match self.move:
            case Pick():
                return _("Pick this one.")
            case Place():
                return _("Place it here.")
            case Discard():
                return _("Discard it: it fits nowhere.")
            case Cover():
                return _("Cover this crown.")
            case Send(_square, seat):
                return _("Send it to {name}.").format(name=addressed(names[seat], names[seat], _("you")))
            case Keep():
                return _("Send no giant.")
            case _:
                assert_never(self.move)


def hint(position: Position, stop: ai.Stop | None = None) -> Hint:
    """Returns the best move, with why it beats a tempting alternative. Raises ai.Stopped and ai.WeightsError."""
    if not position.offers_a_choice:
        return Hint(position, position.legal_moves[0], None)
    found = evaluate(position, stop)
    best = found[0]
    for move in _tempting_moves(position, found)[:_TRIES]:
        again = next(each for each in refine_evaluations(position, found, [move], stop) if each.move == move)
        if (lost := best.margin - again.margin) >= _CLEAR:
            return Hint(position, best.move, explanation_of(compare(position, best.move, move, stop), lost))
    return Hint(position, best.move, None)


def tempting(position: Position, found: Sequence[ai.Evaluation]) -> Move | None:
    """Returns the move that scores most immediately among those that are clearly worse than the best, or None.

    `found` holds the evaluations of the moves, the best first.
    """
    return next(iter(_tempting_moves(position, found)), None)


def _tempting_moves(position: Position, found: Sequence[ai.Evaluation]) -> list[Move]:
    def appeal(move: Move) -> tuple[int, int]:
        return points_now(position, move), position.rules.dominoes[move.number].crowns if isinstance(move, Pick) else 0

    faults = (each.move for each in found if found[0].margin - each.margin >= _WORTH_TELLING)
    return sorted(faults, key=appeal, reverse=True)
