"""The engine's view of a position. Hints, reviews and the analysis board all take it from here, so they agree."""

from collections.abc import Collection
from dataclasses import replace

from game import ai
from game.ai import engine
from game.coach.explaining.comparison import Comparison
from game.coach.explaining.explanation import Explanation, explanation_of
from game.rules import Move, Position

SEED = 0
_PRECISE = 0.5  # Points of noise; a move that is known so well needs no second look.


def evaluate(
    position: Position, stop: ai.Stop | None = None, focus: Collection[Move] = (), seed: int = SEED
) -> list[ai.Evaluation]:
    """Every legal move, the best first. Those in `focus` get a second look, which never changes the best.

    Raises ai.Stopped, and ai.WeightsError.
    """
    return looked_at_again(position, ai.analyse(position, seed, stop=stop), focus, stop, seed)


def looked_at_again(
    position: Position, found: list[ai.Evaluation], focus: Collection[Move], stop: ai.Stop | None, seed: int = SEED
) -> list[ai.Evaluation]:
    best, *others = found
    unsure = [each.move for each in others if each.move in focus and each.noise > _PRECISE]
    if not unsure:
        return found
    if len(unsure) == 1:
        again = engine.duel(position, best.move, unsure[0], seed + 1, stop=stop)
    else:
        again = ai.analyse(position, seed + 1, stop=stop, focus=[best.move, *unsure])
    closer = {each.move: each for each in again}
    others = [_behind(best, closer[best.move], closer[each.move]) if each.move in unsure else each for each in others]
    return [best, *sorted(others, key=lambda each: -each.margin)]


def _behind(best: ai.Evaluation, best_again: ai.Evaluation, other: ai.Evaluation) -> ai.Evaluation:
    """As far behind the best move as it was at the second look."""
    noise = max(best_again.noise, other.noise)
    if other.margin >= best_again.margin:
        return replace(best, move=other.move, noise=noise)
    margins = tuple(a + b - c for a, b, c in zip(best.margins, other.margins, best_again.margins, strict=True))
    wins = [max(0.0, a + b - c) for a, b, c in zip(best.wins, other.wins, best_again.wins, strict=True)]
    return replace(other, margins=margins, wins=tuple(win / sum(wins) for win in wins), noise=noise)


def compare(position: Position, better: Move, worse: Move, stop: ai.Stop | None = None) -> Comparison:
    return Comparison(position, better, worse, engine.contrast(position, better, worse, SEED, stop=stop))


def explain(position: Position, better: Move, worse: Move, stop: ai.Stop | None = None) -> Explanation:
    """Contrasts any two different legal moves. Raises ai.Stopped, and ai.WeightsError."""
    margins = {each.move: each.margin for each in evaluate(position, stop, (better, worse))}
    return explanation_of(compare(position, better, worse, stop), margins[better] - margins[worse])
