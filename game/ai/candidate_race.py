"""Lines of play race each other: all meet the same rollouts, and one drops out once it is clearly behind."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, isqrt
from operator import add
from typing import NamedTuple

from game.ai.evaluation import POINT
from game.rules import Move

_LONGEST_STAGE = 32  # Blocks.
_STATIC_WEIGHT = 2  # The learned value's own opinion counts as so many blocks.


class RolloutResults(NamedTuple):
    """The mean of one block of rollouts."""

    appeal: int  # To the mover, in POINT.
    figures: Sequence[int]  # Each seat's margin, and then each seat's chance to win.


class RaceSettings(NamedTuple):
    first_stage: int  # The blocks that every line gets; fewer than four say too little about the noise.
    tolerance: int  # A gap that is not worth settling.


@dataclass(eq=False)
class RaceLine:
    move: Move
    plan: tuple[int, int]  # The kernel's spot and slot.
    static: RolloutResults  # By the learned value alone.
    appeals: list[int] = field(default_factory=list)  # By block.
    _sums: list[Sequence[int]] = field(default_factory=list)  # Of the figures, up to each block.

    @property
    def blocks(self) -> int:
        return len(self.appeals)

    def add(self, outcome: RolloutResults) -> None:
        self.appeals.append(outcome.appeal)
        self._sums.append(list(map(add, self._sums[-1], outcome.figures)) if self._sums else outcome.figures)

    def figures(self, blocks: int) -> list[int]:
        """The means over the first so many blocks."""
        return [total // blocks for total in self._sums[blocks - 1]]

    def behind(self, leader: "RaceLine") -> tuple[int, int]:
        """How far this line trails over the blocks that both have played, and the standard error of that."""
        gaps = [theirs - own for theirs, own in zip(leader.appeals, self.appeals, strict=False)]
        total, count = sum(gaps), len(gaps)
        scatter = count * sum(gap * gap for gap in gaps) - total * total
        gap = (total + _STATIC_WEIGHT * (leader.static.appeal - self.static.appeal)) // (count + _STATIC_WEIGHT)
        return gap, isqrt(scatter // (count * count * (count - 1))) if count > 1 else POINT


Play = Callable[[Sequence[RaceLine], range], list[list[RolloutResults]]]


def race(
    lines: Sequence[RaceLine], play: Play, budget: float, settings: RaceSettings, focus: Collection[Move] | None
) -> RaceLine:
    """Returns the winner. `budget` counts blocks of one line, and `play` gives fewer once the time is up.

    With no `focus`, only the winning move matters. With one, the winner is always measured, and so is its distance
    from each move in it.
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
        running = _survivors(running, leader, settings.tolerance, focus or ())
    return leader


def _stages(first: int) -> Iterator[range]:
    start = 0
    while True:
        length = min(max(first, start // 4 * 2), _LONGEST_STAGE)
        yield range(start, start + length)
        start += length


def _survivors(
    running: Sequence[RaceLine], leader: RaceLine, tolerance: int, focus: Collection[Move]
) -> list[RaceLine]:
    watched = [max((line for line in running if line.move == move), key=_merit, default=None) for move in focus]
    doubt = 20 + 60 // leader.blocks  # Tenths of a standard error; more while that is itself uncertain.
    found = []
    for line in running:
        gap, error = line.behind(leader)
        may_lead = error * doubt // 10 - gap > tolerance
        if line is leader or may_lead or (line in watched and error > max(2 * tolerance, gap // 10)):
            found.append(line)
    return found


def _merit(line: RaceLine) -> int:
    return sum(line.appeals) + _STATIC_WEIGHT * line.static.appeal
