"""Trophies: what earns each, who has which, and the ledger in which they outlast their games."""

from game.progress.trophies.cabinet import Cabinet, Earned
from game.progress.trophies.ledger import Ledger, Prize
from game.progress.trophies.roster import TROPHIES
from game.progress.trophies.trophy import Metal, Trophy

__all__ = ["TROPHIES", "Cabinet", "Earned", "Ledger", "Metal", "Prize", "Trophy"]
