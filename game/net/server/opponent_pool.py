"""Chooses the computer players' moves for all of a server's tables, on two threads so as not to overload it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from game import ai
from game.ai.level_ratings import LEVEL_RATINGS, Skill, rating_of_skill
from game.net.protocol import limits
from game.play.computer_moves import opponent_seed, opponents_move
from game.rules import Move, Record
from game.storage.log import log_exception

_STRONGEST_QUICK = LEVEL_RATINGS["duke"]  # Above this rating, some or all moves come from Monarch's long search.
_LEVEL_AFTER_TIMEOUT = "greedy"


class OpponentPool:
    """Two worker threads that choose computer moves for all tables: one for quick levels and one for long searches."""

    def __init__(self) -> None:
        # The quick levels do not queue behind the one that searches.
        self._quick, self._searching = ThreadPoolExecutor(1, "thinking"), ThreadPoolExecutor(1, "searching")
        self._waiting = 0

    @property
    def is_overloaded(self) -> bool:
        return self._waiting >= limits.QUEUED_COMPUTER_MOVES

    async def move(self, record: Record, skill: Skill) -> Move:
        """Returns the computer's move in the game's current position, at the given skill.

        Cancelling stops the search.
        """
        if len(moves := record.game.position.legal_moves) == 1:
            return moves[0]
        loop, stop = asyncio.get_running_loop(), ai.Stop()
        is_wanted = True

        def think() -> Move:
            loop.call_soon_threadsafe(loop.call_later, limits.THINKING_SECONDS, stop.set)
            position, seed = record.game.position, opponent_seed(record)
            try:
                try:
                    return opponents_move(position, skill, seed, stop)
                except ai.Stopped:
                    return ai.choose(position, _LEVEL_AFTER_TIMEOUT, seed) if is_wanted else moves[0]
            except ai.WeightsError as error:  # A damaged weights file must not stall the game.
                log_exception(error)
                return ai.choose(position, "random", seed)

        self._waiting += 1
        try:
            return await loop.run_in_executor(
                self._searching if rating_of_skill(skill) > _STRONGEST_QUICK else self._quick, think
            )
        finally:
            self._waiting -= 1
            is_wanted = False
            stop.set()

    def close(self) -> None:
        for thread in (self._quick, self._searching):
            thread.shutdown(cancel_futures=True)
