"""Trophies: what earns each, who has which, and the ledger in which they outlast their games."""

from game.progress.trophies.definitions import TROPHIES
from game.progress.trophies.trophy import Metal, Trophy
from game.progress.trophies.trophy_collection import EarnedTrophy, TrophyCollection
from game.progress.trophies.trophy_store import TrophyStore, TrophyWon

__all__ = ["TROPHIES", "EarnedTrophy", "Metal", "Trophy", "TrophyCollection", "TrophyStore", "TrophyWon"]
