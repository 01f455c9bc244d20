"""The computer opponents, and the analysis behind the coach. They see a position, and never the deck."""

from game.ai.engine import analyse, choose, is_compiled
from game.ai.evaluation import Evaluation
from game.ai.levels import LADDER, OPPONENTS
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
