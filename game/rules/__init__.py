"""The rules of Kingdomino: pure, immutable, and the authority for everything else."""

from game.rules.deal import Deal, DealCode
from game.rules.dominoes import DOMINOES, Domino, Face, Terrain
from game.rules.errors import IllegalMove, Refusal, Unreadable
from game.rules.game import Game
from game.rules.kingdom import CASTLE, Bounds, Kingdom, Laid, Square
from game.rules.moves import Discard, Move, Pick, Place
from game.rules.options import SETUPS, Rules
from game.rules.position import Phase, Position, Slot
from game.rules.record import Dynasty, Player, Record
from game.rules.scoring import Region, Score, TieBreak

__all__ = [
    "CASTLE",
    "DOMINOES",
    "SETUPS",
    "Bounds",
    "Deal",
    "DealCode",
    "Discard",
    "Domino",
    "Dynasty",
    "Face",
    "Game",
    "IllegalMove",
    "Kingdom",
    "Laid",
    "Move",
    "Phase",
    "Pick",
    "Place",
    "Player",
    "Position",
    "Record",
    "Refusal",
    "Region",
    "Rules",
    "Score",
    "Slot",
    "Square",
    "Terrain",
    "TieBreak",
    "Unreadable",
]
