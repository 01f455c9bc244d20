"""Trophies: what earns each one, who has which, and the file that keeps them after their games are deleted."""

from game.progress.trophies.definitions import TROPHIES
from game.progress.trophies.trophy import Metal, Trophy
from game.progress.trophies.trophy_collection import EarnedTrophy, TrophyCollection
from game.progress.trophies.trophy_store import TrophyStore, TrophyWon

__all__ = ["TROPHIES", "EarnedTrophy", "Metal", "Trophy", "TrophyCollection", "TrophyStore", "TrophyWon"]
