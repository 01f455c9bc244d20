"""The AI's main functions, which choose moves and analyse positions.

They use the fast compiled search if it is built and supports the game's rules, and otherwise a simpler Python AI.
"""

import logging
from collections.abc import Collection

from game.ai import greedy, python_evaluator
from game.ai.giants import sends_to_the_leader
from game.ai.level_ratings import Skill, level_for_a_move
from game.ai.levels import ANALYSIS, CHANCES, CONTRAST_ROWS, DUEL, LEVELS, OPPONENTS, HeuristicLevel, level_settings
from game.ai.move_evaluation import POINT, Evaluation
from game.ai.rollout_scores import Contrast
from game.ai.search_limits import SearchLimits, Stop
from game.ai.treasures import plain_gem_choices, sure_wins, with_sure_wins_first
from game.ai.win_chances import Chances
from game.rules import IllegalMove, Move, Phase, Position, Refusal
from game.rules.deal import SplitMix64

try:
    from game.ai import compiled_kernel, search
except ImportError as error:
    _COMPILED = False
    if not (isinstance(error, ModuleNotFoundError) and error.name == "game.ai._kernel"):
        logging.getLogger(__name__).exception("The kernel is there, but cannot be loaded.")
else:
    _COMPILED = True


def is_compiled() -> bool:
    return _COMPILED


def _evaluator(position: Position, limits: SearchLimits) -> "search.KernelEvaluator | python_evaluator.PythonEvaluator":
    if _COMPILED and compiled_kernel.supports(position.rules):
        return search.KernelEvaluator(position, limits)
    limits.ms = python_evaluator.MOST_MS if limits.ms is None else limits.ms
    return python_evaluator.PythonEvaluator(position, limits)


def choose(
    position: Position,
    level: Skill,
    seed: int,
    *,
    ms: int | None = None,
    stop: Stop | None = None,
    threads: int | None = None,
) -> Move:
    """Returns the move that a computer opponent of the given difficulty level makes.

    `level` is a level's name, or an Elo rating, which blends the levels just above and below it. Without a time limit
    `ms`, the compiled AI's move depends only on the position, the level and the seed. Raises Stopped if cancelled,
    WeightsError if the neural network cannot be loaded, and IllegalMove if the game is over.
    """
    if not isinstance(level, int) and level not in OPPONENTS:
        raise ValueError(f"there is no level {level!r}; the levels are {', '.join(OPPONENTS)}")
    limits = SearchLimits(seed, ms, stop, threads)
    moves = _legal_moves(position, limits)
    if len(moves) == 1:
        return moves[0]
    # One seed for a whole game must not give the same random numbers at every turn.
    moment = 2 * max(4, position.rules.kings) * position.round + 2 * position.turn + bool(position.in_hand)
    moment += (position.is_extra_step << 16) + (len(position.treasures_found) << 17)
    rng = SplitMix64(SplitMix64(seed).below(2**64) + moment)
    if isinstance(level, int):
        level = level_for_a_move(level, rng)
    if level == "random":
        return moves[rng.below(len(moves))]
    evaluator = _evaluator(position, limits)
    if level == "greedy":
        return greedy.choose(
            greedy.extra_step_ratings(position) or greedy.opening_ratings(position) or evaluator.greedy_ratings(), rng
        )
    style = level_settings(level, position.rules)
    # Only the levels that overlook placements can overlook a win, and none does with the gem in its hand.
    overlooks = isinstance(style, HeuristicLevel) and style.notices < 100 and position.in_hand
    if not overlooks and (wins := sure_wins(position)):
        return wins[0]
    if isinstance(style, HeuristicLevel):
        sensible = set(sends_to_the_leader(position))
        if not style.watches_rivals:
            sensible.intersection_update(plain_gem_choices(position))
        return style.choose([each for each in evaluator.quick_ratings(style) if each.move in sensible], rng)
    return evaluator.best(style)


def quick_estimates(position: Position) -> dict[Move, float]:
    """Returns Duke's estimate of each distinct legal move, in points, without his deliberate errors."""
    duke = LEVELS[position.rules.size]["duke"]
    assert isinstance(duke, HeuristicLevel)
    ratings = _evaluator(position, SearchLimits(0, threads=1)).quick_ratings(duke)
    return {each.move: each.expected_score / POINT for each in ratings}


def analyse(
    position: Position,
    seed: int,
    *,
    ms: int | None = None,
    stop: Stop | None = None,
    threads: int | None = None,
    focus: Collection[Move] = (),
    most_ms: int | None = None,
) -> list[Evaluation]:
    """Evaluates every legal move, and returns them with the highest expected winning margin first.

    A move in `focus` is studied closely even if it looks poor. `most_ms` cuts the search short if it takes that long,
    whereas `ms` also makes it use all of that time.
    The search's own choice is always first. The chances to win are rough, so use `chances` for any that is shown.
    """
    limits = SearchLimits(seed, ms, stop, threads, most_ms)
    _legal_moves(position, limits)
    found = with_sure_wins_first(position, _evaluator(position, limits).evaluations(ANALYSIS, focus))
    return sorted(found, key=lambda each: (-each.margin, -each.win))


def chances(
    position: Position, seed: int, *, after: Move | None = None, stop: Stop | None = None, threads: int | None = None
) -> Chances | None:
    """Returns each seat's chance to win in a position, or `after` a legal move, or None if it cannot be measured well.

    The chances after a move are those of the position that it leads to, unless something must then be turned up.
    """
    if after is not None and not (later := position.play(after)).awaits_reveal:
        position, after = later, None
    if position.phase is Phase.OVER:
        return tuple((rank == 1) / position.ranks.count(1) for rank in position.ranks)
    if position.phase is Phase.DEAL:
        return None
    return _evaluator(position, SearchLimits(seed, stop=stop, threads=threads)).chances(CHANCES, after)


def duel(position: Position, first: Move, second: Move, seed: int, *, stop: Stop | None = None) -> list[Evaluation]:
    """Evaluates just two legal moves against each other, and returns their evaluations in the order given.

    Unlike `analyse`, it does not switch to an exhaustive search near the end of the game.
    """
    return _evaluator(position, SearchLimits(seed, stop=stop)).duel(DUEL, first, second)


def contrast(position: Position, better: Move, worse: Move, seed: int, *, stop: Stop | None = None) -> Contrast:
    """Plays the game out after each of two legal moves, over the same sampled decks, and returns the final scores."""
    return _evaluator(position, SearchLimits(seed, stop=stop)).contrast(better, worse, CONTRAST_ROWS)


def _legal_moves(position: Position, limits: SearchLimits) -> tuple[Move, ...]:
    limits.check()
    if not position.legal_moves:
        raise IllegalMove(Refusal.GAME_OVER)
    return position.legal_moves
