"""Where a move's points come from, in the end."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Position, Terrain
from game.rules.regions import regions

Shares = tuple[frozenset[int], ...]  # The dominoes of the open row that each seat holds, once all have picked.


class FinalScores(NamedTuple):
    """The end of one game. All but the last two are the mover's."""

    terrains: Sequence[float]  # Points, in the order of Terrain.
    goals: Sequence[float]  # Points, in the order of the rules' tiles.
    discards: int
    totals: Sequence[float]  # By seat.
    shares: Shares


class Contrast(NamedTuple):
    """The games that follow two moves. Those at the same index had the same deck."""

    better: Sequence[FinalScores]
    worse: Sequence[FinalScores]


def likeliest_shares(games: Sequence[FinalScores]) -> Shares:
    return Counter(game.shares for game in games).most_common(1)[0][0]


def shares_of(position: Position) -> Shares:
    seats = range(position.rules.players)
    return tuple(frozenset(slot.domino.number for slot in position.next_row if slot.seat == seat) for seat in seats)


def tally_of(end: Position, seat: int, shares: Shares) -> FinalScores:
    kingdom, rules = end.kingdoms[seat], end.rules
    terrains = [sum(each.points for each in regions(kingdom) if each.terrain is terrain) for terrain in Terrain]
    goals = [quest.points_in(kingdom) for quest in rules.quests_in_play]
    goals += [end.scores[seat].points_for(bonus) for bonus in rules.bonuses]
    return FinalScores(terrains, goals, len(end.discards[seat]), [score.total for score in end.scores], shares)
