"""Evaluates the moves in one position for the analysis screen: a quick estimate first, then more precise ones."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from game import ai, coach
from game.ai.search_limits import spare_threads
from game.ai.win_chances import Chances
from game.coach.evaluate_moves import refine_evaluations, win_chances
from game.rules import Move, Phase, Place, Position

CANDIDATES = 3
LINE_LENGTH = 6  # The most replies that are predicted after a move.
_GLANCE_MS, _REPLY_MS = 30, 40


class Depth(IntEnum):
    """How thoroughly a position has been analysed so far."""

    NONE = 0
    HINT_READING_SECONDS = 1
    COACH = 2  # As a review sees it: the likely moves are measured, and the rest estimated.
    EVERY_MOVE = 3


class ExpectedMove(NamedTuple):
    """One move in a line of play that the engine predicts, with the position in which it is made."""

    position: Position
    move: Move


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
        self.lines: dict[Move, tuple[ExpectedMove, ...]] = {}  # What is expected after each candidate.
        self._chances: dict[Move | None, Chances | None] = {}  # After each candidate. The key None is the position.
        self.revision = 0
        self._working = threading.Lock()

    @property
    def is_exact(self) -> bool:
        return bool(self.values) and all(value.exact for value in self.values.values())

    @property
    def losses(self) -> dict[Move, float]:
        """The points by which each move is worse than the best move."""
        values = list(self.values.values())
        return {value.move: max(0.0, values[0].margin - value.margin) for value in values}

    @property
    def chances(self) -> Chances | None:
        """Each seat's chance to win. It is None until it has been measured, and if it cannot be measured well."""
        return win_chances(self.position) if self.position.phase is Phase.OVER else self._chances.get(None)

    def chance_after(self, move: Move) -> float | None:
        """Returns the mover's chance to win after one of the candidates, or None as `chances` may.

        Show this instead of the `win` of the move's evaluation, which is only rough.
        """
        found = self._chances.get(move)
        return found[self.position.mover] if found else None

    def glance(self, stop: ai.Stop) -> None:
        """Makes a quick, rough evaluation of every move. Raises ai.Stopped and ai.WeightsError."""
        with self._working:
            if self.position.legal_moves and self.depth < Depth.HINT_READING_SECONDS:
                self._keep(
                    Depth.HINT_READING_SECONDS, ai.analyse(self.position, 0, ms=_GLANCE_MS, stop=stop, threads=1)
                )

    def look(self, stop: ai.Stop) -> None:
        """Evaluates the position's moves as a post-game review does: the promising ones closely, the rest roughly.

        Raises ai.Stopped and ai.WeightsError.
        """
        with self._working:
            if self.position.legal_moves and self.depth < Depth.COACH:
                self._keep(Depth.COACH, coach.evaluate(self.position, stop))

    def deepen(self, stop: ai.Stop) -> None:
        """Evaluates every move precisely, and finds the chances to win and the likely play after the best few.

        Call it after `look`. Raises ai.Stopped and ai.WeightsError.
        """
        with self._working:
            self._measure_chances([None], stop)
            self._predict_lines(stop)
            if self.depth is Depth.COACH:
                values = refine_evaluations(self.position, list(self.values.values()), self.position.legal_moves, stop)
                self._keep(Depth.EVERY_MOVE, values)
                self._predict_lines(stop)
            self._measure_chances([each.move for each in self.candidates], stop)

    def _keep(self, depth: Depth, values: Sequence[ai.Evaluation]) -> None:
        self.values = {value.move: value for value in values}
        self.candidates = distinct(self.position, values)[:CANDIDATES]
        self.depth = Depth.EVERY_MOVE if self.is_exact else depth
        self.revision += 1

    def _measure_chances(self, moves: Iterable[Move | None], stop: ai.Stop) -> None:
        for move in (each for each in moves if each not in self._chances):
            self._chances = self._chances | {move: win_chances(self.position, move, stop)}
            self.revision += 1

    def _predict_lines(self, stop: ai.Stop) -> None:
        for move in (each.move for each in self.candidates if each.move not in self.lines):
            self.lines = self.lines | {move: tuple(expected_line(self.position.play(move), stop))}
            self.revision += 1


def expected_line(position: Position, stop: ai.Stop) -> Iterator[ExpectedMove]:
    """Yields the next few moves if every player makes the engine's best reply.

    It stops when a new row must be dealt, because the engine does not see the deck.
    """
    for _ply in range(LINE_LENGTH):
        if position.phase in (Phase.DEAL, Phase.OVER):
            return
        move = position.legal_moves[0]
        if position.offers_a_choice:
            move = ai.analyse(position, 0, ms=_REPLY_MS, stop=stop, threads=spare_threads())[0].move
        yield ExpectedMove(position, move)
        position = position.play(move)
