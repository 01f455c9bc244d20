"""Finds the final result of each move in an endgame where no domino is hidden, by searching to the end."""

from collections.abc import Mapping

from game.ai import compiled_kernel, weights
from game.ai.move_evaluation import Evaluation, margins_of
from game.ai.search_limits import SearchLimits
from game.rules import Move, Position

LEAD_POINT, TIE_BREAKS = compiled_kernel.ENDGAME_MEASURES["lead_point"], compiled_kernel.ENDGAME_MEASURES["tie_breaks"]

_MOST_WORK = 12_000_000  # Placements tried. It is reached only in kingdoms that have been left wide open.
_RIVALS_ERROR = 0.5  # The assumed error, in points, of a result that depends on what rivals pick.
SHARE_OF_TIME = 0.75  # The rest is for the usual search, if this one does not finish.


class TooDeep(Exception):
    """The game cannot be searched to its end, or not within the limit of work or time."""


class EndgameSolver:
    """Searches a position with no hidden dominoes to the end of the game, using the compiled kernel."""

    def __init__(self, position: Position, limits: SearchLimits, codes: Mapping[Move, int]) -> None:
        """Prepares to search `position` to the end of the game, within `limits`.

        `codes` maps each move to the integer that stands for it in the compiled code, the most promising move first.
        """
        self._position, self._limits, self._codes = position, limits, codes
        seconds = SHARE_OF_TIME * limits.seconds_left if position.next_row else float("inf")
        work = _MOST_WORK if limits.ms is None else 1 << 62
        numbers = weights.for_rules(position.rules, compiled_kernel.SHAPES)
        self._endgame = compiled_kernel.Endgame(position, numbers, limits.stop.flag, work, seconds)

    def best(self) -> Move:
        """Returns the move with the best final result. Raises TooDeep if the search cannot finish."""
        if self._position.rules.players > 2:
            return max(self.evaluations(), key=lambda each: (each.margin, each.win)).move
        best, *others = self._codes
        top = self._lead(best, 0)
        for move in others:
            if (lead := self._reaches(move, top + 1)) > top:
                best, top = move, self._lead(move, lead)
        return best

    def evaluations(self) -> list[Evaluation]:
        """Returns the final margins and winners after each move. Raises TooDeep if the search cannot finish."""
        if self._position.rules.players > 2:
            return list(map(self._multiplayer_evaluation, self._codes))
        found, lead, seat = [], 0, self._position.mover
        for move in self._codes:
            lead = self._lead(move, lead)
            margin, win = round(lead / LEAD_POINT), 0.5 if lead == 0 else float(lead > 0)
            margins, wins = (float(margin), float(-margin)), (win, 1 - win)
            way = -1 if seat else 1
            found.append(Evaluation(move, seat, margins[::way], wins[::way], 0.0, exact=True))
        return found

    def _lead(self, move: Move, guess: int) -> int:
        """Returns the mover's exact final lead after `move` in a two-player game, at LEAD_POINT units to a point.

        Starting from `guess`, it repeatedly tests whether the lead reaches a value, until one is left (the MTD(f)
        method).
        """
        low, high = -(1 << 20), 1 << 20
        while low < high:
            asked = max(guess, low + 1)
            guess = self._reaches(move, asked)
            low, high = (guess, high) if guess >= asked else (low, guess)
        return low

    def _reaches(self, move: Move, lead: int) -> int:
        """Tests whether `move` lets the mover finish at least `lead` ahead. Raises TooDeep if the search cannot finish.

        If so, it returns a number from `lead` up to the true lead. If not, it returns a number that is less than `lead`
        and no less than the true lead.
        """
        found = self._endgame.reaches(self._codes[move], lead)
        self._limits.check()
        if found is None:
            raise TooDeep
        return found

    def _multiplayer_evaluation(self, move: Move) -> Evaluation:
        """Returns the final leads and winners after `move` in a game of three or more players, by searching to the end.

        The result is not exact while picks remain, because it assumes that each rival maximises their own lead.
        """
        merits = self._endgame.merits(self._codes[move])
        self._limits.check()
        if merits is None:
            raise TooDeep
        margins = tuple(map(float, margins_of([merit // TIE_BREAKS for merit in merits])))
        wins = tuple((merit == max(merits)) / merits.count(max(merits)) for merit in merits)
        is_exact = not self._position.next_row
        return Evaluation(move, self._position.mover, margins, wins, 0.0 if is_exact else _RIVALS_ERROR, is_exact)
