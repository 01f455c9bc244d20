"""What the engine makes of one position: a quick look first, and then closer ones."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from game import ai, coach
from game.ai.search_limits import spare_threads
from game.coach.evaluate_moves import looked_at_again
from game.rules import Move, Phase, Place, Position

CANDIDATES = 3
LINE_LENGTH = 6  # The replies that are foreseen, at most.
_GLANCE_MS, _REPLY_MS = 30, 40


class Depth(IntEnum):
    NONE = 0
    GLANCE = 1
    COACH = 2  # As a review sees it: the likely moves are measured, and the rest estimated.
    EVERY_MOVE = 3


class ExpectedMove(NamedTuple):
    position: Position
    move: Move


def is_same_move(position: Position, one: Move, other: Move) -> bool:
    """Turning a domino whose halves are alike makes no other move."""
    domino = position.in_hand
    is_turned = isinstance(one, Place) and other == Place(one.b, one.a)
    return one == other or (is_turned and domino is not None and domino.a == domino.b)


def distinct(position: Position, values: Iterable[ai.Evaluation]) -> list[ai.Evaluation]:
    kept: list[ai.Evaluation] = []
    for value in values:
        if not any(is_same_move(position, value.move, each.move) for each in kept):
            kept.append(value)
    return kept


class Analysis:
    """It may be read at any moment, while another thread works it out. A run that is stopped loses little."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.depth = Depth.NONE
        self.values: dict[Move, ai.Evaluation] = {}  # The best first.
        self.candidates: Sequence[ai.Evaluation] = ()
        self.lines: dict[Move, tuple[ExpectedMove, ...]] = {}  # What is expected after each candidate.
        self.revision = 0
        self._working = threading.Lock()

    @property
    def is_exact(self) -> bool:
        return bool(self.values) and all(value.exact for value in self.values.values())

    @property
    def losses(self) -> dict[Move, float]:
        """How far each move is behind the best."""
        values = list(self.values.values())
        return {value.move: max(0.0, values[0].margin - value.margin) for value in values}

    def glance(self, stop: ai.Stop) -> None:
        """Raises ai.Stopped, and ai.WeightsError."""
        with self._working:
            if self.position.legal_moves and self.depth < Depth.GLANCE:
                self._keep(Depth.GLANCE, ai.analyse(self.position, 0, ms=_GLANCE_MS, stop=stop, threads=1))

    def look(self, stop: ai.Stop) -> None:
        """As far as a review goes, and raising the same."""
        with self._working:
            if self.position.legal_moves and self.depth < Depth.COACH:
                self._keep(Depth.COACH, coach.evaluate(self.position, stop))

    def deepen(self, stop: ai.Stop) -> None:
        """After `look`, and raising the same."""
        with self._working:
            self._foresee(stop)
            if self.depth is Depth.COACH:
                values = looked_at_again(self.position, list(self.values.values()), self.position.legal_moves, stop)
                self._keep(Depth.EVERY_MOVE, values)
                self._foresee(stop)

    def _keep(self, depth: Depth, values: Sequence[ai.Evaluation]) -> None:
        self.values = {value.move: value for value in values}
        self.candidates = distinct(self.position, values)[:CANDIDATES]
        self.depth = Depth.EVERY_MOVE if self.is_exact else depth
        self.revision += 1

    def _foresee(self, stop: ai.Stop) -> None:
        for move in (each.move for each in self.candidates if each.move not in self.lines):
            self.lines = self.lines | {move: tuple(expected_line(self.position.play(move), stop))}
            self.revision += 1


def expected_line(position: Position, stop: ai.Stop) -> Iterator[ExpectedMove]:
    """Everybody's best reply in turn. It ends where a row is due, since the engine does not see the deck."""
    for _ply in range(LINE_LENGTH):
        if position.phase in (Phase.DEAL, Phase.OVER):
            return
        move = position.legal_moves[0]
        if position.offers_a_choice:
            move = ai.analyse(position, 0, ms=_REPLY_MS, stop=stop, threads=spare_threads())[0].move
        yield ExpectedMove(position, move)
        position = position.play(move)
