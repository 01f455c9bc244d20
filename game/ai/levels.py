"""The levels, as data. The weak ones overlook things; none of them chooses a move for being bad."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.ai.evaluation import POINT, Impression
from game.rules import Move, Place
from game.rules.deal import Dice


@dataclass(frozen=True, slots=True)
class Glance:
    """A player who looks only at their own kingdom, and does not search."""

    notices: int  # The share of placements that they see at all, in hundredths.
    foresight: int  # How much points still to come count beside points now, in hundredths.
    blur: int  # They misjudge a move by up to this many points.

    def choose(self, impressions: Sequence[Impression], dice: Dice) -> Move:
        seen = [each for each in impressions if not isinstance(each.move, Place) or dice.below(100) < self.notices]

        def appeal(each: Impression) -> int:
            to_come = (each.outlook - each.points) * self.foresight // 100
            return each.points + to_come + dice.below(self.blur * POINT + 1)

        return max(seen or impressions, key=appeal).move


@dataclass(frozen=True, slots=True)
class Effort:
    """A search of the dominoes that may still come."""

    lines: int  # The most lines of play that it weighs against each other.
    rollouts: int  # The most that it plays out, over all lines, unless it is given a time instead.
    depth: int = 2  # The unseen rows in a rollout.
    known: int = 8
    near: tuple[int, int] = (3, 1)
    far: int = 1
    whim: int = 512
    gap: int = 4
    win: int = 30


LEVELS: Mapping[str, Glance | Effort] = {
    "peasant": Glance(notices=40, foresight=15, blur=4),
    "squire": Glance(notices=70, foresight=40, blur=2),
    "knight": Glance(notices=90, foresight=70, blur=1),
    "duke": Effort(lines=2, rollouts=0),
    "monarch": Effort(lines=12, rollouts=20_000),
}

ANALYSIS = Effort(lines=12, rollouts=10_000)

LADDER = tuple(LEVELS)
OPPONENTS = (*LADDER, "random", "greedy")
