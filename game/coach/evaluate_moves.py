"""Asks the engine to evaluate and compare moves. Hints, reviews and the analysis board all use it, so they agree."""

from collections.abc import Collection
from dataclasses import replace

from game import ai
from game.ai import engine
from game.ai.win_chances import Chances
from game.coach.explaining.explanation import Explanation, explanation_of
from game.coach.explaining.move_pair import Comparison
from game.rules import Move, Position

SEED = 0
_PRECISE = 0.5  # Points of noise; an evaluation this precise is not repeated.


def evaluate(
    position: Position, stop: ai.Stop | None = None, focus: Collection[Move] = (), seed: int = SEED
) -> list[ai.Evaluation]:
    """Returns the engine's evaluation of every legal move, the best first.

    The moves in `focus` are evaluated again for precision, which never changes which move is best. Raises ai.Stopped
    and ai.WeightsError.
    """
    return refine_evaluations(position, ai.analyse(position, seed, stop=stop), focus, stop, seed)


def wins_at_once(position: Position, move: Move) -> bool:
    """Whether a move is sure to win the game in this turn. Such a move loses nothing, whatever its margin."""
    return position.chance_to_win_at_once(move) == 1


def refine_evaluations(
    position: Position, found: list[ai.Evaluation], focus: Collection[Move], stop: ai.Stop | None, seed: int = SEED
) -> list[ai.Evaluation]:
    """Returns a copy of the move evaluations in `found`, with the imprecise ones for the moves in `focus` redone.

    `found` has the best move first, and that move stays first.
    """
    best, *others = found
    unsure = [each.move for each in others if each.move in focus and each.noise > _PRECISE]
    if not unsure:
        return found
    if len(unsure) == 1:
        again = engine.duel(position, best.move, unsure[0], seed + 1, stop=stop)
    else:
        again = ai.analyse(position, seed + 1, stop=stop, focus=[best.move, *unsure])
    closer = {each.move: each for each in again}
    others = [_rebased(best, closer[best.move], closer[each.move]) if each.move in unsure else each for each in others]
    return [best, *sorted(others, key=lambda each: -each.margin)]


def _rebased(best: ai.Evaluation, best_again: ai.Evaluation, other: ai.Evaluation) -> ai.Evaluation:
    """Returns a move's second evaluation, `other`, adjusted so that it can be compared with the first evaluations.

    `best` and `best_again` are the best move's first and second evaluations. The result is as far behind `best` as
    `other` is behind `best_again`, and is never ahead.
    """
    noise = max(best_again.noise, other.noise)
    if other.margin >= best_again.margin:
        return replace(best, move=other.move, noise=noise)
    margins = tuple(a + b - c for a, b, c in zip(best.margins, other.margins, best_again.margins, strict=True))
    # The chances stay as the second search found them. Moving them too would add the errors of two more figures.
    return replace(other, margins=margins, noise=noise)


def win_chances(
    position: Position, after: Move | None = None, stop: ai.Stop | None = None, seed: int = SEED
) -> Chances | None:
    """Returns each seat's chance to win in a position or `after` a move, or None if it cannot be measured well.

    Every chance that is shown as a figure comes from here, so a move has the same chance before and after it is played.
    Raises ai.Stopped and ai.WeightsError.
    """
    return engine.chances(position, seed, after=after, stop=stop)


def compare(position: Position, better: Move, worse: Move, stop: ai.Stop | None = None) -> Comparison:
    """Plays out sample games after each of two moves, and returns the comparison that an explanation is made from."""
    return Comparison(position, better, worse, engine.contrast(position, better, worse, SEED, stop=stop))


def explain(position: Position, better: Move, worse: Move, stop: ai.Stop | None = None) -> Explanation:
    """Explains why one legal move is better than another. Raises ai.Stopped and ai.WeightsError."""
    margins = {each.move: each.margin for each in evaluate(position, stop, (better, worse))}
    return explanation_of(compare(position, better, worse, stop), margins[better] - margins[worse])
