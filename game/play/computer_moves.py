"""The host's opponents. Each move depends on the game alone."""

from functools import partial

from game import ai
from game.ai.level_ratings import Skill
from game.ai.search_limits import spare_threads
from game.background_job import Job
from game.rules import Move, Position, Record
from game.rules.deal import SplitMix64


def opponent_seed(record: Record) -> int:
    """Depends on the game and on how far it has gone, so that an undo brings no second chance."""
    return SplitMix64((record.ai_seed or 0) * 256 + len(record.game.moves)).below(1 << 31)


def opponents_move(position: Position, level: Skill, seed: int, stop: ai.Stop) -> Move:
    return ai.choose(position, level, seed, stop=stop, threads=spare_threads())


def start_thinking(record: Record, level: Skill) -> Job[Move]:
    return Job(partial(opponents_move, record.game.position, level, opponent_seed(record)))
