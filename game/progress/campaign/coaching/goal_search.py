"""Searches for the move that gives the best chance of a challenge's stars.

The most promising moves are each played to the end of the game, over the same shuffles of the unseen pieces. The
search is given a position and no deal, so it knows nothing that is face down.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

from game import ai
from game.ai.engine import quick_estimates
from game.ai.search_limits import SearchLimits
from game.progress.campaign.challenge import Challenge
from game.progress.campaign.coaching.goal_player import GoalPlayer
from game.progress.campaign.goals import SEAT, Goal, GoalKind
from game.progress.campaign.secured_goals import is_secured
from game.rules import Deal, Move, Phase, Position
from game.rules.deal import SplitMix64
from game.rules.game import dealt

_STAGES = (6, 3, 2)  # The number of moves that are left in each stage. The stages share the work equally.
_WORK = 6500  # About a second, in the units of `_work_of`.
_MOST_SHUFFLES = 24  # In one stage.
# The estimate made before the search counts as this many simulated games, by the number of rows that are face down.
# With more of them, a simulated game says more about the shuffle and less about the move.
_FIRST_ESTIMATE_WEIGHTS = (3, 12, 24)
_STAR_POINTS = (40, 30, 10)  # The third matters least, because a player who takes a hint cannot earn it.
_IDLE_POINTS = 0.15  # What a point of lead is worth in a challenge that has no goal about the score.
_AFTER_A_MISS = 0.2  # The share of its worth that a goal keeps when an earlier one is missed.
_NEAR_MISS = 0.6  # The most of its worth that a missed goal can have.
_COUNTED_IN_PIECES = (
    GoalKind.PLACE,
    GoalKind.SIZE,
    GoalKind.REGIONS,
    GoalKind.CROWNS,
    GoalKind.BONUS,
    GoalKind.DISCARDS,
    GoalKind.GIANTS,
    GoalKind.GEMS,
    GoalKind.RIVAL_DISCARDS,
)


def open_goals(goals: Sequence[Goal], position: Position) -> list[Goal]:
    """Returns the goals that are neither secured nor lost."""
    return [goal for goal in goals if not (goal.progress(position).lost or is_secured(goal, position))]


class GoalSearch:
    """One search for the player's move. Unless it runs out of time, the same position gives the same move."""

    def __init__(self, challenge: Challenge, position: Position, limits: SearchLimits) -> None:
        self._goals, self._position, self._limits = challenge.goals, position, limits
        self._player = GoalPlayer(open_goals(challenge.goals, position), noise=0)
        # A Monarch thinks for too long to be simulated.
        self._levels = ["duke" if rival.level == "monarch" else rival.level for rival in challenge.rivals]
        self._rng, self._work = random.Random(limits.seed), 0

    def best(self) -> Move:
        """Raises ai.Stopped and ai.WeightsError."""
        weight = _FIRST_ESTIMATE_WEIGHTS[: self._position.rows_to_come + 1][-1]
        totals = {move: weight * worth for move, worth in self._first_estimates().items()}
        for stage, count in enumerate(_STAGES, 1):
            totals = {move: totals[move] for move in sorted(totals, key=totals.__getitem__, reverse=True)[:count]}
            for _shuffle in range(_MOST_SHUFFLES):
                if self._work * len(_STAGES) >= _WORK * stage or not (results := self._play_each(list(totals))):
                    break
                totals = {move: total + results[move] for move, total in totals.items()}
        return max(totals, key=totals.__getitem__)

    def _first_estimates(self) -> dict[Move, float]:
        position, limits = self._position, self._limits
        margins = {each.move: each.margin for each in ai.analyse(position, limits.seed, stop=limits.stop)}
        is_contest = any(goal.kind.is_margin or goal.kind in (GoalKind.PLACE, GoalKind.SCORE) for goal in self._goals)
        share = 1 if is_contest else _IDLE_POINTS
        return {
            move: share * margins[move] + self._player.pull_of(move, position) for move in quick_estimates(position)
        }

    def _play_each(self, moves: Sequence[Move]) -> dict[Move, float] | None:
        """Returns how well each move ends on one new shuffle, or None if the time runs out first."""
        unseen, seed = [domino.number for domino in self._position.unseen], self._rng.getrandbits(31)
        self._rng.shuffle(unseen)
        guess = Deal.guessed(self._position, SplitMix64(seed))
        deal, results = replace(guess, deck=(*self._position.seen, *unseen)), {}
        for move in moves:
            if self._limits.seconds_left <= 0:
                return None
            results[move] = _worth(self._goals, self._play_out(dealt(self._position.play(move), deal), deal, seed))
        return results

    def _play_out(self, position: Position, deal: Deal, seed: int) -> Position:
        while position.phase is not Phase.OVER:
            self._limits.yield_to_window()
            self._work += _work_of(position)
            if position.seat == SEAT:
                move = self._player(position)
            else:
                move = ai.choose(position, self._levels[position.mover - 1], seed, threads=1)
            position = dealt(position.play(move), deal)
        return position


def _work_of(position: Position) -> int:
    """Estimates the time that a simulated move takes, so that the hint does not depend on the computer's speed."""
    empty = position.rules.size**2 - len(position.kingdoms[position.mover].land)
    return 2 + empty**2 // 10 + (len(position.legal_moves) if position.seat == SEAT else 0)


def _worth(goals: Sequence[Goal], end: Position) -> float:
    """Returns the worth of a finished game in points: much for each star, and less for coming close to one."""
    worth, share = 0.0, 1.0
    for goal, points in zip(goals, _STAR_POINTS, strict=True):
        progress = goal.progress(end)
        gap = abs(progress.need - progress.have) / (1.5 if goal.kind in _COUNTED_IN_PIECES else 10)
        worth += share * points * (1 if progress.met else _NEAR_MISS / (1 + gap))
        share = share if progress.met else _AFTER_A_MISS
    return worth
