"""Choosing a move and analysing a position, with the compiled kernel where there is one."""

from collections.abc import Collection

from game.ai import fallback, greedy
from game.ai.evaluation import Evaluation
from game.ai.levels import ANALYSIS, LEVELS, OPPONENTS, Glance
from game.ai.thought import Stop, Thought
from game.rules import IllegalMove, Move, Position, Refusal
from game.rules.deal import Dice

try:
    from game.ai import search
except ImportError:
    _COMPILED = False
else:
    _COMPILED = True


def is_compiled() -> bool:
    return _COMPILED


def _judge(position: Position, thought: Thought) -> "search.Judge | fallback.Judge":
    if _COMPILED:
        return search.Judge(position, thought)
    thought.ms = fallback.MOST_MS if thought.ms is None else thought.ms
    return fallback.Judge(position, thought)


def choose(
    position: Position,
    level: str,
    seed: int,
    *,
    ms: int | None = None,
    stop: Stop | None = None,
    threads: int | None = None,
) -> Move:
    """Without `ms`, the compiled engine's move depends on the position, the level and the seed alone.

    Raises Stopped, WeightsError, and IllegalMove if the game is over.
    """
    if level not in OPPONENTS:
        raise ValueError(f"there is no level {level!r}; the levels are {', '.join(OPPONENTS)}")
    thought = Thought(seed, ms, stop, threads)
    moves = _legal_moves(position, thought)
    if len(moves) == 1:
        return moves[0]
    # One seed for a whole game must not throw the same dice at every turn.
    dice = Dice(Dice(seed).below(2**64) + 8 * position.round + 2 * position.turn + bool(position.in_hand))
    if level == "random":
        return moves[dice.below(len(moves))]
    judge = _judge(position, thought)
    if level == "greedy":
        return greedy.choose(greedy.opening_ratings(position) or judge.greedy_ratings(), dice)
    style = LEVELS[level]
    if isinstance(style, Glance):
        return style.choose(judge.impressions(style.watches_rivals), dice)
    return judge.best(style)


def analyse(
    position: Position,
    seed: int,
    *,
    ms: int | None = None,
    stop: Stop | None = None,
    threads: int | None = None,
    focus: Collection[Move] = (),
) -> list[Evaluation]:
    """Every legal move, highest margin first. A move in `focus` is studied closely even if it looks poor."""
    thought = Thought(seed, ms, stop, threads)
    _legal_moves(position, thought)
    found = _judge(position, thought).evaluations(ANALYSIS, focus)
    return sorted(found, key=lambda each: (-each.margin, -each.win))


def _legal_moves(position: Position, thought: Thought) -> tuple[Move, ...]:
    thought.check()
    if not position.legal_moves:
        raise IllegalMove(Refusal.GAME_OVER)
    return position.legal_moves
