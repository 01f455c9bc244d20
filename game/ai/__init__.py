"""The computer opponents, and the move analysis that the in-game coach uses.

They see only what a player can see, and never the order of the shuffled deck.
"""

from game.ai.engine import analyse, choose, is_compiled
from game.ai.levels import LADDER, OPPONENTS
from game.ai.move_evaluation import Evaluation
from game.ai.search_limits import Stop, Stopped
from game.ai.weights import WeightsError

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
