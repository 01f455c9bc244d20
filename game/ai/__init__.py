"""The computer opponents, and the move analysis that the in-game coach uses.

They see only what a player can see, and never the order of the shuffled deck.
"""

from typing import TYPE_CHECKING

from game.ai.levels import LADDER, OPPONENTS
from game.ai.move_evaluation import Evaluation
from game.ai.search_limits import Stop, Stopped
from game.ai.weights import WeightsError

if TYPE_CHECKING:
    from game.ai.engine import analyse, choose, is_compiled

__all__ = [
    "LADDER",
    "OPPONENTS",
    "Evaluation",
    "Stop",
    "Stopped",
    "WeightsError",
    "analyse",
    "choose",
    "is_compiled",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Loads the search when it is first used, because the main menu opens much sooner without it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from game.ai import engine

        return globals().setdefault(name, getattr(engine, name))
