"""Evaluates the moves in one position for the analysis screen: a quick estimate first, then more precise ones."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum

from game import ai, coach
from game.ai.win_chances import Chances
from game.coach.evaluate_moves import refine_evaluations, win_chances, wins_at_once
from game.rules import Move, Place, Position

CANDIDATES = 3
_GLANCE_MS = 30
_EQUAL = 0.25  # Points. A smaller difference between two estimates is noise.


class Depth(IntEnum):
    """How thoroughly a position has been analysed so far."""

    NONE = 0
    GLANCE = 1
    COACH = 2  # As a review sees it: the likely moves are measured, and the rest estimated.
    EVERY_MOVE = 3


def is_same_move(position: Position, one: Move, other: Move) -> bool:
    """Whether two moves have the same effect. Flipping a domino with identical halves counts as the same move."""
    domino = position.in_hand
    is_turned = isinstance(one, Place) and other == Place(one.b, one.a)
    return one == other or (is_turned and domino is not None and domino.a == domino.b)


def distinct(position: Position, values: Iterable[ai.Evaluation]) -> list[ai.Evaluation]:
    """Returns the move evaluations without duplicates, keeping the first of any moves that have the same effect."""
    kept: list[ai.Evaluation] = []
    for value in values:
        if not any(is_same_move(position, value.move, each.move) for each in kept):
            kept.append(value)
    return kept


def with_measured_chances(position: Position, values: Sequence[ai.Evaluation], seed: int) -> list[ai.Evaluation]:
    """Returns a copy of the move evaluations, in which the best few have measured chances instead of rough ones."""
    found = list(values)
    for best in distinct(position, values)[:CANDIDATES]:
        if not best.exact and (wins := win_chances(position, best.move, seed=seed)):
            found = [replace(e, wins=wins) if is_same_move(position, e.move, best.move) else e for e in found]
    return found


class Analysis:
    """The engine's evaluation of the moves in one position, which is refined in stages.

    It may be read at any moment while another thread works on it, and finished stages are kept if the work is stopped.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.depth = Depth.NONE
        self.values: dict[Move, ai.Evaluation] = {}  # The best first.
        self.candidates: Sequence[ai.Evaluation] = ()
        self._chances: dict[Move, Chances | None] = {}  # After each candidate.
        self.revision = 0
        self._working = threading.Lock()

    @property
    def is_exact(self) -> bool:
        return bool(self.values) and all(value.exact for value in self.values.values())

    @property
    def losses(self) -> dict[Move, float]:
        """The points by which each move is worse than the best move."""
        values = list(self.values.values())
        gaps = {value.move: max(0.0, values[0].margin - value.margin) for value in values}
        return {move: 0.0 if wins_at_once(self.position, move) else gap for move, gap in gaps.items()}

    @property
    def equally_best(self) -> Sequence[Move]:
        """The best of the candidates, and any others that are as good."""
        found = self.candidates
        return [each.move for each in found if found[0].margin - each.margin < _EQUAL]

    def has_measured(self, move: Move) -> bool:
        return move in self._chances

    def chance_after(self, move: Move, seat: int) -> float | None:
        """Returns a seat's chance to win after a candidate, or None if it has not been, or cannot be, measured well.

        Show this instead of the `win` of the move's evaluation, which is only rough.
        """
        found = self._chances.get(move)
        return found[seat] if found else None

    def glance(self, stop: ai.Stop) -> None:
        """Makes a quick, rough evaluation of every move. Raises ai.Stopped and ai.WeightsError."""
        with self._working:
            if self.position.legal_moves and self.depth < Depth.GLANCE:
                self._keep(Depth.GLANCE, ai.analyse(self.position, 0, ms=_GLANCE_MS, stop=stop, threads=1))

    def look(self, stop: ai.Stop) -> None:
        """Evaluates the position's moves as a post-game review does: the promising ones closely, the rest roughly.

        Raises ai.Stopped and ai.WeightsError.
        """
        with self._working:
            if self.position.legal_moves and self.depth < Depth.COACH:
                self._keep(Depth.COACH, coach.evaluate(self.position, stop))

    def deepen(self, stop: ai.Stop) -> None:
        """Evaluates every move precisely, and finds the chances to win after the best few.

        Call it after `look`. Raises ai.Stopped and ai.WeightsError.
        """
        with self._working:
            self._measure_chances([each.move for each in self.candidates], stop)
            if self.depth is Depth.COACH:
                values = refine_evaluations(self.position, list(self.values.values()), self.position.legal_moves, stop)
                self._keep(Depth.EVERY_MOVE, values)
            self._measure_chances([each.move for each in self.candidates], stop)

    def _keep(self, depth: Depth, values: Sequence[ai.Evaluation]) -> None:
        self.values = {value.move: value for value in values}
        self.candidates = distinct(self.position, values)[:CANDIDATES]
        self.depth = Depth.EVERY_MOVE if self.is_exact else depth
        self.revision += 1

    def _measure_chances(self, moves: Iterable[Move], stop: ai.Stop) -> None:
        for move in (each for each in moves if each not in self._chances):
            self._chances = self._chances | {move: win_chances(self.position, move, stop)}
            self.revision += 1
