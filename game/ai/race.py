"""Lines of play race each other: all meet the same rollouts, and one drops out once it is clearly behind."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import isqrt
from typing import NamedTuple

from game.ai.evaluation import POINT
from game.rules import Move

_FIRST_STAGE = 4  # Blocks; fewer would say too little about the noise.
_LONGEST_STAGE = 32


class Outcome(NamedTuple):
    """The mean of one block of rollouts."""

    appeal: int  # To the mover, in POINT.
    margins: Sequence[int]
    wins: Sequence[int]


@dataclass(eq=False)
class Line:
    move: Move
    plan: tuple[int, int]  # The kernel's spot and slot.
    glance: Outcome  # By the learned value alone.
    blocks: list[Outcome] = field(default_factory=list)
    appeals: list[int] = field(default_factory=list)

    def add(self, outcome: Outcome) -> None:
        self.blocks.append(outcome)
        self.appeals.append(outcome.appeal)

    def behind(self, leader: "Line") -> tuple[int, int]:
        """How far this line trails over the blocks that both have played, and the standard error of that."""
        gaps = [theirs - own for theirs, own in zip(leader.appeals, self.appeals, strict=False)]
        total, count = sum(gaps), len(gaps)
        scatter = count * sum(gap * gap for gap in gaps) - total * total
        return total // count, isqrt(scatter // (count * count * (count - 1))) if count > 1 else POINT


Play = Callable[[Sequence[Line], range], list[list[Outcome]]]


def race(lines: Sequence[Line], play: Play, budget: float, trifle: int, focus: Collection[Move] | None) -> Line:
    """Returns the winner. `budget` counts blocks of one line, and a gap below `trifle` is not worth settling.

    With no `focus`, only the winning move matters. With one, the winner is always measured, and so is its distance
    from each move in it. `play` returns fewer blocks than it is asked for once the time is up.
    """
    running, leader = list(lines), lines[0]
    for stage in _stages():
        is_settled = all(line.move == leader.move for line in running) and (focus is None or stage.start > 0)
        if is_settled or budget <= 0:
            break
        played = play(running, stage)
        for block in played:
            for line, outcome in zip(running, block, strict=True):
                line.add(outcome)
        budget -= len(running) * len(stage)
        if len(leader.blocks) > 1:
            leader = max(running, key=lambda line: sum(line.appeals))
        if len(played) < len(stage):
            break
        running = _survivors(running, leader, trifle, focus or ())
    return leader


def _stages() -> Iterator[range]:
    start = 0
    while True:
        length = min(max(_FIRST_STAGE, start // 4 * 2), _LONGEST_STAGE)
        yield range(start, start + length)
        start += length


def _survivors(running: Sequence[Line], leader: Line, trifle: int, focus: Collection[Move]) -> list[Line]:
    watched = [max((line for line in running if line.move == move), key=_total, default=None) for move in focus]
    doubt = 20 + 60 // len(leader.blocks)  # Tenths of a standard error; more while that is itself uncertain.
    found = []
    for line in running:
        gap, error = line.behind(leader)
        may_lead = error * doubt // 10 - gap > trifle
        if line is leader or may_lead or (line in watched and error > max(2 * trifle, gap // 10)):
            found.append(line)
    return found


def _total(line: Line) -> int:
    return sum(line.appeals)
