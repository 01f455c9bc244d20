"""Finds the best of several candidate moves by comparing them over rollouts (simulated continuations of the game).

A *line* is a move together with the pick that follows it. Rollouts come in fixed-size *blocks*. Every line is played
over the same blocks, and a line is dropped once it is clearly behind the leader.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, isqrt
from operator import add
from typing import NamedTuple

from game.ai.move_evaluation import POINT
from game.rules import Move

_LONGEST_STAGE = 32  # The most blocks that are played before weak lines are next dropped.
_STATIC_WEIGHT = 2  # The neural network's estimate, made without rollouts, weighs as much as this many blocks.


class RolloutResults(NamedTuple):
    """The mean result of one block of rollouts (simulated continuations of the game)."""

    appeal: int  # How good the result is for the mover: the margin plus a reward for winning, in POINT units.
    figures: Sequence[int]  # Each seat's margin, and then each seat's chance to win.


class RaceSettings(NamedTuple):
    """How carefully candidate moves are compared before the weaker ones are dropped."""

    first_stage: int  # The blocks that every line gets; fewer than four say too little about the noise.
    tolerance: int  # Two lines that differ by less than this, in POINT units, count as equally good.


@dataclass(eq=False)
class RaceLine:
    """One candidate in the search: a move, the pick that follows it, and its results so far in simulated games."""

    move: Move
    plan: tuple[int, int]  # The kernel's code for the placement, and the slot of the pick that follows.
    static: RolloutResults  # The neural network's estimate, made without rollouts.
    appeals: list[int] = field(default_factory=list)  # One for each block played.
    dropped_for: "RaceLine | None" = None  # The line that was leading when this one was dropped.
    _sums: list[Sequence[int]] = field(default_factory=list)  # Running totals of the figures, after each block.

    @property
    def blocks(self) -> int:
        return len(self.appeals)

    def add(self, outcome: RolloutResults) -> None:
        self.appeals.append(outcome.appeal)
        self._sums.append(list(map(add, self._sums[-1], outcome.figures)) if self._sums else outcome.figures)

    def figures(self, blocks: int) -> list[int]:
        """Returns each seat's mean lead over its best rival, followed by each seat's mean chance to win.

        The means are taken over the first `blocks` batches of games that were simulated for this candidate move.
        """
        return [total // blocks for total in self._sums[blocks - 1]]

    def behind(self, leader: "RaceLine") -> tuple[int, int]:
        """Returns how far this candidate move trails the candidate `leader`, and the standard error of that gap.

        The gap is measured over the simulated games that were played for both candidates, in 256ths of a point.
        """
        gaps = [theirs - own for theirs, own in zip(leader.appeals, self.appeals, strict=False)]
        total, count = sum(gaps), len(gaps)
        scatter = count * sum(gap * gap for gap in gaps) - total * total
        gap = (total + _STATIC_WEIGHT * (leader.static.appeal - self.static.appeal)) // (count + _STATIC_WEIGHT)
        return gap, isqrt(scatter // (count * count * (count - 1))) if count > 1 else POINT


Play = Callable[[Sequence[RaceLine], range], list[list[RolloutResults]]]


def race(
    lines: Sequence[RaceLine], play: Play, budget: float, settings: RaceSettings, focus: Collection[Move] | None
) -> RaceLine:
    """Returns the best of the candidate moves `lines`, by simulating games in stages and dropping those that trail.

    `play` simulates batches of games, and returns fewer than it was asked for once the time is up. `budget` is the
    number of batches for all candidates together. If `focus` is None, it stops as soon as the best move is known.
    Otherwise the best move is always simulated, and its lead over each move in `focus` is measured too.
    """
    running, leader = list(lines), lines[0]
    for stage in _stages(settings.first_stage):
        is_settled = all(line.move == leader.move for line in running) and (focus is None or stage.start > 0)
        if is_settled or budget <= 0:
            break
        if len(running) * len(stage) > budget and stage.start:
            stage = stage[: ceil(budget / len(running))]
        played = play(running, stage)
        for block in played:
            for line, outcome in zip(running, block, strict=True):
                line.add(outcome)
        budget -= len(running) * len(stage)
        leader = max(running, key=_merit)
        if len(played) < len(stage):
            break
        survivors = _survivors(running, leader, settings.tolerance, focus or ())
        for line in running:
            line.dropped_for = None if line in survivors else leader
        running = survivors
    return leader


def _stages(first: int) -> Iterator[range]:
    """Yields, without end, the numbers of the batches of simulated games to play before weak moves are next dropped.

    The first range has `first` batches, and later ranges are longer.
    """
    start = 0
    while True:
        length = min(max(first, start // 4 * 2), _LONGEST_STAGE)
        yield range(start, start + length)
        start += length


def _survivors(
    running: Sequence[RaceLine], leader: RaceLine, tolerance: int, focus: Collection[Move]
) -> list[RaceLine]:
    """Returns the candidate moves in `running` that are worth more simulated games.

    They are `leader`, any that may yet beat it by more than `tolerance`, and any in `focus` whose gap is still unclear.
    """
    watched = [max((line for line in running if line.move == move), key=_merit, default=None) for move in focus]
    allowance = 20 + 60 // leader.blocks  # In tenths of a standard error; wider while there are few samples.
    found = []
    for line in running:
        gap, error = line.behind(leader)
        may_lead = error * allowance // 10 - gap > tolerance
        if line is leader or may_lead or (line in watched and error > max(2 * tolerance, gap // 10)):
            found.append(line)
    return found


def _merit(line: RaceLine) -> int:
    return sum(line.appeals) + _STATIC_WEIGHT * line.static.appeal
