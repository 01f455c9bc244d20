"""What the compiled kernel offers. Importing this raises ImportError where it has not been compiled."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ai.kernel.playout import random_games, traced_game
    from game.ai.kernel.practice import LESSON_LAYOUT, Practice, spread_errors, sum_rows
    from game.ai.kernel.rollouts import MEASURES, Rollouts
    from game.ai.kernel.tidy import greedy_ratings
    from game.ai.kernel.value import SHAPES
else:
    from game.ai._kernel import (
        LESSON_LAYOUT,
        MEASURES,
        SHAPES,
        Practice,
        Rollouts,
        greedy_ratings,
        random_games,
        spread_errors,
        sum_rows,
        traced_game,
    )

__all__ = [
    "LESSON_LAYOUT",
    "MEASURES",
    "SHAPES",
    "Practice",
    "Rollouts",
    "greedy_ratings",
    "random_games",
    "spread_errors",
    "sum_rows",
    "traced_game",
]
