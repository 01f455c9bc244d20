"""An opponent's move, which depends on the game alone."""

from game import ai
from game.ai.thought import spare_threads
from game.rules import Move, Record
from game.rules.deal import Dice


def opponent_seed(record: Record) -> int:
    """Depends on the game and on how far it has gone, so that an undo brings no second chance."""
    return Dice((record.ai_seed or 0) * 256 + len(record.game.moves)).below(1 << 31)


def opponents_move(record: Record, stop: ai.Stop) -> Move:
    position = record.game.position
    level = record.players[position.mover].level
    return ai.choose(position, level, opponent_seed(record), stop=stop, threads=spare_threads())
