"""Breakdowns of the final scores of simulated games, which the coach uses to explain why one move is better."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Position, Terrain
from game.rules.regions import regions

Shares = tuple[frozenset[int], ...]  # The dominoes of the open row that each seat holds, once all have picked.


class FinalScores(NamedTuple):
    """The score breakdown at the end of one simulated game.

    `terrains` (points by terrain), `goals` (points by quest and bonus) and `discards` are for the player whose move is
    being studied. `totals` (final scores) and `shares` (dominoes picked from the row now on offer) cover every seat.
    """

    terrains: Sequence[float]  # Points, in the order of Terrain.
    goals: Sequence[float]  # Points, in the order of the rules' tiles.
    discards: int
    totals: Sequence[float]  # Each seat's final score.
    shares: Shares


class Contrast(NamedTuple):
    """The final scores of the games simulated after a better move, and of those simulated after a worse one.

    `better[i]` and `worse[i]` were played with the same shuffled deck.
    """

    better: Sequence[FinalScores]
    worse: Sequence[FinalScores]


def likeliest_shares(games: Sequence[FinalScores]) -> Shares:
    """Returns the dominoes that each seat picks from the row now on offer, in the commonest outcome of `games`."""
    return Counter(game.shares for game in games).most_common(1)[0][0]


def shares_of(position: Position) -> Shares:
    """Returns the numbers of the dominoes that each seat has picked so far from the row now on offer."""
    seats = range(position.rules.players)
    return tuple(frozenset(slot.domino.number for slot in position.next_row if slot.seat == seat) for seat in seats)


def final_scores_of(end: Position, seat: int, shares: Shares) -> FinalScores:
    """Returns the score breakdown for `seat` in the final position `end`, with every seat's total.

    `shares`, the dominoes that each seat picked from the row under study, is stored in the result unchanged.
    """
    kingdom, rules = end.kingdoms[seat], end.rules
    terrains = [sum(each.points for each in regions(kingdom) if each.terrain is terrain) for terrain in Terrain]
    goals = [quest.points_in(kingdom) for quest in rules.quests_in_play]
    goals += [end.scores[seat].points_for(bonus) for bonus in rules.bonuses]
    return FinalScores(terrains, goals, len(end.discards[seat]), end.credited_totals, shares)
