"""Chooses the computer opponents' moves. The same game state always gives the same move."""

from functools import partial

from game import ai
from game.ai.level_ratings import Skill
from game.ai.search_limits import spare_threads
from game.background_job import Job
from game.rules import Move, Position, Record
from game.rules.deal import SplitMix64


def opponent_seed(record: Record) -> int:
    """Returns the random seed for the computer's next move.

    It depends only on the game's seed and the number of moves, so an undo cannot make the computer choose differently.
    """
    return SplitMix64((record.ai_seed or 0) * 256 + len(record.game.moves)).below(1 << 31)


def opponents_move(position: Position, level: Skill, seed: int, stop: ai.Stop) -> Move:
    return ai.choose(position, level, seed, stop=stop, threads=spare_threads())


def start_thinking(record: Record, level: Skill) -> Job[Move]:
    return Job(partial(opponents_move, record.game.position, level, opponent_seed(record)))
