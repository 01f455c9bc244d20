"""The levels, as data. The weak ones overlook things; none of them chooses a move for being bad."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.ai.evaluation import POINT, Impression
from game.rules import Move, Place
from game.rules.deal import Dice


@dataclass(frozen=True, slots=True)
class Glance:
    """A player who does not play any line out."""

    notices: int  # The share of placements that they see at all, in hundredths.
    foresight: int  # How much points still to come count beside points now, in hundredths.
    blur: int  # They misjudge a move by up to this many points.
    watches_rivals: bool = False  # They pick with an eye on what the others would get.

    def choose(self, impressions: Sequence[Impression], dice: Dice) -> Move:
        seen = [each for each in impressions if not isinstance(each.move, Place) or dice.below(100) < self.notices]

        def appeal(each: Impression) -> int:
            to_come = (each.outlook - each.points) * self.foresight // 100
            return each.points + to_come + dice.below(self.blur * POINT + 1)

        return max(seen or impressions, key=appeal).move


@dataclass(frozen=True, slots=True)
class Effort:
    """A search of the dominoes that may still come."""

    rows: int  # The most rows of picks that it plays out in all, unless it is given a time instead.
    win: int  # What a sure win is worth, in points of margin.


LEVELS: Mapping[str, Glance | Effort] = {
    "peasant": Glance(notices=30, foresight=10, blur=5),
    "squire": Glance(notices=55, foresight=25, blur=4),
    "knight": Glance(notices=65, foresight=45, blur=4, watches_rivals=True),
    "duke": Glance(notices=85, foresight=100, blur=2, watches_rivals=True),
    "monarch": Effort(rows=140_000, win=30),
}

ANALYSIS = Effort(rows=40_000, win=0)

LADDER = tuple(LEVELS)
OPPONENTS = (*LADDER, "random", "greedy")
