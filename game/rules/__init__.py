"""The rules of Kingdomino, as immutable values and pure functions. All other code relies on these for the rules."""

from game.rules.deal import Deal, DealCode
from game.rules.dominoes import ALL_DOMINOES, DOMINOES, Domino, Face, Mark, Terrain
from game.rules.errors import IllegalMove, Refusal, Unreadable
from game.rules.game import Game
from game.rules.gems import ALL_GEMS, Gem
from game.rules.kingdom import CASTLE, Bounds, Kingdom, Laid
from game.rules.moves import Cover, Discard, Keep, Move, Pick, Place, Send, SetGem, Square
from game.rules.options import GIANT_SETUPS, SETUPS, Rules
from game.rules.position import Phase, Position, Slot
from game.rules.quests import QUESTS, Quest
from game.rules.record import Dynasty, Player, Record
from game.rules.regions import Region
from game.rules.scoring import Score, TieBreak

__all__ = [
    "ALL_DOMINOES",
    "ALL_GEMS",
    "CASTLE",
    "DOMINOES",
    "GIANT_SETUPS",
    "QUESTS",
    "SETUPS",
    "Bounds",
    "Cover",
    "Deal",
    "DealCode",
    "Discard",
    "Domino",
    "Dynasty",
    "Face",
    "Game",
    "Gem",
    "IllegalMove",
    "Keep",
    "Kingdom",
    "Laid",
    "Mark",
    "Move",
    "Phase",
    "Pick",
    "Place",
    "Player",
    "Position",
    "Quest",
    "Record",
    "Refusal",
    "Region",
    "Rules",
    "Score",
    "Send",
    "SetGem",
    "Slot",
    "Square",
    "Terrain",
    "TieBreak",
    "Unreadable",
]
