"""Gives typed access to the kernel, which is the AI's fast search code, compiled with Cython.

Importing this module raises ImportError if the kernel has not been compiled.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ai.kernel.dominoes import supports
    from game.ai.kernel.endgame import ENDGAME_MEASURES, Endgame
    from game.ai.kernel.greedy import greedy_ratings
    from game.ai.kernel.last_round import LastRound
    from game.ai.kernel.learned_value import LAYERS, SHAPES
    from game.ai.kernel.paired_games import PairedGames
    from game.ai.kernel.random_games import random_games, traced_game
    from game.ai.kernel.rollouts import MEASURES, Rollouts
    from game.ai.kernel.selfplay import SAMPLE_LAYOUT, SelfPlay, spread_errors, sum_rows
else:
    from game.ai._kernel import (
        ENDGAME_MEASURES,
        LAYERS,
        MEASURES,
        SAMPLE_LAYOUT,
        SHAPES,
        Endgame,
        LastRound,
        PairedGames,
        Rollouts,
        SelfPlay,
        greedy_ratings,
        random_games,
        spread_errors,
        sum_rows,
        supports,
        traced_game,
    )

__all__ = [
    "ENDGAME_MEASURES",
    "LAYERS",
    "MEASURES",
    "SAMPLE_LAYOUT",
    "SHAPES",
    "Endgame",
    "LastRound",
    "PairedGames",
    "Rollouts",
    "SelfPlay",
    "greedy_ratings",
    "random_games",
    "spread_errors",
    "sum_rows",
    "supports",
    "traced_game",
]
