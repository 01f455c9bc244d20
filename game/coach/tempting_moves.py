"""Explains a position's best move by comparing it with the most tempting worse move."""

from game import ai
from game.coach.evaluate_moves import compare, evaluate, refine_evaluations, wins_at_once
from game.coach.explaining.explanation import Explanation, explanation_of
from game.rules import Move, Pick, Position
from game.rules.scoring import points_gained, richest_placement

_WORTH_TELLING = 1  # Points. A move that loses fewer is not worth warning about.
_CLEAR = 0.5  # Points that the move must still lose when it is evaluated again.
_TRIES = 2


def explained_best(position: Position, stop: ai.Stop | None = None) -> tuple[Move, Explanation | None]:
    """Returns the best move, and why it beats a tempting one if any is clearly worse.

    Raises ai.Stopped and ai.WeightsError.
    """
    best, *others = found = evaluate(position, stop)
    worse = (each.move for each in others if best.margin - each.margin >= _WORTH_TELLING)
    faults = (move for move in worse if not wins_at_once(position, move))
    for move in sorted(faults, key=lambda each: _appeal(position, each), reverse=True)[:_TRIES]:
        again = next(each for each in refine_evaluations(position, found, [move], stop) if each.move == move)
        if (lost := best.margin - again.margin) >= _CLEAR:
            return best.move, explanation_of(compare(position, best.move, move, stop), lost)
    return best.move, None


def _appeal(position: Position, move: Move) -> tuple[int, int]:
    """Returns the points that a move gains at once, or that a picked domino could, and then that domino's crowns."""
    rules, kingdom = position.rules, position.kingdoms[position.mover]
    if isinstance(move, Pick):
        best = richest_placement(kingdom, rules.dominoes[move.number], rules.quests_in_play)
        return best[0] if best else 0, rules.dominoes[move.number].crowns
    return points_gained(kingdom, position.play(move).kingdoms[position.mover], rules.quests_in_play), 0
