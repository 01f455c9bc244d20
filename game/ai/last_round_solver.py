"""Finds the mean final result of each move in a last round in which treasures can still be found."""

from collections.abc import Mapping

from game.ai import compiled_kernel
from game.ai.endgame_solver import SHARE_OF_TIME, TooDeep
from game.ai.move_evaluation import Evaluation
from game.ai.search_limits import SearchLimits
from game.rules import Move, Position

_MOST_STEPS = 1_000_000


class LastRoundSolver:
    """Searches the last round over every gem that may be turned up, using the compiled kernel."""

    def __init__(self, position: Position, limits: SearchLimits, codes: Mapping[Move, int], win: int) -> None:
        """`codes` maps each move to its integer in the kernel. Every player counts a sure win as `win` more points."""
        self._seat, self._limits, self._codes, self._win = position.mover, limits, codes, win
        seconds = SHARE_OF_TIME * limits.seconds_left
        self._search = compiled_kernel.LastRound(position, win, limits.stop.flag, _MOST_STEPS, seconds)

    def best(self) -> Move:
        """Returns the move with the best mean result. Raises TooDeep if the search cannot finish."""
        return max(self.evaluations(), key=lambda each: (each.margin + self._win * each.win, each.win)).move

    def evaluations(self) -> list[Evaluation]:
        """Returns the mean margins and the chances after each move. Raises TooDeep if the search cannot finish."""
        return list(map(self._evaluation, self._codes))

    def _evaluation(self, move: Move) -> Evaluation:
        found = self._search.result(self._codes[move])
        self._limits.check()
        if found is None:
            raise TooDeep
        margins, wins = found
        return Evaluation(move, self._seat, tuple(margins), tuple(wins), 0.0, exact=True)
