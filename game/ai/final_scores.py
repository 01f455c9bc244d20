"""Breakdowns of the final scores of simulated games, which the coach uses to explain why one move is better."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Position, Terrain
from game.rules.regions import regions

Shares = tuple[frozenset[int], ...]  # The dominoes of the open row that each seat holds, once all have picked.


class FinalScores(NamedTuple):
    """The score breakdown at the end of one simulated game.

    `terrains`, `goals` and `discards` are for the player whose move is being studied. The rest cover every seat.
    """

    terrains: Sequence[float]  # Points, in the order of Terrain.
    goals: Sequence[float]  # Points, in the order of the rules' tiles.
    discards: int
    totals: Sequence[float]  # Each seat's final score.
    shares: Shares


class Contrast(NamedTuple):
    """The results of the games simulated after a better move and a worse one. Equal indexes had the same deck."""

    better: Sequence[FinalScores]
    worse: Sequence[FinalScores]


def likeliest_shares(games: Sequence[FinalScores]) -> Shares:
    """Returns the most common way in which the open row's dominoes were divided among the seats in `games`."""
    return Counter(game.shares for game in games).most_common(1)[0][0]


def shares_of(position: Position) -> Shares:
    """Returns the numbers of the dominoes that each seat has claimed so far in the open row."""
    seats = range(position.rules.players)
    return tuple(frozenset(slot.domino.number for slot in position.next_row if slot.seat == seat) for seat in seats)


def final_scores_of(end: Position, seat: int, shares: Shares) -> FinalScores:
    """Returns the score breakdown of the position `end`, from the point of view of `seat`."""
    kingdom, rules = end.kingdoms[seat], end.rules
    terrains = [sum(each.points for each in regions(kingdom) if each.terrain is terrain) for terrain in Terrain]
    goals = [quest.points_in(kingdom) for quest in rules.quests_in_play]
    goals += [end.scores[seat].points_for(bonus) for bonus in rules.bonuses]
    return FinalScores(terrains, goals, len(end.discards[seat]), [score.total for score in end.scores], shares)
